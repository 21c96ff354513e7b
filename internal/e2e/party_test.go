package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/pgtest"
	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// forever is a delay that no test waits out.
const forever = time.Minute

// party is a bot, a channel and three members. Deals are random, so its helpers
// play on until the board offers what a test needs.
type party struct {
	*rig.Rig
	t             *testing.T
	here          *standin.Channel
	ann, bob, cat *standin.User
}

// newParty starts a bot, and makes the test parallel.
func newParty(t *testing.T, options rig.Options) *party {
	t.Helper()
	t.Parallel()
	// Many tests expect today's daily board, or this week's points.
	const day = 24 * time.Hour
	if left := time.Until(time.Now().Truncate(day).Add(day)); left < time.Minute {
		time.Sleep(left)
	}
	return partyOf(t, rig.Start(t, options))
}

func partyOf(t *testing.T, r *rig.Rig) *party {
	return &party{r, t, r.Channel(), r.Member("Ann"), r.Member("Bob"), r.Member("Cat")}
}

// in returns the same party, meeting elsewhere.
func (p *party) in(channel *standin.Channel) *party {
	moved := *p
	moved.here = channel
	return &moved
}

// inNewServer returns the same party, where nobody has a score yet.
func (p *party) inNewServer() *party {
	return p.in(p.NewGuild(standin.GuildOptions{}).NewChannel("general"))
}

// onBothStores runs a test on a file and on PostgreSQL.
func onBothStores(t *testing.T, options rig.Options, test func(*party)) {
	t.Run("file", func(t *testing.T) { test(newParty(t, options)) })
	t.Run("postgres", func(t *testing.T) {
		options := options
		options.Database = pgtest.URL(t)
		test(newParty(t, options))
	})
}

func typedAndPressed(t *testing.T, test func(*testing.T, play.Input)) {
	t.Parallel()
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		t.Run(by.String(), func(t *testing.T) { test(t, by) })
	}
}

// againstTheClock plays a scene that has to beat one of the bot's timers. A
// scene that finds that the machine was too slow is played again, from the start.
func (p *party) againstTheClock(scene func(*party) (inTime bool)) {
	p.t.Helper()
	const tries = 10
	for range tries {
		if scene(p.inNewServer()) {
			return
		}
		p.t.Log("too slow for the bot's timer; playing the scene again")
	}
	p.t.Fatalf("too slow %d times in a row", tries)
}

func (p *party) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *party) admin() *standin.User {
	return p.NewUser(standin.Profile{Name: "Admin", Permissions: standin.ManageServer})
}

func (p *party) ask(u *standin.User, line string) standin.Message {
	p.t.Helper()
	return p.Visible(u.Type(p.here, line)).Message
}

func (p *party) press(u *standin.User, m standin.Message, button string) standin.Message {
	p.t.Helper()
	return p.Visible(u.Press(m, button)).Message
}

func (p *party) pick(u *standin.User, text string) *standin.Interaction {
	return u.Command(p.here, "memory pick", standin.Args{"card": text})
}

// awaitMessage waits until the channel has held a wanted message, and returns the newest.
func (p *party) awaitMessage(what string, wanted func(standin.Message) bool) (found standin.Message) {
	p.t.Helper()
	p.Await(what, func() bool {
		for _, found = range slices.Backward(p.here.History()) {
			if wanted(found) {
				return true
			}
		}
		return false
	})
	return found
}

// awaitText waits until a standing message holds a phrase.
func (p *party) awaitText(phrase string) standin.Message {
	p.t.Helper()
	return p.awaitMessage("a message says "+phrase, func(m standin.Message) bool {
		return m.Deleted.IsZero() && strings.Contains(m.Content, phrase)
	})
}

// awaitDeleted waits until a message is gone, and returns its record.
func (p *party) awaitDeleted(m standin.Message) standin.Message {
	p.t.Helper()
	return p.awaitMessage("the message is deleted", func(now standin.Message) bool { return now.ID == m.ID && !now.Deleted.IsZero() })
}

// versions lists all that a message has shown, oldest first.
func versions(m standin.Message) []standin.Version {
	return append(slices.Clone(m.Earlier), standin.Version{Content: m.Content, Rows: m.Rows, Shown: m.Changed})
}
