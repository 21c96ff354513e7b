// Package roomtest plays rooms of a real store without a bot, by a clock that the test moves.
package roomtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/records"
	"memorybot/internal/render"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

// The server in which everyone plays, and its pace.
const (
	Guild       records.GuildID = 100
	RevealDelay                 = 3 * time.Second
	TurnTimeout                 = time.Minute
)

// Three members, and the time at which a test begins.
var (
	Ada  = match.Caller{ID: 11, Name: "Ada", Guild: Guild}
	Bea  = match.Caller{ID: 12, Name: "Bea", Guild: Guild}
	Cato = match.Caller{ID: 13, Name: "Cato", Guild: Guild}
	Noon = time.Date(2026, time.March, 10, 12, 0, 0, 0, time.UTC)
)

// LongestName takes the most of a message, where escapes and surrogate pairs both count twice.
var LongestName = "ש" + strings.Repeat("*", 15) + strings.Repeat("𒐫", 16)

// Player is one of any number of further members.
func Player(n int) match.Caller {
	return match.Caller{ID: game.Player(100 + n), Name: fmt.Sprint("P", n), Guild: Guild}
}

// Room plays one room. Every call to Discord succeeds at once, unless Holding is set.
type Room struct {
	T     testing.TB
	Store *storage.Store
	DB    records.DB
	ID    match.RoomID

	Now, Due time.Time
	Outage   time.Time
	Holding  bool
	Serial   int                     // of the latest step; it is also that step's seed
	Shown    match.Snapshot          // by the latest call
	Faces    map[game.Card]game.Face // that Flip remembers

	calls []match.Call
	woken []match.RoomID
}

// New returns a channel's room in an empty store, whose secret is fixed so that each day's deal is.
func New(t testing.TB) *Room {
	c, key := Open(t, filepath.Join(t.TempDir(), "memory.db")), []byte("s")
	secret, err := records.Encode(key, [32]byte{1}, 0)
	testkit.Must(t, err)
	c.Put(key, secret)
	return c
}

// Open is New for a database that exists.
func Open(t testing.TB, path string) *Room {
	store, err := storage.Open(t.Context(), path, storage.Options{})
	testkit.Must(t, err)
	t.Cleanup(func() { store.Close() })
	return (&Room{T: t, Store: store, DB: store.Records(), Now: Noon}).In(match.RoomID{Guild: Guild, Channel: 1})
}

// In returns another room of the same store, whose clock starts from this one's.
func (c *Room) In(id match.RoomID) *Room {
	return &Room{T: c.T, Store: c.Store, DB: c.DB, ID: id, Now: c.Now, Serial: c.Serial, Faces: map[game.Card]game.Face{}}
}

// Try runs one step, with a request unless move is nil.
func (c *Room) Try(caller match.Caller, move match.Move) match.Result {
	c.T.Helper()
	c.Serial++
	in := match.Input{
		Now: c.Now, Outage: c.Outage, Pace: match.Pace{RevealDelay: RevealDelay, TurnTimeout: TurnTimeout}, Move: move,
		Own:   func(match.ID, msgsync.Ticket) bool { return true },
		Seeds: match.Seeds{Match: match.ID(c.Serial), Deal: game.Seed{byte(c.Serial)}, Memory: game.Seed{1}},
	}
	if move != nil {
		in.Request = &discord.Interaction{
			ID: discord.InteractionID(c.Serial), Token: discord.Token(fmt.Sprint("token-", c.Serial)), Locale: "en-US",
			Guild: discord.GuildID(caller.Guild), Channel: discord.ChannelID(c.ID.Channel),
			User: discord.User{ID: discord.UserID(caller.ID), Name: caller.Name},
		}
		if caller.Moderator {
			in.Request.Permissions = discord.ManageMessages
		}
	}
	if !c.Holding {
		in.Reports = c.deliver()
	}
	result := c.Run(in)
	if board := result.Answer.Board; board != nil {
		c.calls, c.Shown = append(c.calls, *board), board.Snapshot
	}
	c.calls, c.Due, c.woken = append(c.calls, result.Calls...), result.Due, append(c.woken, result.Wake...)
	return result
}

// Run takes a step from exactly this input.
func (c *Room) Run(in match.Input) (result match.Result) {
	c.T.Helper()
	testkit.Must(c.T, match.Update(c.T.Context(), c.DB, c.ID, func(tx records.Writer) (err error) {
		result, err = match.Run(tx, c.ID, in)
		return err
	}))
	return result
}

func (c *Room) deliver() (reports []match.Report) {
	for _, call := range c.calls {
		report := msgsync.Report{Job: call.Job, Verdict: msgsync.Landed, At: c.Now}
		if call.Action == msgsync.Post {
			report.Found = discord.MessageID(call.Ticket)
		}
		if call.Action == msgsync.Paint {
			c.Shown = call.Snapshot
		}
		reports = append(reports, match.Report{Report: report, Match: call.Match})
	}
	c.calls = nil
	return reports
}

// Do makes a move that must not be refused, and delivers its calls.
func (c *Room) Do(caller match.Caller, act match.Move) match.Answer {
	c.T.Helper()
	result := c.Try(caller, act)
	if result.Refusal != nil {
		c.T.Fatalf("%s was refused with %q", caller.Name, result.Refusal)
	}
	c.Wait(0)
	return result.Answer
}

// Refused makes a move that must be refused with these words.
func (c *Room) Refused(caller match.Caller, act match.Move, want string) {
	c.T.Helper()
	if got := fmt.Sprint(c.Try(caller, act).Refusal); !strings.Contains(got, want) {
		c.T.Fatalf("%s got %q, want %q", caller.Name, got, want)
	}
}

// Wait lets time pass, with a step only where the room asked for one.
func (c *Room) Wait(d time.Duration) {
	c.T.Helper()
	end := c.Now.Add(d)
	for {
		if len(c.calls) == 0 || c.Holding {
			if c.Due.IsZero() || c.Due.After(end) {
				c.Now = end
				return
			}
			c.Now = c.Due
		}
		c.Try(match.Caller{}, nil)
	}
}

// Start opens a game of 3 by 4.
func Start(setup match.Setup) match.Move {
	setup.Size = game.Size{Rows: 3, Cols: 4}
	return func(s *match.Step) (match.Answer, error) { return s.Start(match.Plan{Setup: setup}, "Rival") }
}

// WithDeck is a plan of 3 by 4, in which the card of each pair that is met first shows a digit.
func WithDeck(mode match.Mode) match.Plan {
	hand := &cards.Hand{Pairs: []cards.Pair{{"a", "1"}, {"b", "2"}, {"c", "3"}, {"d", "4"}, {"e", "5"}, {"f", "6"}}, Reversed: 0b111111}
	return match.Plan{Setup: match.Setup{Size: game.Size{Rows: 3, Cols: 4}, Mode: mode, Deck: "Words"}, Hand: hand}
}

// At acts on the match that was shown last.
func (c *Room) At(act func(*match.Step, match.ID) (match.Answer, error)) match.Move {
	id := c.Shown.ID
	return func(s *match.Step) (match.Answer, error) { return act(s, id) }
}

// Pick is a typed pick.
func Pick(cards ...game.Card) match.Move {
	return match.Typed(func(s *match.Step, m *match.Match) (match.Answer, error) {
		return s.Type(m, func(game.Size) ([]game.Card, error) { return cards, nil })
	})
}

// Versus begins a game between the players.
func (c *Room) Versus(players ...match.Caller) {
	c.T.Helper()
	c.Do(players[0], Start(match.Setup{Mode: match.Versus}))
	for _, p := range players[1:] {
		c.Do(p, c.At((*match.Step).Join))
	}
	c.Do(players[0], c.At((*match.Step).Begin))
}

// Flip turns the card that a perfect memory would.
func (c *Room) Flip(caller match.Caller) {
	c.T.Helper()
	view := c.Shown.View
	first, firstUp := view.First()
	var known, unseen []game.Card
	for _, cell := range view.Cells {
		if cell.State == game.Found || cell.State == game.Gone || firstUp && cell.Card == first {
			continue
		}
		face, seen := c.Faces[cell.Card]
		if !seen {
			unseen = append(unseen, cell.Card)
		}
		for other, otherFace := range c.Faces {
			if seen && other != cell.Card && face == otherFace && (!firstUp || other == first) {
				known = append(known, cell.Card)
			}
		}
	}
	card := append(known, unseen...)[0]
	c.Do(caller, Pick(card))
	c.Faces[card] = c.Shown.View.At(card).Face
}

// Finish plays to the end.
func (c *Room) Finish(caller match.Caller) {
	c.T.Helper()
	for !c.Shown.View.Over() {
		c.Flip(caller)
	}
	clear(c.Faces)
}

// Score plays until the caller has found one more pair.
func (c *Room) Score(caller match.Caller) {
	c.T.Helper()
	for left := c.Shown.View.PairsLeft; c.Shown.View.PairsLeft == left; {
		c.Flip(caller)
	}
}

// Miss plays until two cards do not match.
func (c *Room) Miss(caller match.Caller) {
	c.T.Helper()
	for len(c.Shown.View.Showing) == 0 {
		c.Flip(caller)
	}
}

// Stats reads a player's figures in a server.
func (c *Room) Stats(in records.GuildID, who match.Caller) scores.Stats {
	c.T.Helper()
	stats, err := scores.StatsOf(c.T.Context(), c.DB, in, who.ID, c.Now)
	testkit.Must(c.T, err)
	return stats
}

// Stored reads the room's record.
func (c *Room) Stored() match.Stored {
	c.T.Helper()
	stored, err := match.Records.Get(c.Reader(), c.ID.Key())
	testkit.Must(c.T, err)
	return stored
}

// Reader reads any record.
func (c *Room) Reader() records.Reader { return records.Latest(c.T.Context(), c.DB) }

// Put stores bytes as they are.
func (c *Room) Put(key, value []byte) {
	c.T.Helper()
	testkit.Must(c.T, c.DB.Update(c.T.Context(), key, nil, func(w records.Writer) error { w.Put(key, value); return nil }))
}

// Erase deletes all that is a user's or a server's, which makes the room due.
func (c *Room) Erase(whose records.Key) {
	c.T.Helper()
	testkit.Must(c.T, records.Erase(c.T.Context(), c.DB, whose, c.Now))
	c.Due = c.Now
}

// Prefer stores a member's display.
func (c *Room) Prefer(who match.Caller, chosen settings.Display) {
	c.T.Helper()
	testkit.Must(c.T, c.DB.Update(c.T.Context(), settings.PreferencesLock(who.ID), nil, func(w records.Writer) error {
		return settings.Prefer(w, who.ID, chosen)
	}))
}

// Exclude takes a player off their server's leaderboards, or puts them back.
func (c *Room) Exclude(who match.Caller, excluded bool) {
	c.T.Helper()
	_, err := scores.SetExcluded(c.T.Context(), c.DB, who.Guild, who.ID, excluded)
	testkit.Must(c.T, err)
}

// English is the language of every answer.
func (c *Room) English() *i18n.Printer { return Catalogue(c.T).For(i18n.English) }

// Catalogue has every language, each read once for all tests.
func Catalogue(t testing.TB) *i18n.Catalogue {
	texts, err := catalogue()
	testkit.Must(t, err)
	return texts
}

// Text is the message that was shown last.
func (c *Room) Text() string { return render.Match(c.English(), &c.Shown).Content }

var catalogue = sync.OnceValues(i18n.Load)

// Expect ends the test unless two values are equal.
func Expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
