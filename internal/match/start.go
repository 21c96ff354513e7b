package match

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/ui/i18n"
)

// maxChallenges bounds a room, since challenges block nobody.
const maxChallenges = 10

// Start opens a game, a lobby or a challenge, always in a new message.
// opponent is the name of the member whom the setup challenges.
func (s *Step) Start(setup Setup, opponent string) (Answer, error) {
	if err := s.checkFree(); err != nil {
		return Answer{}, err
	}
	if s.Caller.Unseen && (setup.Mode == Challenge || setup.Mode == Versus) {
		return refuse((*printer).NobodySees)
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
func (s *Step) lapse() time.Time { return s.Now.Add(min(5*s.Pace.TurnTimeout, 10*time.Minute)) }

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

// nearestChallenge is the pending challenge that a typed command can mean: the
// caller's own, else one to the caller, else the latest.
func (s *Step) nearestChallenge() (nearest *Table) {
	for _, t := range s.challenges() {
		if nearest == nil || t.person(s.Caller.ID) != nil || nearest.person(s.Caller.ID) == nil {
			nearest = t
		}
	}
	return cmp.Or(s.challengeBy(s.Caller.ID), nearest)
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
		return nil, i18n.Refuse((*printer).AlreadyBegun)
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
		return refuse(t.named((*printer).OnlyInvited, t.Setup.Opponent))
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
		return refuse(t.named((*printer).OnlyInvited, t.Setup.Opponent))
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
		return refuse((*printer).AlreadySeated)
	case len(t.People) >= game.MaxSeats:
		return refuse((*printer).LobbyFull)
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
		return refuse((*printer).NotPlaying)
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
		return refuse(t.named((*printer).NotYoursToBegin, t.Starter))
	case len(t.People) < 2:
		return refuse((*printer).TooFewPlayers)
	}
	return s.begin(t)
}

func (s *Step) begin(t *Table) (Answer, error) {
	if err := s.checkChannel(); err != nil {
		return Answer{}, err // it has been barred since the invitation
	}
	if err := t.deal(s, s.Luck.Deal); err != nil {
		return Answer{}, err
	}
	return s.show(t)
}

// Board moves the channel's game, or else a pending challenge, to a new message.
func (s *Step) Board() (Answer, error) {
	t := cmp.Or(s.Current(), s.nearestChallenge())
	if t == nil {
		return Answer{}, s.noGame()
	}
	t.Retold = true
	return s.post(t, 0)
}
