package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

// party is a bot, a channel and three members. Deals are random, so its helpers
// play on until the board offers what a test needs.
type party struct {
	*rig.Rig
	t             *testing.T
	here          *fakediscord.Channel
	ann, bob, cat *fakediscord.User
}

// newParty starts a bot, and makes the test parallel.
func newParty(t *testing.T, options rig.Options) *party {
	t.Helper()
	t.Parallel()
	return partyOf(t, rig.Start(t, options))
}

func partyOf(t *testing.T, r *rig.Rig) *party {
	return &party{r, t, r.Channel(), r.Member("Ann"), r.Member("Bob"), r.Member("Cat")}
}

// in returns the same party, meeting elsewhere.
func (p *party) in(channel *fakediscord.Channel) *party {
	moved := *p
	moved.here = channel
	return &moved
}

// during returns the same party for a subtest.
func (p *party) during(t *testing.T) *party {
	sub := *p
	sub.t, sub.Rig = t, p.For(t)
	return &sub
}

// inNewServer returns the same party, where nobody has a score yet.
func (p *party) inNewServer() *party {
	return p.in(p.NewGuild(fakediscord.GuildOptions{}).NewChannel("general"))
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

func (p *party) must(err error) {
	p.t.Helper()
	testkit.Must(p.t, err)
}

// room is where the store keeps the channel's games.
func (p *party) room() match.RoomID {
	return match.RoomID{Guild: p.guild(), Channel: records.ChannelID(p.here.ID)}
}

func (p *party) guild() records.GuildID { return records.GuildID(p.here.Guild.ID) }

func (p *party) db() records.DB { return p.Bot.Store.Records() }

func (p *party) latest() records.Reader { return records.Latest(p.Context(), p.db()) }

// write changes the store behind the bot's back.
func (p *party) write(change func(records.Writer) error) {
	p.t.Helper()
	p.must(match.Update(p.Context(), p.db(), p.room(), change))
}

func (p *party) storedRoom() []byte {
	p.t.Helper()
	room, err := match.Records.Get(p.latest(), p.room().Key())
	p.must(err)
	return room.State
}

// holds reports whether anything of a user's or a server's is stored.
func (p *party) holds(whose records.Key) bool {
	p.t.Helper()
	found, err := records.Holds(p.Context(), p.db(), whose)
	p.must(err)
	return found
}

func (p *party) census() records.Census {
	p.t.Helper()
	all, err := p.latest().Scan(kv.Range{})
	p.must(err)
	census, err := records.TakeCensus(func(yield func(key, value []byte) error) (err error) {
		for _, pair := range all {
			if !kv.IsOwn(pair.Key) {
				err = cmp.Or(err, yield(pair.Key, pair.Value))
			}
		}
		return err
	})
	p.must(err)
	return census
}

func person(u *fakediscord.User) scores.Person {
	return scores.Person{ID: game.Player(u.ID), Name: u.Profile().Name}
}

func (p *party) admin() *fakediscord.User {
	return p.NewUser(fakediscord.Profile{Name: "Admin", Permissions: fakediscord.ManageServer})
}

func (p *party) ask(u *fakediscord.User, line string) fakediscord.Message {
	p.t.Helper()
	return p.Visible(u.Type(p.here, line)).Message
}

func (p *party) press(u *fakediscord.User, m fakediscord.Message, button string) fakediscord.Message {
	p.t.Helper()
	return p.Visible(u.Press(m, button)).Message
}

// agree reads a question at leisure, and presses the button that says yes.
func (p *party) agree(u *fakediscord.User, question fakediscord.Message) fakediscord.Message {
	p.t.Helper()
	p.read()
	return p.press(u, question, question.Rows[0][1].Label)
}

// read lets more time pass on Discord's clock than a question must stand.
func (p *party) read() {
	for range 6 { // and the time that a slow machine took to ask it
		p.Glance()
	}
}

func (p *party) pick(u *fakediscord.User, text string) *fakediscord.Interaction {
	return u.Command(p.here, "memory pick", fakediscord.Args{"card": text})
}

// awaitMessage waits until the channel has held a wanted message, and returns the newest.
func (p *party) awaitMessage(what string, wanted func(fakediscord.Message) bool) (found fakediscord.Message) {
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
func (p *party) awaitText(phrase string) fakediscord.Message {
	p.t.Helper()
	return p.awaitMessage("a message says "+phrase, func(m fakediscord.Message) bool {
		return m.Deleted.IsZero() && strings.Contains(m.Content, phrase)
	})
}

// awaitDeleted waits until a message is gone, and returns its record.
func (p *party) awaitDeleted(m fakediscord.Message) fakediscord.Message {
	p.t.Helper()
	return p.awaitMessage("the message is deleted", func(now fakediscord.Message) bool { return now.ID == m.ID && !now.Deleted.IsZero() })
}
