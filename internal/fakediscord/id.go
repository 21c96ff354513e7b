package fakediscord

import (
	"strconv"
	"sync"
	"time"
)

const (
	epochMillis = 1420070400000 // Discord counts time from the start of 2015
	timeShift   = 22
)

// ID is a snowflake: the time of its making, then a counter.
type ID uint64

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time is when the id was made, to the millisecond.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>timeShift) + epochMillis) }

// MarshalText makes an id a string in JSON, where a number would lose digits.
func (id ID) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(id), 10), nil }

// UnmarshalText reads a decimal id.
func (id *ID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*id = ID(n)
	return err
}

// parseID returns 0, which names nothing, for text that is not an id.
func parseID(text string) ID {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// idSource makes ids that only ever rise.
type idSource struct {
	now func() time.Time

	mu    sync.Mutex
	last  ID
	ahead ID // what glances have added
}

func (s *idSource) next() ID {
	now := ID(s.now().UnixMilli()-epochMillis) << timeShift
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last = max(s.last+1, now)
	return s.last + s.ahead
}

// Glance makes all later ids 600 ms later, without sleeping. It stands for a
// player's look at the screen, which tells two presses from a double tap.
func (s *Server) Glance() {
	s.ids.mu.Lock()
	defer s.ids.mu.Unlock()
	s.ids.ahead += 600 << timeShift
}
