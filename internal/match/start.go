package match

// Start opens a game, a lobby or a challenge, always in a new message.
// opponent is the name of the member whom the plan challenges.
func (s *Step) Start(plan Plan, opponent string) (Answer, error) {
	if err := s.checkFree(); err != nil {
		return Answer{}, err
	}
	waits := plan.Mode.Traits().Waits
	if waits != 0 && s.Private() {
		return refuse((*printer).NobodySees)
	} else if waits == Inviting {
		return s.challenge(plan, opponent)
	}
	m, err := s.Open(plan)
	if err != nil {
		return Answer{}, err
	}
	if waits == Gathering {
		m.Phase, m.Deadline = Gathering, s.lapse()
	} else if err := m.Deal(s, s.Seeds.Deal); err != nil {
		return Answer{}, err
	}
	return s.Post(m)
}

// Board moves a match to a new message.
func (s *Step) Board(m *Match) (Answer, error) {
	m.Retold = !s.Private()
	return s.Post(m)
}
