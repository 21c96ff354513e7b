package race

import (
	"cmp"
	"slices"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

// Start opens the first round of a race. While one runs, it offers that one instead.
func Start(s *match.Step, say *i18n.Printer, plan match.Plan, length time.Duration) (match.Answer, error) {
	switch r, refusal := running(s.Room, s.Now), checkMayRace(s); {
	case r != nil && (len(r.m.Sync.Messages) > 0 || refusal != nil):
		return match.Reply(r.offer(say)), nil
	case r != nil: // its message was deleted or never arrived, so nobody could end it
		r.Quiet = s.Now.Add(editEvery)
		return s.Post(r.m)
	case refusal != nil:
		return match.Answer{}, refusal
	}
	m, err := s.Open(plan)
	if err != nil {
		return match.Answer{}, err
	}
	return beginRound(s, m, 1, length)
}

func checkMayRace(s *match.Step) error {
	if s.Caller.Unseen {
		return i18n.Refuse((*i18n.Printer).NobodySees)
	}
	return s.CheckChannel()
}

func beginRound(s *match.Step, m *match.Match, number int, length time.Duration) (match.Answer, error) {
	r := &round{m: m, Round: number, Length: length, Seed: s.Seeds.Deal, Ends: s.Now.Add(length), Quiet: s.Now.Add(editEvery)}
	rounds := slices.DeleteFunc(match.Parts[*round](s.Room), func(r *round) bool { return r.Evening.is() })
	if rounds = append(rounds, r); len(rounds) > maxRaces {
		// A single round goes first, so that a run of short races cannot push a long one's totals out.
		// The latest stay, since their players have yet to learn their final places.
		slices.MinFunc(rounds[:len(rounds)-keptLatest], func(a, b *round) int { return cmp.Compare(a.worth(), b.worth()) }).drop(s)
	}
	if err := r.begin(s); err != nil {
		return match.Answer{}, err
	}
	return s.Post(m)
}

func (r *round) begin(s *match.Step) error {
	r.m.Phase, r.m.Part, r.m.Setup = match.Hosting, r, r.m.Setup.Pictured(s.Settings.Today(s.Now))
	if _, err := r.count(s); err != nil {
		return err
	}
	return deleteOldStandings(s)
}

// handOver carries the totals, and what is known of the names, over to the round that follows.
func (r *round) handOver(s *match.Step, next *match.Match) error {
	table, err := r.table(s)
	if err != nil {
		return err
	}
	for user, carried := range table.carried() {
		if err := racers.Replace(s.Tx, records.Record[racer]{Key: racerKey(s, next.ID, user)}, carried); err != nil {
			return err
		}
	}
	next.Names, r.Followed, r.CountAt = r.m.Names.Carried(), s.Now, s.Now
	return nil
}

// raceOver refuses a button of a round that has ended.
func raceOver(room *match.Room, now time.Time) error {
	if running(room, now) != nil {
		return i18n.Refuse((*i18n.Printer).RaceOver, (*i18n.Printer).AdviseJoinRace)
	}
	return i18n.Refuse((*i18n.Printer).RaceOver)
}

// ownRound returns a round that the caller may end or continue.
func ownRound(s *match.Step, id match.ID) (*round, error) {
	switch r := roundIn(s.Room, id); {
	case r == nil || r.Evening.is():
		return nil, raceOver(s.Room, s.Now)
	case s.Caller.ID != r.m.Starter && !s.Caller.Moderator:
		return nil, i18n.Refuse(r.m.Named((*i18n.Printer).NotYourRace, r.m.Starter))
	default:
		return r, nil
	}
}

func roundToEnd(s *match.Step, id match.ID) (*round, error) {
	r, err := ownRound(s, id)
	if err == nil && r.over(s.Now) {
		return nil, raceOver(s.Room, s.Now)
	}
	return r, err
}

// AskToEnd answers with the question, if the caller may end the round.
func AskToEnd(s *match.Step, id match.ID, question discord.Message) (match.Answer, error) {
	if answer, err := showPodium(s, id); answer.Board != nil || err != nil {
		return answer, err
	}
	_, err := roundToEnd(s, id)
	return match.Reply(question), err
}

// End ends a round now. Its message follows as soon as it may be edited.
func End(s *match.Step, id match.ID) error {
	r, err := roundToEnd(s, id)
	if err != nil {
		return err
	}
	r.Ends, r.CountAt, r.Untold = s.Now, s.Now, true
	return r.Advance(s)
}

// showPodium answers a press on a round's message that could not be brought up to date.
// It returns the zero Answer for any other.
func showPodium(s *match.Step, id match.ID) (match.Answer, error) {
	r := roundIn(s.Room, id)
	if r == nil || !r.unreachable(s.Now) {
		return match.Answer{}, nil
	}
	if r.Unshown {
		r.Resumed = s.Now
		if _, err := r.count(s); err != nil {
			return match.Answer{}, err
		}
	}
	return s.Show(r.m)
}

// Next follows a round that has ended, in a new message, and carries the totals over.
func Next(s *match.Step, id match.ID, plan match.Plan) (match.Answer, error) {
	last, err := ownRound(s, id)
	switch {
	case err != nil:
	case running(s.Room, s.Now) != nil:
		err = i18n.Refuse((*i18n.Printer).RaceRunning, (*i18n.Printer).AdviseJoinRace)
	case !last.Followed.IsZero():
		err = i18n.Refuse((*i18n.Printer).RoundDealt)
	default:
		err = checkMayRace(s)
	}
	if err != nil {
		return match.Answer{}, err
	}
	m := &match.Match{
		ID: s.Seeds.Match, Setup: plan.Setup, Hand: plan.Hand, Active: s.Now,
		Starter: last.m.Starter, People: slices.Clone(last.m.People), Guild: last.m.Guild,
	}
	if err := last.handOver(s, m); err != nil {
		return match.Answer{}, err
	}
	s.Matches = append(s.Matches, m)
	answer, err := beginRound(s, m, last.Round+1, last.Length)
	if err == nil && last.m.Part == last {
		err = last.Advance(s)
	}
	return answer, err
}
