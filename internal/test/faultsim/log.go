package faultsim

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"memorybot/internal/fakediscord"
)

type logEntry struct {
	at      time.Time
	channel *fakediscord.Channel // nil if it concerns all
	what    string
}

// runLog keeps the calls, faults and kills of a run, to explain its findings.
type runLog struct {
	mu      sync.Mutex
	entries []logEntry
}

func (l *runLog) add(channel *fakediscord.Channel, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries = append(l.entries, logEntry{time.Now(), channel, fmt.Sprintf(format, args...)})
}

func (l *runLog) of(channel *fakediscord.Channel) []logEntry {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.entries), func(e logEntry) bool { return e.channel != nil && e.channel != channel })
}
