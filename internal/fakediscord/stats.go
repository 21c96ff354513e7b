package fakediscord

import (
	"fmt"
	"maps"
	"slices"
)

// Stats are running counts.
type Stats struct {
	Interactions int // sent, not counting redeliveries
	Failed       int // not answered in time
	// A correct bot can answer late or twice when calls are delayed or lost, so
	// these two are counted here and are not violations.
	AnsweredLate, AnsweredTwice int

	OverRate         int // calls refused for Options.GlobalRate
	OverChannelEdits int // calls refused for Options.ChannelEdits

	Identifies, Resumes, Heartbeats int
	Connected                       int // gateway sessions, now

	Calls map[Route]int // as they arrive, whatever becomes of them
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Calls = maps.Clone(stats.Calls)
	for _, session := range s.sessions {
		if session.link != nil {
			stats.Connected++
		}
	}
	return stats
}

// Violation describes something that no correct bot does: a request that Discord
// rejects as malformed or over a limit, or a ping that nobody intended.
type Violation string

// Violations returns the first thousand violations.
func (s *Server) Violations() []Violation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

func (s *Server) violate(format string, args ...any) {
	s.mu.Lock()
	defer s.unlock()
	if len(s.violations) < 1000 {
		s.violations = append(s.violations, Violation(fmt.Sprintf(format, args...)))
	}
}
