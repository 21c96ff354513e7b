package fakediscord

const userInstallFollowUps = 5

// webhook finds the interaction whose token a request carries.
func (s *Server) webhook(r *request) (*interactionState, *apiError) {
	token := r.PathValue("token")
	id := tokenID(token)
	e := s.interactions[id]
	switch {
	case e == nil && id != 0 && s.opts.Keep > 0:
		return nil, expiredToken()
	case e == nil || e.token != token || e.response == 0 || e.response == suggest || e.response == openForm:
		return nil, unknownWebhook()
	case e.expired || s.opts.Now().After(e.expires):
		return nil, expiredToken()
	}
	return e, nil
}

// target finds the message that a request names, by token or by channel. The
// interaction is nil on a channel's route.
func (s *Server) target(r *request) (*Message, *interactionState, *apiError) {
	id := parseID(r.PathValue("message"))
	if r.PathValue("token") == "" {
		m, err := s.channelMessage(parseID(r.PathValue("channel")), id)
		return m, nil, err
	}
	e, err := s.webhook(r)
	if err != nil {
		return nil, nil, err
	}
	if r.PathValue("message") == "@original" {
		id = e.original
	}
	m := e.channel.undeleted(id)
	if m == nil || !e.owns(id) {
		return nil, nil, unknownMessage()
	}
	return m, e, nil
}

func (s *Server) channelMessage(channel, id ID) (*Message, *apiError) {
	c, err := s.botChannel(channel)
	if err != nil {
		return nil, err
	}
	m := c.undeleted(id)
	if m == nil || m.Ephemeral {
		return nil, unknownMessage()
	}
	return m, nil
}

func (s *Server) getMessage(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m, _, err := s.target(r)
	if err != nil {
		return response{}, err
	}
	return ok(s.wireMessage(m))
}

func (s *Server) readDraft(r *request) (*draft, *apiError) {
	var d draft
	var err *apiError
	if d.files, err = r.decode(&d); err != nil {
		return nil, err
	}
	return &d, s.validate(&d)
}

func (s *Server) editMessage(r *request) (response, *apiError) {
	d, err := s.readDraft(r)
	if err != nil {
		return response{}, err
	}
	s.mu.Lock()
	defer s.unlock()
	m, e, err := s.target(r)
	if err != nil {
		return response{}, err
	}
	if refusal, over := m.Channel.overEdits(); over {
		return refusal, nil
	}
	return s.change(e, m, d)
}

func (s *Server) change(e *interactionState, m *Message, d *draft) (response, *apiError) {
	if !m.Channel.takesFiles(d) {
		return response{}, missingPermissions()
	}
	if err := m.Channel.edit(m, d); err != nil {
		return response{}, err
	}
	s.announce(e, m, Answer{Message: *m})
	return ok(s.wireMessage(m))
}

// announce shows a change to whoever waits on the token that made it, and on
// the message, which may have been a placeholder.
func (s *Server) announce(by *interactionState, m *Message, answer Answer) {
	for _, e := range []*interactionState{by, s.interactions[m.interaction]} {
		if e != nil {
			e.show(answer)
		}
	}
}

func (s *Server) deleteMessage(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.unlock()
	m, e, err := s.target(r)
	if err != nil {
		return response{}, err
	}
	m.Channel.remove(m)
	s.announce(e, m, Answer{Silent: true})
	return noContent(), nil
}

func (s *Server) followUp(r *request) (response, *apiError) {
	d, err := s.readDraft(r)
	if err != nil {
		return response{}, err
	}
	s.mu.Lock()
	defer s.unlock()
	e, err := s.webhook(r)
	if err != nil {
		return response{}, err
	}
	if refusal, over := e.channel.overEdits(); over {
		return refusal, nil
	}
	if e.response == deferReply && len(e.followUps) == 0 {
		switch original := e.channel.undeleted(e.original); {
		case original == nil:
			return response{}, unknownMessage()
		case original.Thinking: // it keeps its visibility, whatever the flags say
			return s.change(e, original, d)
		}
	}
	if e.user.bringsApp(e.channel) && len(e.followUps) >= userInstallFollowUps {
		return response{}, tooManyFollowUps()
	}
	if !e.channel.takesFiles(d) {
		return response{}, missingPermissions()
	}
	m, err := s.create(e, d)
	if err != nil {
		return response{}, err
	}
	e.followUps = append(e.followUps, m.ID)
	e.show(Answer{Message: *m})
	return ok(s.wireMessage(m))
}
