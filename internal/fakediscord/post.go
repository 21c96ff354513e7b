package fakediscord

import "time"

// nonceLife stands for the "few minutes" of Discord's documentation.
const nonceLife = 2 * time.Minute

// createMessage posts as the bot itself, in answer to no interaction.
func (s *Server) createMessage(r *request) (response, *apiError) {
	d, err := s.readDraft(r)
	if err != nil {
		return response{}, err
	}
	s.mu.Lock()
	defer s.unlock()
	c, err := s.botChannel(parseID(r.PathValue("channel")))
	switch {
	case err != nil:
		return response{}, err
	case c.kind == categoryChannel || c.kind == mediaChannel:
		return response{}, notTextChannel()
	case !c.takesPosts() || !c.takesFiles(d):
		return response{}, missingPermissions()
	}
	now := s.opts.Now()
	if earlier := s.nonces[d.Nonce]; earlier != nil && d.EnforceNonce && now.Sub(earlier.Created) < nonceLife {
		return ok(s.wireMessage(earlier))
	}
	m := d.applyTo(Message{ID: s.ids.next(), Channel: c, Created: now, Changed: now, Silent: d.Flags.value&flagSilent != 0})
	if m.empty() {
		return response{}, emptyMessage()
	}
	m.RolePings = d.rolePings(&m)
	c.post(&m)
	if d.Nonce != "" {
		s.nonces[d.Nonce] = &m
	}
	return ok(s.wireMessage(&m))
}

func (s *Server) getChannel(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, err := s.botChannel(parseID(r.PathValue("channel")))
	if err != nil {
		return response{}, err
	}
	return ok(c.wire())
}

// editThread knows only how to archive a thread and reopen it.
func (s *Server) editThread(r *request) (response, *apiError) {
	var change struct{ Archived *bool }
	if _, err := r.decode(&change); err != nil {
		return response{}, err
	}
	s.mu.Lock()
	defer s.unlock()
	c, err := s.botChannel(parseID(r.PathValue("channel")))
	switch {
	case err != nil:
		return response{}, err
	case c.Parent == nil || change.Archived == nil:
		return response{}, invalid("only whether a thread is archived can be changed")
	case !c.takesPosts() || *change.Archived && !c.botPermissions().Has(ManageThreads):
		return response{}, missingPermissions()
	}
	c.archived = *change.Archived
	return ok(c.wire())
}

func (c *Channel) takesPosts() bool {
	if c.Parent != nil {
		return c.botPermissions().Has(SendInThreads)
	}
	return c.botPermissions().Has(SendMessages)
}

// botChannel finds a channel that the bot can see.
func (s *Server) botChannel(id ID) (*Channel, *apiError) {
	switch c := s.channels[id]; {
	case c == nil:
		return nil, notFound(10003, "Unknown Channel")
	case !c.botPermissions().Has(ViewChannel), c.kind == privateThread && !c.botInvited && !c.botPermissions().Has(ManageThreads):
		return nil, missingAccess()
	default:
		return c, nil
	}
}

// takesFiles applies to every call but an interaction's first answer.
func (c *Channel) takesFiles(d *draft) bool {
	return len(d.files) == 0 || c.botPermissions().Has(AttachFiles)
}
