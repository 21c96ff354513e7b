package faultsim

import (
	"context"
	"fmt"
	"regexp"
	"time"

	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
)

// deferralPatience is how long a "thinking" placeholder is watched. If the bot
// dies behind one, nothing ever replaces it.
const deferralPatience = 5 * time.Second

// storeTrouble matches the answers after which a move may or may not count.
var storeTrouble = regexp.MustCompile("cannot reach my storage|went wrong on my side")

// outcome is what the sender of an interaction can know of its effect.
type outcome string

const (
	shown   outcome = "shown"   // answered at once, with the game as it left it
	late    outcome = "late"    // answered after a deferral, with the game as it was by then
	refused outcome = "refused" // answered with a promise that nothing changed
	unknown outcome = "unknown" // unanswered, or answered without saying what happened
)

// attempt is one interaction and what came of it.
type attempt struct {
	who     *fakediscord.User
	what    string
	cards   []game.Card
	pressed fakediscord.ID
	target  match.ID      // the game of the pressed message
	on      practiceBoard // as the sender saw it, if they pressed one of its faces
	doubled bool

	id          fakediscord.ID
	sent, ended time.Time
	done        chan struct{} // closed once the rest is filled in

	outcome  outcome
	failed   bool // the sender saw an error, or a placeholder that stayed
	answer   fakediscord.Answer
	snapshot snapshot
}

func newPress(who *fakediscord.User, m fakediscord.Message, button string, cards ...game.Card) *attempt {
	return &attempt{
		who: who, what: who.Profile().Name + " presses " + button, cards: cards, pressed: m.ID, target: look(m).game,
		sent: time.Now(), done: make(chan struct{}),
	}
}

// follow waits for the attempt's answer.
func (a *attempt) follow(ctx context.Context, in *fakediscord.Interaction) {
	defer close(a.done)
	a.id = in.ID
	ctx, cancel := context.WithTimeout(ctx, deferralPatience)
	defer cancel()
	answer, err := in.Wait(ctx)
	a.ended, a.answer, a.snapshot = time.Now(), answer, read(answer.Message)
	a.failed = err != nil
	switch {
	case err != nil || answer.Deferred && a.snapshot.game == 0:
		a.outcome = unknown
	case answer.Deferred:
		a.outcome = late
	case a.snapshot.game != 0:
		a.outcome = shown
	case answer.Ephemeral && !storeTrouble.MatchString(answer.Content):
		a.outcome = refused
	default:
		a.outcome = unknown
	}
}

// mayBeginTurn reports whether the attempt can have turned a first card.
func (a *attempt) mayBeginTurn() bool {
	if a.outcome == shown {
		return len(a.cards) == 2 || len(a.cards) == 1 && len(a.snapshot.cards(first)) == 1
	}
	return len(a.cards) > 0 && a.outcome != refused
}

func (a *attempt) String() string {
	text := fmt.Sprintf("interaction %v: %s", a.id, a.what)
	if a.pressed != 0 {
		text += " on message " + a.pressed.String()
	}
	if a.doubled {
		text += ", doubled"
	}
	text += fmt.Sprintf(": %s after %v", a.outcome, a.ended.Sub(a.sent).Round(time.Millisecond))
	if a.snapshot.game != 0 {
		return text + " " + a.snapshot.String()
	}
	return fmt.Sprintf("%s %.50q", text, a.answer.Content)
}
