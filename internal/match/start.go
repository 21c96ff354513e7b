package match

import (
	"cmp"
)

// Start opens a game, a lobby or a challenge, always in a new message.
// opponent is the name of the member whom the setup challenges.
func (s *Step) Start(setup Setup, opponent string) (Answer, error) {
	if err := s.checkFree(); err != nil {
		return Answer{}, err
	}
	waits := setup.Mode.Traits().Waits
	if waits != 0 && s.private() {
		return refuse((*printer).NobodySees)
	} else if waits == Inviting {
		return s.challenge(setup, opponent)
	}
	m, err := s.open(setup)
	if err != nil {
		return Answer{}, err
	}
	if waits == Gathering {
		m.Phase, m.Deadline = Gathering, s.lapse()
	} else if err := m.deal(s, s.Seeds.Deal); err != nil {
		return Answer{}, err
	}
	return s.post(m, 0)
}

// Board moves the channel's game, or else a pending challenge, to a new message.
func (s *Step) Board() (Answer, error) {
	m := cmp.Or(s.Current(), s.nearestChallenge())
	if m == nil {
		return Answer{}, s.noGame()
	}
	m.Retold = true
	return s.post(m, 0)
}
