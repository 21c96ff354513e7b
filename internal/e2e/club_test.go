package e2e

import (
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"memorybot/internal/pgtest"
	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// club is a rig for the tests of scores, settings and faults, whose steps are
// whole turns and games. Each step ends the test if it goes wrong.
type club struct {
	*rig.Rig
	t *testing.T
}

func openClub(t *testing.T, options rig.Options) club {
	t.Helper()
	// Many steps expect today's daily board, or this week's points.
	const day = 24 * time.Hour
	if left := time.Until(time.Now().Truncate(day).Add(day)); left < rig.Patience {
		time.Sleep(left)
	}
	return club{rig.Start(t, options), t}
}

// inClubsOnBothStores runs a test on a file and on PostgreSQL.
func inClubsOnBothStores(t *testing.T, options rig.Options, test func(club)) {
	t.Run("file", func(t *testing.T) {
		t.Parallel()
		test(openClub(t, options))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		options := options
		options.Database = pgtest.URL(t)
		test(openClub(t, options))
	})
}

func (c club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c club) admin() *standin.User {
	return c.NewUser(standin.Profile{Name: "Admin", Permissions: standin.ManageServer})
}

func (c club) ask(u *standin.User, in *standin.Channel, line string) standin.Message {
	c.t.Helper()
	return c.Visible(u.Type(in, line)).Message
}

func (c club) press(u *standin.User, on standin.Message, button string) standin.Message {
	c.t.Helper()
	return c.Visible(u.Press(on, button)).Message
}

func (c club) says(m standin.Message, texts ...string) {
	c.t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Content, text) {
			c.t.Fatalf("%q is missing from:\n%s", text, m.Content)
		}
	}
}

func (c club) omits(m standin.Message, texts ...string) {
	c.t.Helper()
	for _, text := range texts {
		if strings.Contains(m.Content, text) {
			c.t.Fatalf("%q should not be in:\n%s", text, m.Content)
		}
	}
}

// privately returns an interaction's private answer, which must hold the texts.
func (c club) privately(i *standin.Interaction, texts ...string) standin.Message {
	c.t.Helper()
	answer := c.Visible(i)
	m := answer.Message
	if answer.Deferred && !m.Ephemeral {
		c.Await("a private message follows the public placeholder", func() bool {
			messages := m.Channel.Messages(m.User)
			at := slices.IndexFunc(messages, func(later standin.Message) bool { return later.ID > m.ID && later.Ephemeral })
			if at >= 0 {
				m = messages[at]
			}
			return at >= 0
		})
	}
	if !m.Ephemeral {
		c.t.Fatalf("everyone can see:\n%s", m.Content)
	}
	c.says(m, texts...)
	return m
}

func (c club) deal(u *standin.User, in *standin.Channel, options string) *play.Game {
	c.t.Helper()
	return c.Follow(u.Type(in, "/memory start "+options))
}

// challenge deals a small game between two members. The first has the turn.
func (c club) challenge(u, rival *standin.User, in *standin.Channel) *play.Game {
	c.t.Helper()
	return c.Follow(rival.Press(c.ask(u, in, "/memory start size:3x4 opponent:"+rival.Mention()), "Accept"))
}

func (c club) flip(g *play.Game, u *standin.User, by play.Input, cards ...play.Card) {
	c.t.Helper()
	for _, card := range cards {
		_, err := g.Flip(c.Context(), u, by, card)
		c.must(err)
	}
}

// score plays until so many of the board's pairs are found.
func (c club) score(g *play.Game, u *standin.User, pairs int) {
	c.t.Helper()
	for g.Board.Found() < pairs {
		c.flip(g, u, play.Pressing, g.Next())
	}
}

func (c club) finish(g *play.Game, u *standin.User) *play.Game {
	c.t.Helper()
	c.must(g.Finish(c.Context(), u, play.Pressing))
	return g
}

// miss plays whole turns until two cards that differ are showing.
func (c club) miss(g *play.Game, u *standin.User, by play.Input) {
	c.t.Helper()
	for missed := false; !missed; missed = len(g.Board.Unmatched()) == 2 {
		first := g.Board.InPlay()[0]
		c.flip(g, u, by, first)
		partner, known := g.Partner(first)
		others := slices.DeleteFunc(g.Board.InPlay(), func(card play.Card) bool { return card == first || known && card == partner })
		c.flip(g, u, by, others[0])
	}
}

// scout turns new cards until it knows a pair that is in play, and an odd card.
func (c club) scout(g *play.Game, u *standin.User) (first, partner, odd play.Card) {
	c.t.Helper()
	for {
		c.flip(g, u, play.Pressing, g.Unseen()[:2]...)
		seen := slices.DeleteFunc(g.Board.InPlay(), func(card play.Card) bool { return slices.Contains(g.Unseen(), card) })
		for _, first := range seen {
			if partner, known := g.Partner(first); known {
				c.Settle(g)
				return first, partner, slices.DeleteFunc(seen, func(card play.Card) bool { return card == first || card == partner })[0]
			}
		}
	}
}

// takeTurns finishes a versus game, waiting out each miss and the computer.
func (c club) takeTurns(g *play.Game, players ...*standin.User) {
	c.t.Helper()
	for !g.Board.Complete() {
		var m standin.Message
		var mover int
		c.Await("it is a person's turn", func() bool {
			m, _ = g.Message.Channel.Message(g.Message.ID)
			mover = slices.IndexFunc(players, func(u *standin.User) bool { return strings.Contains(m.Content, "Turn: "+u.Profile().Name) })
			board, err := play.Read(m)
			return err == nil && len(board.Unmatched()) == 0 && (mover >= 0 || board.Complete())
		})
		c.must(g.See(m))
		if mover >= 0 {
			_, err := g.Turn(c.Context(), players[mover], play.Pressing)
			c.must(err)
		}
	}
}

// quiet waits until a channel keeps the reveal rules, and returns its public boards.
func (c club) quiet(in *standin.Channel) (boards []standin.Message) {
	c.t.Helper()
	var broken error
	if c.Until(c.Context(), func() bool { boards, broken = play.Settled(in, nil); return broken == nil }) != nil {
		c.t.Fatalf("the channel did not settle: %v\n%s", broken, play.Transcript(in, nil))
	}
	return boards
}

// failCleanup fails the bot's edits and deletions until Intercept(nil).
func (c club) failCleanup() {
	c.Intercept(func(call standin.Call) standin.Fault {
		if call.Route == standin.EditByToken || call.Route == standin.DeleteByToken {
			return standin.Fault{Status: http.StatusServiceUnavailable}
		}
		return standin.Fault{}
	})
}

// rows lists a leaderboard's lines without their markup, as "1. Ann · 3 points".
func (c club) rows(m standin.Message) []string {
	var rows []string
	for _, row := range regexp.MustCompile(`(?m)^\*\*(\d+\.)\*\*(.*?)( ◄)?$`).FindAllStringSubmatch(m.Content, -1) {
		rows = append(rows, row[1]+row[2])
	}
	return rows
}

// ranks checks every row of a leaderboard, in any order within a tie.
func (c club) ranks(u *standin.User, in *standin.Channel, options string, want ...string) {
	c.t.Helper()
	m := c.ask(u, in, "/memory leaderboard "+options)
	c.says(m, "Leaderboard")
	if got := c.rows(m); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		c.t.Fatalf("the leaderboard %q has %q, want %q", options, got, want)
	}
}

func (c club) scrape() string {
	c.t.Helper()
	response, err := http.Get(c.Bot.MetricsURL)
	c.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	c.must(err)
	return string(text)
}

// metric reads one series, named without the "memorybot_" in front.
func (c club) metric(series string) float64 {
	c.t.Helper()
	_, rest, found := strings.Cut(c.scrape(), "\nmemorybot_"+series+" ")
	if !found {
		c.t.Fatalf("there is no metric memorybot_%s", series)
	}
	value, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	c.must(err)
	return value
}
