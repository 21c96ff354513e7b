package demo

import (
	"context"
	"net/http"
	"slices"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/event"
	"memorybot/internal/fakediscord"
	"memorybot/internal/records"
)

// jump puts the clock forward. To the bot, that is as if it had been down meanwhile.
func (p *page) jump(by time.Duration) {
	p.update(func() {
		p.clock.Advance(by)
		p.jumps++
	})
}

// nextDay skips 24 hours, so as to pass midnight in whichever zone the server has set.
func (p *page) nextDay(*http.Request, seat, struct{}) (outcome, error) {
	p.jump(24 * time.Hour)
	return outcome{}, nil
}

// nextEvent skips to the next start, or the end of a round or a break. It returns
// that event's channel, or -1 if none is coming.
func (p *page) nextEvent(r *http.Request, _ seat, _ struct{}) (channel int, err error) {
	p.jumping.Lock()
	defer p.jumping.Unlock()
	for {
		next, err := p.firstDue(r.Context())
		if err != nil || next.Due == 0 {
			return -1, err
		}
		if ahead := next.Due.Time().Sub(p.clock.Now()); ahead > 0 {
			p.jump(ahead)
			return slices.IndexFunc(p.channels, func(c *fakediscord.Channel) bool { return records.ChannelID(c.ID) == next.Channel }), nil
		}
		// The bot has yet to catch up with the last jump, and another would make it miss a start.
		if err := clock.Sleep(r.Context(), 50*time.Millisecond); err != nil {
			return -1, err
		}
	}
}

func (p *page) firstDue(ctx context.Context) (first event.Event, err error) {
	all, err := event.List(records.Latest(ctx, p.db), records.GuildID(p.channels[0].Guild.ID))
	for _, e := range all {
		if e.Value.Due != 0 && (first.Due == 0 || e.Value.Due < first.Due) {
			first = e.Value
		}
	}
	return first, err
}
