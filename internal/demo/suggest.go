package demo

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// firstCommand heads the list, since a newcomer needs it before any other.
const firstCommand = "memory start"

// suggestions complete what has been typed in the message box.
type suggestions struct {
	Heading string       `json:"heading"`
	Items   []suggestion `json:"items"`
	// Unfinished means that the text is not yet a command, so Enter should take
	// the first item and not send it.
	Unfinished bool `json:"unfinished"`
}

type suggestion struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
	Text   string `json:"text"`   // the whole box, once this is taken
	Attach bool   `json:"attach"` // taking it opens the file chooser
}

func (p *page) suggest(r *http.Request, s seat, typed string) (suggestions, error) {
	text, locale := strings.TrimLeft(typed, " "), s.player.Profile().Locale
	line, _ := s.player.Parse(s.channel, text) // a half-typed option is no error yet
	if line.Usage.Path == "" {
		return suggestions{Heading: "Commands", Items: commandsLike(s, text), Unfinished: true}, nil
	}
	out := suggestions{Heading: line.Usage.Descriptions.In(locale, line.Usage.Description)}
	if options := line.Usage.Options; len(line.Args) == 0 && len(options) > 0 && options[0].Required {
		text = strings.TrimRight(text, " ") + " " + options[0].Name + ":"
		line.Focus, line.At = options[0].Name, len(text)
	}
	option, focused := line.Usage.Parameter(line.Focus)
	if focused {
		out.Heading = option.Descriptions.In(locale, option.Description)
		for _, c := range p.values(r.Context(), s, option, text, text[line.At:]) {
			out.Items = append(out.Items, offer(c, locale, text[:line.At]))
		}
	}
	if len(out.Items) == 0 {
		out.Heading = line.Usage.Descriptions.In(locale, line.Usage.Description)
	}
	place := len(out.Items)
	if option.Autocomplete && !strings.HasSuffix(text, " ") { // the bot takes a half-typed name for part of the value
		place = 0
	}
	out.Items = slices.Insert(out.Items, place, nextOptions(s, text)...)
	return out, nil
}

func commandsLike(s seat, text string) []suggestion {
	query, isCommand := strings.CutPrefix(strings.ToLower(text), "/")
	locale := s.player.Profile().Locale
	var items []suggestion
	for _, usage := range s.player.Usages(s.channel) {
		if isCommand && strings.Contains(" "+usage.Path, " "+strings.Join(strings.Fields(query), " ")) {
			place := len(items)
			if usage.Path == firstCommand {
				place = 0
			}
			items = slices.Insert(items, place, suggestion{Label: "/" + usage.Path, Detail: usage.Descriptions.In(locale, usage.Description), Text: "/" + usage.Path + " "})
		}
	}
	return items
}

// values lists what an option could be, given the start of its value.
func (p *page) values(ctx context.Context, s seat, option fakediscord.Option, text, start string) []fakediscord.Choice {
	choices := option.Choices
	switch {
	case option.Autocomplete:
		answer, _ := s.player.Autocomplete(s.channel, text).Wait(ctx) // a failure just means no suggestions
		return answer.Choices
	case option.Type == fakediscord.BoolOption:
		choices = []fakediscord.Choice{{Name: "True", Value: "true"}, {Name: "False", Value: "false"}}
	}
	for _, m := range p.mentionables() {
		if m.kind == option.Type {
			choices = append(choices, fakediscord.Choice{Name: m.name, Value: fakediscord.Scalar(m.name)})
		}
	}
	return matching(choices, s.player.Profile().Locale, start)
}

func matching(choices []fakediscord.Choice, locale, start string) []fakediscord.Choice {
	typed := fakediscord.Spelling(start)
	var found []fakediscord.Choice
	for _, c := range choices {
		value, name := fakediscord.Spelling(string(c.Value)), fakediscord.Spelling(c.Names.In(locale, c.Name))
		if typed == value && strings.HasSuffix(start, " ") {
			return nil // the value is complete
		}
		if strings.Contains(value, typed) || strings.Contains(name, typed) {
			found = append(found, c)
		}
	}
	return found
}

// nextOptions completes the last word to the name of an option that has not been
// given yet, or to one of such an option's choices.
func nextOptions(s seat, text string) []suggestion {
	cut := strings.LastIndexByte(text, ' ') + 1
	before, word := text[:cut], strings.ToLower(text[cut:])
	line, err := s.player.Parse(s.channel, before)
	if err != nil || line.Focus != "" && line.Args[line.Focus] == "" {
		return nil
	}
	locale := s.player.Profile().Locale
	var items []suggestion
	for _, option := range line.Usage.Options {
		if _, given := line.Args[option.Name]; given {
			continue
		}
		name := option.Name + ":"
		if strings.HasPrefix(option.Name, word) {
			item := suggestion{Label: name, Detail: option.Descriptions.In(locale, option.Description), Text: before + name}
			if takesFile(option) {
				item.Text, item.Attach = before, true
			}
			items = append(items, item)
		}
		for _, c := range option.Choices {
			if word != "" && strings.HasPrefix(fakediscord.Spelling(string(c.Value)), fakediscord.Spelling(word)) {
				items = append(items, suggestion{Label: name + string(c.Value), Detail: c.Names.In(locale, c.Name), Text: before + name + string(c.Value) + " "})
			}
		}
	}
	return items
}

func offer(c fakediscord.Choice, locale, before string) suggestion {
	item := suggestion{Label: c.Names.In(locale, c.Name), Text: before + string(c.Value) + " "}
	if !strings.EqualFold(item.Label, string(c.Value)) {
		item.Detail = string(c.Value)
	}
	return item
}
