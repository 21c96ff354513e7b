package match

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

// Board moves a match to a new message.
func (s *Step) Board(m *Match) (Answer, error) {
	m.Retold = !s.private()
	return s.post(m, 0)
}
