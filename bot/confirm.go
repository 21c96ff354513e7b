package bot

import (
	"context"
	"strconv"
	"strings"
	"time"

	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/render"
)

// readingTime is how long a question must have stood before its answer counts.
// A slow double tap, or a quick one on a slow network, takes less.
const readingTime = 1500 * time.Millisecond

var cancelButton = button.Plain{Code: "x"}

func init() { onPlainPress(cancelButton, inPlace(says((*printer).Cancelled))) }

// A question is asked, privately, before something that cannot be undone. P says what that is about.
type question[P any] struct {
	yes   button.Kind[P]
	label i18n.Text      // of yes
	no    button.Kind[P] // the way out, if it must do more than say so
	// keep labels the way out, if Cancel is too narrow to lie under the button that led here.
	keep i18n.Text
}

// ask puts the way out first, where a second tap on the button that led here lands.
func (q question[P]) ask(r *request, words string, about P) discord.Message {
	no := cancelButton.Button(r.say.ButtonCancel(), discord.StyleSecondary, struct{}{})
	if q.no.Code != "" {
		no.ID = q.no.ID(about)
	}
	if q.keep != nil {
		no.Label = q.keep(r.say)
	}
	now := r.ID.Time().Add(time.Since(r.Received)) // by Discord's clock, which will also time the answer
	return render.Private(words, no, q.button().Button(q.label(r.say), discord.StyleDanger, consent[P]{about, now.UnixMilli()}))
}

// onYes declares what the answer does. One that comes too soon only asks again.
func (q question[P]) onYes(handle func(*request, P) (engine.Route, error)) {
	onPress(q.button(), func(r *request, c consent[P]) (engine.Route, error) {
		if r.ID.Time().Sub(time.UnixMilli(c.askedAt)) >= readingTime {
			return handle(r, c.about)
		}
		return inPlace(func(_ context.Context, r *request) (discord.Message, error) {
			words, hint := r.MessageText, markup.Bold(r.say.AnsweredTooSoon())
			if !strings.HasSuffix(words, hint) && markup.Length(words, hint) <= markup.MaxMessage {
				words += "\n" + hint
			}
			again := q.ask(r, words, c.about)
			again.NoPreviews = true
			return again, nil
		})(r)
	})
}

// consent is what the button for yes carries.
type consent[P any] struct {
	about   P
	askedAt int64 // in Unix milliseconds; zero if the button does not say
}

func (q question[P]) button() button.Kind[consent[P]] {
	return button.Kind[consent[P]]{Code: q.yes.Code, Fields: func(codec *button.Codec, c *consent[P]) {
		if q.yes.Fields != nil {
			q.yes.Fields(codec, &c.about)
		}
		var digits string
		if c.askedAt != 0 {
			digits = strconv.FormatInt(c.askedAt, 36)
		}
		button.Word(codec, &digits)
		c.askedAt, _ = strconv.ParseInt(digits, 36, 64) // Read notices a bad one
	}}
}
