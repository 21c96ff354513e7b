package discord

import (
	"sync"
	"time"

	"memorybot/internal/discord/refusal"
)

const (
	trialEvery = time.Minute
	// A trial must leave time to answer in Discord's own request, should it fail.
	trialTimeout = AnswerWindow / 4
)

// trials picks the answers that go by callback though they could go back in
// Discord's own request. Discord never says that it refused one of those, so
// without trials a bot whose every answer is refused would seem well.
type trials struct {
	mu   sync.Mutex
	last map[refusal.Parts]time.Time
}

// due reports whether an answer with these parts is to be a trial.
func (t *trials) due(parts refusal.Parts) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Since(t.last[parts]) < trialEvery {
		return false
	}
	t.last[parts] = time.Now()
	return true
}

// refused makes the next answer with these parts a trial too.
func (t *trials) refused(parts refusal.Parts) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.last, parts)
}
