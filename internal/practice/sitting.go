// Package practice brings back the pairs that a member misses, by a schedule.
//
// A sitting is a match without a game, in the member's own room. It holds one
// board, so a press reads no deck and rewrites one page of progress. Each board
// is dealt afresh from the deck and all the progress, outside any transaction.
package practice

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/clock"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
)

// Mode is that of a sitting.
const Mode match.Mode = 7

func init() {
	match.Define(Mode, match.Traits{
		Name: "practice", Title: (*i18n.Printer).PracticeTitle, TimeUp: (*i18n.Printer).PracticeEnded, OneTry: true,
		NewPart: func(m *match.Match) match.Part { return &sitting{m: m} },
	})
}

// life is how long a sitting waits for the next press.
const life = clock.Day

type sitting struct {
	match.NoPart
	m *match.Match

	Number int  `cbor:"1,keyasint"` // of the board, so that a late press cannot answer the next
	Deal   Deal `cbor:"2,keyasint"`
}

func (t *sitting) Due(time.Time) time.Time { return t.m.Active.Add(life) }

func (t *sitting) Advance(s *match.Step) error {
	if !s.Now.Before(t.Due(s.Now)) {
		t.m.Part = nil
		t.m.Close(s, match.Lapsed)
	}
	return nil
}

func (t *sitting) Look(func(string) bool) match.Look {
	look := look{t.Number, t.Deal}
	look.Board.Prompts = slices.Clone(look.Board.Prompts)
	return look
}

func sittingIn(room *match.Room, id match.ID) *sitting {
	if m := room.Match(id); m != nil {
		t, _ := m.Part.(*sitting)
		return t
	}
	return nil
}

// Begin shows a deal in a new message, which takes the place of the caller's last in the channel.
func Begin(s *match.Step, deal Deal) (match.Answer, error) {
	if len(match.Parts[*sitting](s.Room)) == 0 {
		m, err := s.Open(match.Plan{Setup: match.Setup{Mode: Mode, Size: game.Sizes()[0]}}) // any match has a size
		if err != nil {
			return match.Answer{}, err
		}
		m.Phase, m.Part = match.Hosting, &sitting{m: m}
	}
	t := match.Parts[*sitting](s.Room)[0]
	t.goOn(s, deal)
	if err := deal.Course.mark(s); err != nil {
		return match.Answer{}, err
	}
	return s.Post(t.m)
}

func (t *sitting) goOn(s *match.Step, deal Deal) {
	deal.Board.Prompts = slices.Clone(deal.Board.Prompts) // the step may run again
	t.Number, t.Deal, t.m.Active = t.Number+1, deal, s.Now
}

// At is one board of a sitting.
type At struct {
	Sitting match.ID
	Number  int
}

// Choice is a press of a face.
type Choice struct {
	At
	Side Side
	Row  int
}

// Action is what a control does. The values stand in buttons.
type Action string

// The actions.
const (
	Next Action = "n"
	More Action = "m" // is Next with more new pairs
	Stop Action = "s"
)

// Control is a press of any other button.
type Control struct {
	At
	Action Action
}

// The buttons of a sitting.
var (
	ChoiceButton = button.Kind[Choice]{Code: "Pc", Fields: func(c *button.Codec, choice *Choice) {
		atFields(c, &choice.At)
		button.Number(c, &choice.Side)
		button.Number(c, &choice.Row)
	}}
	ControlButton = button.Kind[Control]{Code: "Pn", Fields: func(c *button.Codec, control *Control) {
		atFields(c, &control.At)
		button.Word(c, &control.Action)
	}}
)

func atFields(c *button.Codec, at *At) {
	button.Number(c, &at.Sitting)
	button.Number(c, &at.Number)
}

// ErrEnded refuses a button of a sitting that is no longer kept.
var ErrEnded = i18n.Refuse((*i18n.Printer).PracticeEnded)

// Choose presses a face, and stores the answer that it may complete. One on an earlier board only shows the current one.
func Choose(s *match.Step, choice Choice) (match.Answer, error) {
	t := sittingIn(s.Room, choice.Sitting)
	if t == nil {
		return match.Answer{}, ErrEnded
	} else if t.m.Active = s.Now; t.Number != choice.Number {
		return s.Show(t.m)
	}
	if p := t.Deal.Board.press(choice.Side, choice.Row); p != nil {
		g := wrong
		if p.Found {
			g = right
		}
		if err := t.Deal.Course.record(s, p.ID, g); err != nil {
			return match.Answer{}, err
		}
	}
	return s.Show(t.m)
}

// GoOn answers a control with what [Dealer.Another] has dealt for it.
func GoOn(s *match.Step, control Control, deal Deal) (match.Answer, error) {
	t := sittingIn(s.Room, control.Sitting)
	if t == nil {
		return match.Answer{}, ErrEnded
	} else if t.Number != control.Number || deal.Course.Deck == "" {
		return s.Show(t.m)
	}
	if t.goOn(s, deal); control.Action == More {
		if err := deal.Course.allowMore(s); err != nil {
			return match.Answer{}, err
		}
	}
	return s.Show(t.m)
}
