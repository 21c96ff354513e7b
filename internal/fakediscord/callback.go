package fakediscord

import (
	"slices"
	"time"
)

type callbackType int

const (
	pong        callbackType = 1
	reply       callbackType = 4
	deferReply  callbackType = 5
	deferUpdate callbackType = 6
	update      callbackType = 7
	suggest     callbackType = 8
	openForm    callbackType = 9
)

func (t callbackType) answers(e *interactionState) bool {
	kind := e.kind
	switch t {
	case reply, deferReply:
		return kind != autocompleteInteraction
	case deferUpdate, update:
		return e.pressed != 0
	case openForm:
		return kind == commandInteraction || kind == componentInteraction
	default:
		return t == suggest && kind == autocompleteInteraction
	}
}

type callback struct {
	Type callbackType `json:"type"`
	Data draft        `json:"data"`
}

type callbackResult struct {
	Interaction struct {
		ID        ID              `json:"id"`
		Type      interactionType `json:"type"`
		MessageID ID              `json:"response_message_id,omitempty"`
		Loading   bool            `json:"response_message_loading"`
		Ephemeral bool            `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    callbackType `json:"type"`
		Message *wireMessage `json:"message,omitempty"`
	} `json:"resource"`
}

func (s *Server) postCallback(r *request) (response, *apiError) {
	result, err := s.answer(parseID(r.PathValue("interaction")), r.PathValue("token"), r.Header.Get("Content-Type"), r.body)
	if wanted := r.URL.Query().Get("with_response"); err != nil || wanted != "true" && wanted != "1" {
		return noContent(), err
	}
	return ok(result)
}

// answer takes an interaction's one response, from a callback or inline.
func (s *Server) answer(id ID, token, contentType string, body []byte) (*callbackResult, *apiError) {
	var cb callback
	var err *apiError
	if cb.Data.files, err = decodeBody(contentType, body, &cb); err != nil {
		return nil, err
	}
	var form *Form
	if cb.Type == openForm {
		var sent struct{ Data formDraft }
		if _, err = decodeBody(contentType, body, &sent); err == nil {
			form, err = sent.Data.check()
		}
	} else {
		err = s.validate(&cb.Data)
	}
	if err != nil {
		return nil, err
	}

	s.mu.Lock()
	defer s.unlock()
	e := s.interactions[id]
	switch {
	case e == nil || e.token != token:
		return nil, unknownInteraction()
	case e.response != 0:
		s.stats.AnsweredTwice++
		return nil, alreadyAnswered()
	case e.failed || time.Since(e.sent) > s.opts.Deadline: // on a busy machine its timer may be late
		s.stats.AnsweredLate++
		return nil, unknownInteraction()
	case !cb.Type.answers(e):
		return nil, invalid("callback type %d cannot answer interaction type %d", cb.Type, e.kind)
	}
	m, err := s.applyCallback(e, &cb)
	if err != nil {
		return nil, err
	}
	e.response = cb.Type
	e.deadline.Stop()

	result := &callbackResult{}
	result.Interaction.ID, result.Interaction.Type, result.Resource.Type = e.id, e.kind, cb.Type
	if m != nil {
		e.original = m.ID
		result.Interaction.MessageID, result.Interaction.Loading, result.Interaction.Ephemeral = m.ID, m.Thinking, m.Ephemeral
	}
	switch cb.Type {
	case reply, update:
		result.Resource.Message = s.wireMessage(m)
		e.show(Answer{Message: *m})
	case deferUpdate:
		e.original = e.pressed
		e.waiter.first.settle(Answer{Silent: true, Deferred: true, Took: time.Since(e.sent)}, nil)
	case suggest:
		e.show(Answer{Choices: cb.Data.Choices.value})
	case openForm:
		form.opener = e
		e.show(Answer{Form: form})
	default: // a placeholder is not yet an answer
	}
	return result, nil
}

// applyCallback makes the change that a callback asks for, and returns the message
// that it made or changed.
func (s *Server) applyCallback(e *interactionState, cb *callback) (*Message, *apiError) {
	switch cb.Type {
	case reply:
		return s.create(e, &cb.Data)
	case deferReply:
		m := s.blank(e, cb.Data.Flags.value)
		m.Thinking = true
		e.channel.post(&m)
		return &m, nil
	case update:
		m := e.channel.undeleted(e.pressed)
		if m == nil {
			return nil, unknownMessage()
		}
		return m, e.channel.edit(m, &cb.Data)
	case suggest:
		if cb.Data.Choices.value == nil {
			return nil, invalid("an autocomplete answer needs a list of choices, even if empty")
		}
	default: // a silent acknowledgement changes nothing
	}
	return nil, nil
}

// validate checks a draft's limits and records a ping that it would cause by accident.
func (s *Server) validate(d *draft) *apiError {
	if err := d.check(); err != nil {
		return err
	}
	if stray := d.strayPing(); stray != "" {
		s.violate("unintended ping of %s in %.80q", stray, d.Content.value)
	}
	for i := range d.files {
		d.files[i].ID = s.ids.next()
	}
	return s.checkEmoji(d.rows)
}

func (s *Server) blank(e *interactionState, flags int) Message {
	now, in := s.opts.Now(), e.channel
	return Message{
		ID: s.ids.next(), Channel: in, User: e.user, Command: e.command, Pressed: e.pressed, Created: now, Changed: now, interaction: e.id,
		Ephemeral: flags&flagEphemeral != 0 || e.user.forcedPrivate(in), Silent: flags&flagSilent != 0,
	}
}

func (s *Server) create(e *interactionState, d *draft) (*Message, *apiError) {
	m := d.applyTo(s.blank(e, d.Flags.value))
	if m.empty() {
		return nil, emptyMessage()
	}
	m.RolePings = d.rolePings(&m)
	e.channel.post(&m)
	return &m, nil
}

// owns reports whether the interaction's token may touch a message.
func (e *interactionState) owns(id ID) bool {
	return id == e.original || id == e.pressed || slices.Contains(e.followUps, id)
}
