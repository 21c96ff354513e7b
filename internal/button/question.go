package button

import (
	"strconv"
	"strings"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// readingTime is how long a question must have stood before its answer counts.
// A slow double tap, or a quick one on a slow network, takes less.
const readingTime = 1500 * time.Millisecond

// Cancel is the usual way out of a question.
var Cancel = Plain{Code: "x"}

// A Question is asked, privately, before something that cannot be undone. P says what that is about.
type Question[P any] struct {
	Yes   Kind[P]
	Label i18n.Text // of Yes
	No    Kind[P]   // the way out, if it must do more than say so
	// Keep labels the way out, if Cancel is too narrow to lie under the button that led here.
	Keep i18n.Text
}

// Ask puts the way out first, where a second tap on the button that led here lands.
func (q Question[P]) Ask(say *i18n.Printer, in *discord.Interaction, words string, about P) discord.Message {
	no := Cancel.Button(say.ButtonCancel(), discord.StyleSecondary, struct{}{})
	if q.No.Code != "" {
		no.ID = q.No.ID(about)
	}
	if q.Keep != nil {
		no.Label = q.Keep(say)
	}
	now := in.ID.Time().Add(time.Since(in.Received)) // by Discord's clock, which will also time the answer
	return discord.Private(words, no, q.Consent().Button(q.Label(say), discord.StyleDanger, Consent[P]{about, now.UnixMilli()}))
}

// AskAgain answers a consent that came too soon.
func (q Question[P]) AskAgain(say *i18n.Printer, in *discord.Interaction, about P) discord.Message {
	words, hint := in.MessageText, markup.Bold(say.AnsweredTooSoon())
	if !strings.HasSuffix(words, hint) && markup.Length(words, hint) <= markup.MaxMessage {
		words += "\n" + hint
	}
	again := q.Ask(say, in, words, about)
	again.NoPreviews = true
	return again
}

// Consent is what the button for yes carries.
type Consent[P any] struct {
	About   P
	askedAt int64 // in Unix milliseconds; zero if the button does not say
}

// TooSoon reports whether a press came before the question could have been read.
func (c Consent[P]) TooSoon(press *discord.Interaction) bool {
	return press.ID.Time().Sub(time.UnixMilli(c.askedAt)) < readingTime
}

// Consent is the kind of button that is posted for Yes.
func (q Question[P]) Consent() Kind[Consent[P]] {
	return Kind[Consent[P]]{Code: q.Yes.Code, Fields: func(codec *Codec, c *Consent[P]) {
		if q.Yes.Fields != nil {
			q.Yes.Fields(codec, &c.About)
		}
		var digits string
		if c.askedAt != 0 {
			digits = strconv.FormatInt(c.askedAt, 36)
		}
		Word(codec, &digits)
		c.askedAt, _ = strconv.ParseInt(digits, 36, 64) // Read notices a bad one
	}}
}
