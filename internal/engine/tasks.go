package engine

import (
	"context"
	"sync"
	"time"
)

// tasks is the engine's goroutines, so that a stop can wait for them. Their
// context is their own, or a stop would cut off the answers under way.
type tasks struct {
	mu      sync.Mutex
	ctx     context.Context
	cancel  context.CancelFunc
	running int
	drained chan struct{} // made by close, and closed when running reaches zero
}

func newTasks() *tasks {
	t := new(tasks)
	t.ctx, t.cancel = context.WithCancel(context.Background())
	return t
}

// start runs f on a goroutine, unless the last task has ended after close.
func (t *tasks) start(f func(context.Context)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.drained != nil && t.running == 0 {
		return
	}
	t.running++
	go func() {
		defer t.done()
		f(t.ctx)
	}()
}

func (t *tasks) done() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running--; t.running == 0 && t.drained != nil {
		close(t.drained)
	}
}

// close waits for every task, and cancels those that take longer than patience.
func (t *tasks) close(patience time.Duration) {
	t.mu.Lock()
	t.drained = make(chan struct{})
	if t.running == 0 {
		close(t.drained)
	}
	t.mu.Unlock()
	defer t.cancel()
	defer time.AfterFunc(patience, t.cancel).Stop()
	<-t.drained
}
