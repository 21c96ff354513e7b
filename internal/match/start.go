package match

import (
	"slices"
	"time"

	"memorybot/game"
)

// maxChallenges bounds a room, since challenges block nobody.
const maxChallenges = 10

// Start opens a game, a lobby or a challenge, always in a new message.
// opponent is the name of the member whom the setup challenges.
func (s *Step) Start(setup Setup, opponent string) (Answer, error) {
	if err := s.checkFree(); err != nil {
		return Answer{}, err
	}
	if setup.Mode == Challenge {
		return s.challenge(setup, opponent)
	}
	t, err := s.open(setup)
	if err != nil {
		return Answer{}, err
	}
	if setup.Mode == Versus {
		t.Phase, t.Deadline = Gathering, s.lapse()
	} else if err := t.deal(s, s.Luck.Deal); err != nil {
		return Answer{}, err
	}
	return s.post(t, 0)
}

// lapse is when a lobby or challenge ends unanswered: soon enough that its
// token can still say so.
func (s *Step) lapse() time.Time { return s.Now.Add(min(5*s.TurnTimeout, 10*time.Minute)) }

func (s *Step) challenge(setup Setup, opponent string) (Answer, error) {
	first, err := s.Tx.FirstInvite(s.Caller.Guild, s.Caller.ID, setup.Opponent, s.Now)
	if err != nil {
		return Answer{}, err
	}
	t := s.challengeBy(s.Caller.ID)
	if t != nil && t.Setup.Opponent != setup.Opponent {
		t.dismiss(s, Withdrawn)
		t = nil
	}
	if t == nil {
		if pending := s.challenges(); len(pending) >= maxChallenges {
			pending[0].dismiss(s, Lapsed)
		}
		if t, err = s.open(setup); err != nil {
			return Answer{}, err
		}
		t.People = append(t.People, Person{ID: setup.Opponent, Name: opponent})
	}
	t.Setup, t.Phase, t.Deadline = setup, Inviting, s.lapse()
	answer, err := s.post(t, 0)
	if first {
		answer.Ping = setup.Opponent
	}
	return answer, err
}

func (r *Room) challenges() []*Table {
	return slices.DeleteFunc(slices.Clone(r.Tables), func(t *Table) bool { return t.Phase != Inviting })
}

func (r *Room) challengeBy(starter game.Player) *Table {
	for _, t := range r.challenges() {
		if t.Starter == starter {
			return t
		}
	}
	return nil
}

// dismiss closes a table that the step's own answer will not show.
func (t *Table) dismiss(s *Step, why Closing) {
	t.close(s, why)
	t.Mirror.Touch()
}

// waiting returns a table that has not been dealt yet.
func (s *Step) waiting(id ID, phase Phase) (*Table, error) {
	t, err := s.find(id)
	if err == nil && t.Phase != phase {
		return nil, &Refusal{Cause: AlreadyBegun}
	}
	return t, err
}

// Accept begins the game to which the caller was challenged.
func (s *Step) Accept(id ID) (Answer, error) {
	t, err := s.waiting(id, Inviting)
	if err != nil {
		return Answer{}, err
	}
	if s.Caller.ID != t.Setup.Opponent {
		return refuse(NotInvited)
	}
	if err := s.checkFree(); err != nil {
		return Answer{}, err
	}
	if _, err := s.meet(t); err != nil {
		return Answer{}, err
	}
	return s.begin(t)
}

// Decline turns a challenge down or, for its starter, withdraws it.
func (s *Step) Decline(id ID) (Answer, error) {
	t, err := s.waiting(id, Inviting)
	switch {
	case err != nil:
		return Answer{}, err
	case s.Caller.ID == t.Setup.Opponent:
		if _, err := s.meet(t); err != nil {
			return Answer{}, err
		}
		t.close(s, Declined)
	case s.Caller.ID == t.Starter:
		t.close(s, Withdrawn)
	default:
		return refuse(NotInvited)
	}
	return s.show(t)
}

// Join seats the caller in a lobby.
func (s *Step) Join(id ID) (Answer, error) {
	t, err := s.waiting(id, Gathering)
	switch {
	case err != nil:
		return Answer{}, err
	case t.person(s.Caller.ID) != nil:
		return refuse(AlreadySeated)
	case len(t.People) >= game.MaxSeats:
		return refuse(LobbyFull)
	}
	if _, err := s.meet(t); err != nil {
		return Answer{}, err
	}
	t.Deadline = s.lapse()
	return s.show(t)
}

// Leave gives up a seat in a lobby, and closes the lobby if it is the caller's.
func (s *Step) Leave(id ID) (Answer, error) {
	t, err := s.waiting(id, Gathering)
	if err != nil {
		return Answer{}, err
	}
	return s.leaveLobby(t)
}

func (s *Step) leaveLobby(t *Table) (Answer, error) {
	switch seated := t.person(s.Caller.ID) != nil; {
	case s.Caller.ID == t.Starter, !seated && s.Caller.Moderator && s.Caller.Pressed == 0:
		t.close(s, Withdrawn)
	case seated:
		t.remove(s.Caller.ID)
	default:
		return refuse(NotPlaying)
	}
	return s.show(t)
}

// Begin deals the game of the caller's lobby.
func (s *Step) Begin(id ID) (Answer, error) {
	t, err := s.waiting(id, Gathering)
	switch {
	case err != nil:
		return Answer{}, err
	case s.Caller.ID != t.Starter:
		return Answer{}, &Refusal{Cause: NotYoursToBegin, Who: t.nameOf(t.Starter)}
	case len(t.People) < 2:
		return refuse(TooFewPlayers)
	}
	return s.begin(t)
}

func (s *Step) begin(t *Table) (Answer, error) {
	if err := t.deal(s, s.Luck.Deal); err != nil {
		return Answer{}, err
	}
	return s.show(t)
}

// Board moves the channel's game to a new message.
func (s *Step) Board() (Answer, error) {
	t, err := s.find(0)
	if err != nil {
		return Answer{}, err
	}
	return s.post(t, 0)
}
