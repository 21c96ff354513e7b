package fakediscord

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"
)

// ErrFailed is "This interaction failed": the bot missed the deadline.
var ErrFailed = errors.New("the bot did not answer in time")

type interactionType int

const (
	commandInteraction      interactionType = 2
	componentInteraction    interactionType = 3
	autocompleteInteraction interactionType = 4
	formInteraction         interactionType = 5
)

// Answer is how the bot responded to an interaction.
type Answer struct {
	Message           // as the answer left it; zero if Silent, and for autocomplete
	Choices  []Choice // for autocomplete
	Form     *Form    // a modal to fill in, in place of a message
	Silent   bool     // acknowledged, with nothing to see
	Deferred bool     // the first response only bought time
	Took     time.Duration
}

// Interaction is one command, press or selection, as its sender follows it.
type Interaction struct {
	ID    ID
	Token string

	server         *Server
	channel        *Channel
	payload        []byte
	first, visible outcome
}

type outcome struct {
	done    chan struct{}
	settled bool
	answer  Answer
	err     error
}

func (o *outcome) settle(answer Answer, err error) {
	if !o.settled {
		o.settled, o.answer, o.err = true, answer, err
		close(o.done)
	}
}

func (o *outcome) wait(ctx context.Context) (Answer, error) {
	select {
	case <-o.done:
		return o.answer, o.err
	case <-ctx.Done():
		return Answer{}, fmt.Errorf("wait for the bot's answer: %w", context.Cause(ctx))
	}
}

func newInteraction() *Interaction {
	return &Interaction{first: outcome{done: make(chan struct{})}, visible: outcome{done: make(chan struct{})}}
}

func notSent(err error) *Interaction {
	i := newInteraction()
	i.first.settle(Answer{}, err)
	i.visible.settle(Answer{}, err)
	return i
}

// Wait returns the first visible answer, looking past "thinking", or a silent
// acknowledgement. The error is ErrFailed, or why nothing was sent.
func (i *Interaction) Wait(ctx context.Context) (Answer, error) { return i.first.wait(ctx) }

// WaitVisible is Wait, but after a silent acknowledgement it goes on waiting
// for a change made with this interaction's token.
func (i *Interaction) WaitVisible(ctx context.Context) (Answer, error) { return i.visible.wait(ctx) }

// Redeliver sends the very same event to the bot again.
func (i *Interaction) Redeliver() {
	if i.server != nil {
		i.server.deliver(i)
	}
}

const tokenLife = 15 * time.Minute

// interactionState is Discord's side of an interaction, for as long as its token works.
type interactionState struct {
	id      ID
	token   string
	kind    interactionType
	user    *User
	channel *Channel
	command string
	pressed ID
	sent    time.Time // in real time
	expires time.Time // by Options.Now

	deadline  *time.Timer
	waiter    *Interaction // nil once there is nothing left to wait for
	response  callbackType // 0 until answered
	failed    bool
	expired   bool
	original  ID
	followUps []ID
}

// begin registers an interaction and sends it on its way.
func (s *Server) begin(e *interactionState, data *wireData, on *Message) *Interaction {
	i := newInteraction()
	e.id, e.waiter = s.ids.next(), i
	e.token = newToken(e.id)
	i.ID, i.Token, i.server, i.channel = e.id, e.token, s, e.channel

	s.mu.Lock()
	event, tamper := s.wireInteraction(e, data, on), s.faults.tamper
	s.remember(e)
	s.stats.Interactions++
	e.sent, e.expires = time.Now(), s.opts.Now().Add(tokenLife)
	e.deadline = time.AfterFunc(s.opts.Deadline, func() { s.fail(e) })
	s.mu.Unlock()

	i.payload = encode(event)
	if tamper != nil {
		i.payload = tamper(i.payload)
	}
	s.deliver(i)
	return i
}

func (s *Server) remember(e *interactionState) {
	s.interactions[e.id] = e
	if s.opts.Keep == 0 {
		return
	}
	c := e.channel
	c.interactions = append(c.interactions, e.id)
	for len(c.interactions) > s.opts.Keep {
		if oldest := s.interactions[c.interactions[0]]; oldest.response == 0 && !oldest.failed {
			return // its answer may yet come in time
		}
		delete(s.interactions, c.interactions[0])
		c.interactions = c.interactions[1:]
	}
}

func (s *Server) fail(e *interactionState) {
	s.mu.Lock()
	defer s.unlock()
	if e.response == 0 {
		e.failed = true
		s.stats.Failed++
		e.settle(Answer{}, ErrFailed)
	}
}

// show tells the sender of the first thing that they can see.
func (e *interactionState) show(answer Answer) {
	answer.Took = time.Since(e.sent)
	answer.Deferred = e.response == deferReply || e.response == deferUpdate
	e.settle(answer, nil)
}

func (e *interactionState) settle(answer Answer, err error) {
	if e.waiter != nil {
		e.waiter.first.settle(answer, err)
		e.waiter.visible.settle(answer, err)
		e.waiter = nil
	}
}

// newToken makes a token of the length and shape of Discord's.
func newToken(id ID) string {
	secret := strings.Repeat(rand.Text(), 5)[:128]
	return base64.RawURLEncoding.EncodeToString([]byte("interaction:" + id.String() + ":" + secret))
}

// tokenID returns the interaction that a token claims to be for, or 0.
func tokenID(token string) ID {
	plain, _ := base64.RawURLEncoding.DecodeString(token) // nonsense yields no id
	id, _, _ := strings.Cut(strings.TrimPrefix(string(plain), "interaction:"), ":")
	return parseID(id)
}
