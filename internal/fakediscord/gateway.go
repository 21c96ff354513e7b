package fakediscord

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opHeartbeat = 1
	opIdentify  = 2
	opPresence  = 3
	opResume    = 6

	closeUnknownOp     = 4001
	closeUndecodable   = 4002
	closeNotLoggedIn   = 4003
	closeBadToken      = 4004
	closeLoggedInTwice = 4005
	closeBadSequence   = 4007
	closeBadShard      = 4010

	dailyLogins = 1000
)

// Login records an identify.
type Login struct {
	At            time.Time
	Shard, Shards int
	Intents       int
}

// Logins returns every accepted identify, oldest first. Their pace is not
// enforced, because tests restart a bot faster than Discord would allow.
func (s *Server) Logins() []Login {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.logins)
}

// SetLoginsLeft sets what remains of the day's identifies. One more than that
// resets the token.
func (s *Server) SetLoginsLeft(n int) {
	s.mu.Lock()
	defer s.unlock()
	s.loginsLeft = n
}

func (s *Server) gatewayURL() string { return "ws" + strings.TrimPrefix(s.URL, "http") + "/gateway" }

func (s *Server) getGateway(*request) (response, *apiError) {
	return ok(map[string]string{"url": s.gatewayURL()})
}

func (s *Server) getGatewayBot(*request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return ok(struct {
		URL    string         `json:"url"`
		Shards int            `json:"shards"`
		Limit  map[string]int `json:"session_start_limit"`
	}{s.gatewayURL(), s.opts.Shards, map[string]int{
		"total":           dailyLogins,
		"remaining":       s.loginsLeft,
		"reset_after":     int(s.AppID.Time().Add(24 * time.Hour).Sub(s.opts.Now()).Milliseconds()),
		"max_concurrency": s.opts.MaxConcurrency,
	}})
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{WriteBufferSize: 16 << 10}).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer conn.Close()
	conn.SetReadLimit(4096)
	l := &link{conn: conn, queued: make(chan struct{}, 1)}
	conn.SetCloseHandler(func(int, string) error { return nil })
	if !s.attach(l) {
		return
	}
	done := make(chan struct{})
	defer close(done)
	go l.write(done)

	for {
		_, data, err := conn.ReadMessage()
		if err != nil {
			s.detach(l, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		if l.silent.Load() {
			continue
		}
		if problem := s.receive(l, data); problem != "" {
			s.violate("gateway: %s", problem)
		}
	}
}

func (s *Server) attach(l *link) bool {
	s.mu.Lock()
	defer s.unlock()
	if s.faults.unreachable || s.ctx.Err() != nil {
		return false
	}
	s.links[l] = struct{}{}
	s.send(l, fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, s.opts.Heartbeat.Milliseconds()))
	return true
}

// detach forgets a connection. Its session can be resumed unless the bot said
// goodbye.
func (s *Server) detach(l *link, goodbye bool) {
	s.mu.Lock()
	defer s.unlock()
	if goodbye && !l.silent.Load() {
		s.sessions = slices.DeleteFunc(s.sessions, func(session *session) bool { return session == l.session })
	}
	s.unlink(l)
}

func (s *Server) unlink(l *link) {
	delete(s.links, l)
	if l.session != nil {
		l.session.link, l.session = nil, nil
	}
}

func (s *Server) send(l *link, data []byte) {
	l.send(frame{data: data, due: time.Now().Add(s.faults.roundTrip / 2)})
}

func (s *Server) hangUp(l *link, code int) {
	s.unlink(l)
	if code == 0 {
		l.conn.Close()
		return
	}
	l.send(frame{closeCode: code})
}

// credentials is the body of an identify or a resume.
type credentials struct {
	Token     string  `json:"token"`
	Shard     *[2]int `json:"shard"`
	Intents   int     `json:"intents"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

// receive handles a frame from the bot, and returns the rule that it broke, if any.
func (s *Server) receive(l *link, data []byte) (problem string) {
	var f struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var c credentials
	err := json.Unmarshal(data, &f)
	login := f.Op == opIdentify || f.Op == opResume
	if err == nil && login {
		err = json.Unmarshal(f.Data, &c)
	}

	s.mu.Lock()
	defer s.unlock()
	if _, open := s.links[l]; !open {
		return ""
	}
	if f.Op == opIdentify {
		s.stats.Identifies++
	}
	switch {
	case err != nil:
		s.hangUp(l, closeUndecodable)
		return err.Error()
	case f.Op == opHeartbeat:
		s.stats.Heartbeats++
		s.send(l, []byte(`{"op":11}`))
	case login && l.session != nil:
		s.hangUp(l, closeLoggedInTwice)
		return "logged in twice on one connection"
	case login && (s.faults.revoked || strings.TrimPrefix(c.Token, "Bot ") != s.Token):
		s.hangUp(l, closeBadToken)
	case f.Op == opIdentify:
		return s.identify(l, c)
	case f.Op == opResume:
		s.resume(l, c)
	case l.session == nil:
		s.hangUp(l, closeNotLoggedIn)
	case f.Op != opPresence:
		s.hangUp(l, closeUnknownOp)
		return fmt.Sprintf("opcode %d is not supported", f.Op)
	}
	return ""
}

func (s *Server) identify(l *link, c credentials) (problem string) {
	login := Login{At: time.Now(), Shards: 1, Intents: c.Intents}
	if c.Shard != nil {
		login.Shard, login.Shards = c.Shard[0], c.Shard[1]
	}
	switch {
	case login.Shard < 0 || login.Shard >= login.Shards:
		s.hangUp(l, closeBadShard)
		return fmt.Sprintf("there is no shard %d of %d", login.Shard, login.Shards)
	case s.loginsLeft <= 0:
		s.faults.revoked = true
		s.hangUp(l, closeBadToken)
		return "the day's logins are spent, so the token was reset"
	}
	s.loginsLeft--
	s.logins = append(s.logins, login)

	fresh := &session{id: rand.Text(), shard: login.Shard, shards: login.Shards, link: l}
	l.session = fresh
	s.sessions = slices.DeleteFunc(s.sessions, func(old *session) bool { return old.link == nil && old.shard == fresh.shard })
	s.sessions = append(s.sessions, fresh)

	guilds := []wireGuild{}
	for _, g := range s.guilds {
		if fresh.serves(g.ID) && !g.opts.UserInstalled {
			guilds = append(guilds, wireGuild{ID: g.ID, Unavailable: true})
		}
	}
	s.dispatch(fresh, "READY", encode(struct {
		Version     int           `json:"v"`
		User        *wireUser     `json:"user"`
		Guilds      []wireGuild   `json:"guilds"`
		SessionID   string        `json:"session_id"`
		ResumeURL   string        `json:"resume_gateway_url"`
		Shard       *[2]int       `json:"shard,omitempty"`
		Application map[string]ID `json:"application"`
	}{10, s.botUser(), guilds, fresh.id, s.gatewayURL(), c.Shard, map[string]ID{"id": s.AppID}}))
	return ""
}
