package faultsim

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"memorybot/game"
	"memorybot/internal/match"

	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
)

// A venue holds one evening after another. Its admin adds an event that starts
// at once whenever the list is empty. As in a race, each member is a room.

const (
	// roundLength is the least that an event may have.
	roundLength = 10 * time.Second
	// killsForRounds is how long a run must be for evenings of several rounds, whose breaks are in real time.
	killsForRounds = 20
	// eveningTicks outlasts an evening whose players have left, and a post's repeats.
	eveningTicks = 1800
	slowStart    = "the bot took much of a round to start"
	noEvents     = "has no events"
)

var nightText = regexp.MustCompile(`Night (\d+)`)

// evening is an event that is known to have been added.
type evening struct {
	rounds int
	added  time.Time
}

type venue struct {
	*server
	channel *fakediscord.Channel
	role    *fakediscord.Role
	rounds  []int // of its evenings, in turn
	// evenings are named "Night 0" and so on. Only the admin's room writes them.
	evenings []evening
	asked    time.Time      // when the next was first asked for
	spared   fakediscord.ID // the last round that spare has seen

	mu     sync.Mutex
	placed map[match.ID]bool // the tries that have a pair
	// faces are those of each round. Its players tell each other, or few would find a pair in time.
	faces map[fakediscord.ID]map[game.Card]string
}

func (s *simulation) addVenue(rounds ...int) {
	v := &venue{server: s.addServer(), rounds: rounds, placed: map[match.ID]bool{}, faces: map[fakediscord.ID]map[game.Card]string{}}
	s.venues = append(s.venues, v)
	admin := s.newAdmin()
	host := s.addRoom(v.server, fmt.Sprint("events ", len(s.venues)), []*fakediscord.User{admin, admin})
	v.channel, v.role = host.channel, host.channel.Guild.NewRole(fakediscord.RoleOptions{Name: "Racers", Mentionable: true})
	v.channel.SetBotAccess(true)
	host.script = func(ctx context.Context) *attempt { return v.arrange(ctx, host) }
	host.episodeCheck = func(seen *record) { s.judgeVenue(v, seen) }
	s.addRacers(host, v.attend)
}

// posts returns what the bot has posted in a channel by itself.
func posts(in *fakediscord.Channel) []fakediscord.Message {
	return slices.DeleteFunc(in.History(), func(m fakediscord.Message) bool { return m.User != nil })
}

func (v *venue) newestPost() (m fakediscord.Message) {
	if all := v.channel.Messages(nil); len(all) > 0 {
		m = all[len(all)-1]
	}
	return m
}

// ignored reports whether nobody comes to an evening, so that no press tells the bot of its message.
func ignored(night int) bool { return night%4 == 3 }

// arrange adds the next event once the last has gone. It keeps to one name until that
// is seen to be taken, so that a command whose answer was lost cannot make two overlap.
func (v *venue) arrange(ctx context.Context, r *room) *attempt {
	_ = clock.Sleep(ctx, revealDelay)
	newest := v.newestPost().Content
	if v.notice(newest); time.Now().Unix() <= int64(number(deadlineText, newest)) {
		return nil
	}
	a := r.typed(ctx, r.starter, "/memory-admin event list")
	<-a.done
	if v.notice(v.newestPost().Content); strings.Contains(a.answer.Content, noEvents) {
		if v.asked.IsZero() {
			v.asked = time.Now()
		}
		a = r.typed(ctx, r.starter, fmt.Sprintf("/memory-admin event add name:Night %d channel:%s when:now rounds:%d duration:%v size:%v role:%s",
			len(v.evenings), v.channel.Mention(), v.nextRounds(), roundLength, raceSize, v.role.Mention()))
		<-a.done
	}
	v.notice(a.answer.Content)
	return a
}

func (v *venue) nextRounds() int { return v.rounds[len(v.evenings)%len(v.rounds)] }

// notice takes the next evening for added if the bot has named it.
func (v *venue) notice(text string) {
	if nightText.MatchString(text) && number(nightText, text) == len(v.evenings) {
		v.evenings, v.asked = append(v.evenings, evening{v.nextRounds(), v.asked}), time.Time{}
	}
}

func (v *venue) attend(ctx context.Context, r *room) *attempt {
	m, s := r.newest()
	if v.share(r, s); s.dealt() && !s.over && r.chance(0.95) {
		return r.move(ctx, m, s)
	}
	_ = clock.Sleep(ctx, revealDelay)
	// Whoever has finished mostly waits, which leaves the bot's short life to the others.
	if round := v.newestPost(); invites(round) && (s.deadline.Before(time.Now()) || r.chance(0.2)) {
		return r.press(ctx, r.starter, round, "Play")
	}
	return nil
}

func invites(round fakediscord.Message) bool {
	return offers(round, "Play") && !ignored(number(nightText, round.Content))
}

// share pools what a room has seen of its try.
func (v *venue) share(r *room, s snapshot) {
	round := v.newestPost().ID
	v.mu.Lock()
	defer v.mu.Unlock()
	if s.pairs() > 0 {
		v.placed[s.game] = true
	}
	if v.faces[round] == nil {
		v.faces[round] = map[game.Card]string{}
	}
	if s.deadline.After(time.Now()) {
		maps.Copy(v.faces[round], r.faces[s.game])
		maps.Copy(r.faces[s.game], v.faces[round])
	}
}

func (v *venue) places() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return len(v.placed)
}

// spare puts a kill off for most rounds, until they have two places to score.
// On a busy machine a bot is mostly starting, and a round would pass with hardly a move.
func (s *simulation) spare(v *venue) {
	round, before := v.newestPost(), v.places()
	if round.ID == v.spared || !invites(round) {
		return
	}
	if v.spared = round.ID; s.random.IntN(3) > 0 {
		waitUntil(1, func() bool {
			return v.places() >= before+2 || time.Now().Unix() >= int64(number(deadlineText, round.Content))
		})
	}
}

// waitUntil gives up after an evening's time. What is then amiss is for the checks to tell.
func waitUntil(every int, holds func() bool) {
	for i := 0; i < eveningTicks && !holds(); i += every {
		time.Sleep(time.Duration(every) * tick)
	}
}

// awaitEvenings waits for the evenings that were under way when everyone left.
func (s *simulation) awaitEvenings() {
	for _, v := range s.venues {
		var list string
		waitUntil(5, func() bool {
			list = s.Visible(s.newAdmin().Type(v.scores, "/memory-admin event list")).Content
			v.notice(list)
			return strings.Contains(list, noEvents)
		})
		if v.notice(v.newestPost().Content); !strings.Contains(list, noEvents) {
			s.report.Findings = append(s.report.Findings, Finding{Settles, v.channel.Name, "an event is left: " + list})
		}
	}
}

// untouched reports whether nothing shows that the bot knows which message a post became.
func untouched(post fakediscord.Message) bool {
	return len(post.Earlier) == 0 && !slices.ContainsFunc(post.Channel.History(), func(m fakediscord.Message) bool {
		return m.Pressed == post.ID && slices.ContainsFunc(play.Versions(m), func(v fakediscord.Version) bool { return read(asOf(m, v)).dealt() })
	})
}

func (s *simulation) judgeVenue(v *venue, seen *record) {
	var stale []fakediscord.ID
	for _, m := range posts(v.channel) {
		if offers(m, "Play") && untouched(m) { // its receipt may have been lost, and then only a press brings its result
			stale = append(stale, m.ID)
			s.Visible(s.Member("Latecomer").Press(m, "Play"))
			waitUntil(1, func() bool { now, _ := v.channel.Message(m.ID); return !offers(now, "Play") })
		}
	}
	seen.messages = append(seen.messages, posts(v.channel)...) // for the trace
	tally := seen.checkEvenings(programme{v.evenings, v.role.ID, v.channel.History(), stale, s.leaderboard(v.server, "by:events")})
	s.report.Add(tally)
}
