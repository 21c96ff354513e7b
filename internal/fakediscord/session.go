package fakediscord

import (
	"fmt"
	"slices"
)

// replayLimit is how many events a session can miss and still resume.
const replayLimit = 512

// session is a login to the gateway, which may outlive its connection.
type session struct {
	id            string
	shard, shards int
	link          *link // nil while disconnected
	sequence      int
	recent        [][]byte // the frames up to sequence
}

func (s *session) serves(guild ID) bool { return int(guild>>timeShift%ID(s.shards)) == s.shard }

func (s *Server) dispatch(to *session, event string, payload []byte) {
	to.sequence++
	data := fmt.Appendf(make([]byte, 0, len(payload)+64), `{"t":%q,"s":%d,"op":0,"d":`, event, to.sequence)
	data = append(append(data, payload...), '}')
	to.recent = append(to.recent, data)
	if len(to.recent) > replayLimit {
		to.recent = to.recent[1:]
	}
	if to.link != nil {
		s.send(to.link, data)
	}
}

func (s *Server) resume(l *link, c credentials) {
	i := slices.IndexFunc(s.sessions, func(session *session) bool { return session.id == c.SessionID })
	if i < 0 || s.sessions[i].sequence-c.Sequence > len(s.sessions[i].recent) {
		s.send(l, []byte(`{"op":9,"d":false}`))
		return
	}
	session := s.sessions[i]
	missed := session.sequence - c.Sequence
	if missed < 0 {
		s.hangUp(l, closeBadSequence)
		return
	}
	if session.link != nil {
		s.hangUp(session.link, 0)
	}
	session.link, l.session = l, session
	s.stats.Resumes++
	for _, data := range session.recent[len(session.recent)-missed:] {
		s.send(l, data)
	}
	s.dispatch(session, "RESUMED", []byte("{}"))
}

func (s *Server) allShardsConnected() bool {
	connected := map[[2]int]bool{}
	byCount := map[int]int{}
	for _, session := range s.sessions {
		key := [2]int{session.shard, session.shards}
		if session.link == nil || session.link.silent.Load() || connected[key] {
			continue
		}
		connected[key] = true
		if byCount[session.shards]++; byCount[session.shards] == session.shards {
			return true
		}
	}
	return false
}

// DropGateway closes every gateway connection with a close code, or abruptly
// for 0. Sessions keep their events for a resume.
func (s *Server) DropGateway(code int) {
	s.mu.Lock()
	defer s.unlock()
	for l := range s.links {
		s.hangUp(l, code)
	}
}

// SilenceGateway makes the open connections lose everything in both directions,
// without closing them. New connections work.
func (s *Server) SilenceGateway() {
	s.mu.Lock()
	defer s.unlock()
	for l := range s.links {
		l.silent.Store(true)
	}
}

// ForgetSessions drops every connection and refuses to resume its session.
func (s *Server) ForgetSessions() {
	s.mu.Lock()
	defer s.unlock()
	s.sessions = nil
	for l := range s.links {
		s.hangUp(l, 0)
	}
}

// AskToReconnect sends the opcode with which Discord moves a bot to another server.
func (s *Server) AskToReconnect() {
	s.mu.Lock()
	defer s.unlock()
	for l := range s.links {
		s.send(l, []byte(`{"op":7,"d":null}`))
	}
}
