package i18n

import "strings"

// Text is words in no language yet, such as (*Printer).NoGame.
type Text func(*Printer) string

// Refusal is an error for a member to read: why their request changed nothing.
// Any other error is for the log.
type Refusal struct{ sentences []Text }

// Refuse returns a *Refusal that says the sentences, one after another.
func Refuse(sentences ...Text) error { return &Refusal{sentences} }

// In gives the refusal in a language.
func (r *Refusal) In(say *Printer) string {
	words := make([]string, len(r.sentences))
	for i, sentence := range r.sentences {
		words[i] = sentence(say)
	}
	return strings.Join(words, " ")
}

func (r *Refusal) Error() string { return r.In(english) }

var english = newPrinter(English, nil)

// Refused is a refusal whose words are already in the member's language.
func Refused(words string) error { return Refuse(func(*Printer) string { return words }) }
