package match

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/scores"
)

// maxChallenges bounds a room, since challenges block nobody.
const maxChallenges = 10

// lapse is when a lobby or challenge ends unanswered: soon enough that its
// token can still say so.
func (s *Step) lapse() time.Time { return s.Now.Add(min(5*s.Pace.TurnTimeout, 10*time.Minute)) }

func (s *Step) challenge(plan Plan, opponent string) (Answer, error) {
	first, err := scores.FirstInvite(s.Tx, s.Caller.Guild, s.Caller.ID, plan.Opponent, s.Now)
	if err != nil {
		return Answer{}, err
	}
	m := s.challengeBy(s.Caller.ID)
	if m != nil && m.Setup.Opponent != plan.Opponent {
		m.dismiss(s, Withdrawn)
		m = nil
	}
	if m == nil {
		if pending := s.challenges(); len(pending) >= maxChallenges {
			pending[0].dismiss(s, Lapsed)
		}
		if m, err = s.Open(plan); err != nil {
			return Answer{}, err
		}
		m.People = append(m.People, Person{ID: plan.Opponent, Name: opponent})
	}
	m.Setup, m.Hand, m.Phase, m.Deadline = plan.Setup, plan.Hand, Inviting, s.lapse()
	answer, err := s.Post(m)
	if first && err == nil {
		answer.Board.Ping = plan.Opponent
	}
	return answer, err
}

func (r *Room) challenges() []*Match {
	return slices.DeleteFunc(slices.Clone(r.Matches), func(m *Match) bool { return m.Phase != Inviting })
}

func (r *Room) challengeBy(starter game.Player) *Match {
	for _, m := range r.challenges() {
		if m.Starter == starter {
			return m
		}
	}
	return nil
}

// nearestChallenge is the pending challenge that a typed command can mean: the
// caller's own, else one to the caller, else the latest.
func (s *Step) nearestChallenge() (nearest *Match) {
	for _, m := range s.challenges() {
		if nearest == nil || m.person(s.Caller.ID) != nil || nearest.person(s.Caller.ID) == nil {
			nearest = m
		}
	}
	return cmp.Or(s.challengeBy(s.Caller.ID), nearest)
}

// dismiss closes a match that the step's own answer will not show.
func (m *Match) dismiss(s *Step, why Closing) {
	m.Close(s, why)
	m.Sync.Touch()
}

// waiting returns a match that has not been dealt yet.
func (s *Step) waiting(id ID, phase Phase) (*Match, error) {
	m, err := s.find(id)
	if err == nil && m.Phase != phase {
		return nil, i18n.Refuse((*printer).AlreadyBegun)
	}
	return m, err
}

// Accept begins the game to which the caller was challenged.
func (s *Step) Accept(id ID) (Answer, error) {
	m, err := s.waiting(id, Inviting)
	if err != nil {
		return Answer{}, err
	}
	if s.Caller.ID != m.Setup.Opponent {
		return refuse(with((*printer).OnlyInvited, markup.Mention(m.Setup.Opponent)))
	}
	if err := s.checkFree(); err != nil {
		return Answer{}, err
	}
	if _, err := s.meet(m); err != nil {
		return Answer{}, err
	}
	return s.begin(m)
}

// Decline turns a challenge down or, for its starter, withdraws it.
func (s *Step) Decline(id ID) (Answer, error) {
	m, err := s.waiting(id, Inviting)
	switch {
	case err != nil:
		return Answer{}, err
	case s.Caller.ID == m.Setup.Opponent:
		if _, err := s.meet(m); err != nil {
			return Answer{}, err
		}
		m.Close(s, Declined)
	case s.Caller.ID == m.Starter:
		m.Close(s, Withdrawn)
	default:
		return refuse(with((*printer).OnlyInvited, markup.Mention(m.Setup.Opponent)))
	}
	return s.Show(m)
}

// Join seats the caller in a lobby.
func (s *Step) Join(id ID) (Answer, error) {
	m, err := s.waiting(id, Gathering)
	switch {
	case err != nil:
		return Answer{}, err
	case m.person(s.Caller.ID) != nil:
		return refuse((*printer).AlreadySeated)
	case len(m.People) >= game.MaxSeats:
		return refuse((*printer).LobbyFull)
	}
	if _, err := s.meet(m); err != nil {
		return Answer{}, err
	}
	m.Deadline = s.lapse()
	return s.Show(m)
}

// Leave gives up a seat in a lobby, and closes the lobby if it is the caller's.
func (s *Step) Leave(id ID) (Answer, error) {
	m, err := s.waiting(id, Gathering)
	if err != nil {
		return Answer{}, err
	}
	return s.leaveLobby(m)
}

func (s *Step) leaveLobby(m *Match) (Answer, error) {
	switch seated := m.person(s.Caller.ID) != nil; {
	case s.Caller.ID == m.Starter, !seated && s.Caller.Moderator && s.Caller.Pressed == 0:
		m.Close(s, Withdrawn)
	case seated:
		m.remove(s.Caller.ID)
	default:
		return refuse((*printer).NotPlaying)
	}
	return s.Show(m)
}

// Begin deals the game of the caller's lobby.
func (s *Step) Begin(id ID) (Answer, error) {
	m, err := s.waiting(id, Gathering)
	switch {
	case err != nil:
		return Answer{}, err
	case s.Caller.ID != m.Starter:
		return refuse(m.Named((*printer).NotYoursToBegin, m.Starter))
	case len(m.People) < 2:
		return refuse((*printer).TooFewPlayers)
	}
	return s.begin(m)
}

func (s *Step) begin(m *Match) (Answer, error) {
	if err := s.CheckChannel(); err != nil {
		return Answer{}, err // it has been barred since the invitation
	}
	if err := m.Deal(s, s.Seeds.Deal); err != nil {
		return Answer{}, err
	}
	return s.Show(m)
}
