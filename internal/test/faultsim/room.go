package faultsim

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"memorybot/game"
	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
)

const (
	// impatience is when a player stops waiting for an answer and plays on, so
	// that moves overlap with slow ones.
	impatience = 700 * time.Millisecond
	// longestRepeat bounds how much later an interaction is delivered again.
	longestRepeat = 2 * time.Second
)

var displayButtons = []string{"Cards only", "Show grid"}

// room is a channel and the people who play in it. They go by what the channel
// shows, as people do, so they also press boards that are out of date.
type room struct {
	channel *fakediscord.Channel
	people  []*fakediscord.User
	// newcomer is set where people play the daily board, at which each has one try.
	newcomer func() *fakediscord.User
	// private is set where one member plays on private boards.
	private bool
	random  *rand.Rand
	log     *runLog
	// doubleRate is the share of interactions that are delivered twice.
	doubleRate float64
	// script, if set, acts in place of act, as in a channel that several rooms share. It returns nil if it only waited.
	script func(context.Context) *attempt
	// episodeCheck is set in an episode's channel, and for the host of a race or a venue.
	episodeCheck func(*record)

	attempts []*attempt
	waiting  sync.WaitGroup // for answers and second deliveries
	unsure   bool           // the last attempt has no answer yet
	faces    map[match.ID]map[game.Card]string
	mover    *fakediscord.User // who last turned a card, which a board need not say
	starter  *fakediscord.User
	invited  *fakediscord.User
}

// play acts until told to leave, and then walks away from whatever is showing.
func (r *room) play(ctx context.Context, leave *atomic.Bool) {
	for !leave.Load() && ctx.Err() == nil {
		a := r.act(ctx)
		if a == nil {
			continue
		}
		r.await(a)
		think := time.Duration(r.random.IntN(120)) * time.Millisecond
		if r.chance(0.15) || len(a.cards) == 0 && r.chance(0.7) {
			think += revealDelay // long enough for the bot to hide a miss, and to end a double tap
		}
		_ = clock.Sleep(ctx, think)
	}
	r.waiting.Wait()
}

func (r *room) await(a *attempt) {
	select {
	case <-a.done:
		if r.unsure = a.outcome == unknown; len(a.cards) > 0 && a.snapshot.game != 0 {
			r.mover = a.who
		}
	case <-time.After(impatience):
		r.unsure = true
	}
}

func (r *room) chance(p float64) bool { return r.random.Float64() < p }

func oneOf[T any](r *room, choices ...T) T { return choices[r.random.IntN(len(choices))] }

func (r *room) act(ctx context.Context) *attempt {
	if r.script != nil {
		return r.script(ctx)
	}
	m, s := r.newest()
	refusal := ""
	if n := len(r.attempts); n > 0 && !r.unsure && r.attempts[n-1].outcome == refused {
		refusal = r.attempts[n-1].answer.Content
	}
	switch daily := r.newcomer != nil; {
	case daily && s.over:
		r.people = append(r.people, r.newcomer())
		r.starter = r.people[len(r.people)-1]
		return r.typed(ctx, r.starter, "/memory daily")
	case daily && (s.game == 0 || r.chance(0.08)):
		return r.typed(ctx, r.starter, "/memory daily")
	case daily:
		return r.move(ctx, m, s)
	case strings.Contains(refusal, "/memory board") || r.chance(0.04):
		return r.typed(ctx, oneOf(r, r.people...), "/memory board")
	case s.game == 0 || s.over || strings.Contains(refusal, "/memory start"):
		return r.start(ctx, m)
	case !s.dealt():
		return r.gather(ctx, m, s)
	case offers(m, "Yes, quit") && r.chance(0.8):
		return r.press(ctx, r.starter, m, oneOf(r, "Yes, quit", "Yes, quit", "Keep playing"))
	case offers(m, "Quit") && r.chance(0.015):
		return r.press(ctx, r.starter, m, "Quit")
	case !r.unsure && r.chance(0.015): // a blind quit might end a game that nobody ever sees
		return r.typed(ctx, r.starter, "/memory quit")
	default:
		return r.move(ctx, m, s)
	}
}

func offers(m fakediscord.Message, label string) bool {
	_, found := m.Component(label)
	return found
}

// newest returns the lowest board in the channel or, now and then, the one above it.
func (r *room) newest() (lowest fakediscord.Message, s snapshot) {
	lags := r.newcomer == nil && r.chance(0.05)
	for _, m := range slices.Backward(r.channel.Messages(r.starter)) {
		seen := look(m)
		if seen.game == 0 {
			continue
		}
		if s.game != 0 && seen.game != s.game {
			break
		}
		r.remember(seen)
		if lowest, s = m, seen; !lags || s.over {
			break
		}
	}
	return lowest, s
}

func (r *room) remember(s snapshot) {
	if r.faces[s.game] == nil {
		r.faces[s.game] = map[game.Card]string{}
	}
	for _, c := range s.cells {
		if face := cmp.Or(c.word, c.face); face != "" {
			r.faces[s.game][c.card] = face
		}
	}
}

func (r *room) start(ctx context.Context, last fakediscord.Message) *attempt {
	if offers(last, "Play again") && r.chance(0.25) {
		return r.press(ctx, r.starter, last, "Play again")
	}
	computer := "computer:" + oneOf(r, "easy", "perfect")
	mode := oneOf(r, "private:true", "private:true "+computer)
	if !r.private {
		order := r.random.Perm(len(r.people))
		r.starter, r.invited = r.people[order[0]], r.people[order[1]]
		mode = oneOf(r, "mode:open", "mode:open", "mode:solo", "mode:versus", "opponent:"+r.invited.Mention(), computer)
	}
	return r.typed(ctx, r.starter, fmt.Sprintf("/memory start size:%s style:%s %s %s", oneOf(r, "3x4", "3x4", "4x4"),
		oneOf(r, "classic", "classic", "vanish"), oneOf(r, "faces:letters", "faces:letters", "deck:words"), mode))
}

// gather moves a lobby or a challenge on.
func (r *room) gather(ctx context.Context, m fakediscord.Message, s snapshot) *attempt {
	anyone := oneOf(r, r.invited, r.starter, oneOf(r, r.people...))
	switch {
	case offers(m, "Accept"):
		return r.press(ctx, anyone, m, oneOf(r, "Accept", "Accept", "Accept", "Accept", "Decline"))
	case s.joined < 2 || r.chance(0.3):
		return r.press(ctx, anyone, m, "Join")
	default:
		return r.press(ctx, oneOf(r, r.starter, anyone), m, "Begin")
	}
}

// move turns a card or two, mostly as the one whose turn it is, and mostly well.
func (r *room) move(ctx context.Context, m fakediscord.Message, s snapshot) *attempt {
	who := r.starter
	if i := slices.IndexFunc(r.people, func(u *fakediscord.User) bool { return u.Profile().Name == s.mover }); i >= 0 {
		who = r.people[i]
	} else if len(s.cards(first)) > 0 && !m.Ephemeral {
		who = cmp.Or(r.mover, who)
	}
	if other := slices.IndexFunc(displayButtons, func(label string) bool { return offers(m, label) }); other >= 0 && r.chance(0.04) {
		return r.press(ctx, who, m, displayButtons[other])
	}
	if r.newcomer == nil && r.chance(0.15) {
		who = oneOf(r, r.people...)
	}
	cards := r.choose(s)
	switch {
	case r.chance(0.5):
		return r.press(ctx, who, m, m.Rows[cards[0].Row][cards[0].Col].CustomID, cards[0])
	case len(cards) == 2 && r.chance(0.6):
		return r.typed(ctx, who, fmt.Sprintf("/memory pick %v %v", cards[0], cards[1]), cards...)
	default:
		return r.typed(ctx, who, fmt.Sprintf("/memory pick %v", cards[0]), cards[0])
	}
}

// choose returns the rest of the turn: a known pair, or else new cards first.
func (r *room) choose(s snapshot) []game.Card {
	faces, free, up := r.faces[s.game], s.cards(down, missed), s.cards(first)
	r.random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	if r.chance(0.1) {
		return free[:2-len(up)]
	}
	leads := up
	if len(up) == 0 {
		leads = free
	}
	for _, a := range leads {
		for _, b := range free {
			if a != b && faces[a] != "" && faces[a] == faces[b] {
				return []game.Card{a, b}[len(up):]
			}
		}
	}
	slices.SortStableFunc(free, func(a, b game.Card) int { return min(1, len(faces[a])) - min(1, len(faces[b])) })
	return free[:2-len(up)]
}

func (r *room) typed(ctx context.Context, who *fakediscord.User, line string, cards ...game.Card) *attempt {
	a := &attempt{who: who, what: who.Profile().Name + " types " + line, cards: cards, sent: time.Now(), done: make(chan struct{})}
	return r.track(ctx, a, who.Type(r.channel, line))
}

func (r *room) press(ctx context.Context, who *fakediscord.User, m fakediscord.Message, button string, cards ...game.Card) *attempt {
	a := newPress(who, m, button, cards...)
	return r.track(ctx, a, who.Press(m, button))
}

func (r *room) track(ctx context.Context, a *attempt, in *fakediscord.Interaction) *attempt {
	a.doubled = r.chance(r.doubleRate)
	r.attempts = append(r.attempts, a)
	r.waiting.Go(func() { a.follow(ctx, in) })
	if a.doubled {
		after := oneOf(r, 0, time.Duration(r.random.Int64N(int64(longestRepeat))))
		r.waiting.Go(func() {
			_ = clock.Sleep(ctx, after)
			r.log.add(r.channel, "interaction %v is delivered again", in.ID)
			in.Redeliver()
		})
	}
	return a
}
