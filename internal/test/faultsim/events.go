package faultsim

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"memorybot/internal/fakediscord"
)

type event struct {
	at      time.Time
	channel *fakediscord.Channel // nil if it concerns all
	what    string
}

// eventLog keeps the calls, faults and kills of a run, to explain its findings.
type eventLog struct {
	mu     sync.Mutex
	events []event
}

func (l *eventLog) add(channel *fakediscord.Channel, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.events = append(l.events, event{time.Now(), channel, fmt.Sprintf(format, args...)})
}

func (l *eventLog) of(channel *fakediscord.Channel) []event {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.events), func(e event) bool { return e.channel != nil && e.channel != channel })
}
