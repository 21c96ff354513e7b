package roomtest

import (
	"memorybot/internal/daily"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
	"memorybot/internal/test/testkit"
)

// PlayDaily finishes the day's board. The room must be the player's own.
func (c *Room) PlayDaily(who match.Caller) {
	c.T.Helper()
	c.Do(who, daily.Play)
	c.Finish(who)
}

// Share returns the text that shares the daily board that was shown last.
func (c *Room) Share(who match.Caller) string {
	c.T.Helper()
	return c.Do(who, c.At(func(s *match.Step, id match.ID) (match.Answer, error) { return daily.Share(s, c.English(), id) })).Reply.Message.Content
}

// Daily is what the board that was shown last says of its day.
func (c *Room) Daily() daily.Board { return c.Shown.Part.(daily.Board) }

// SetZone changes a server's time zone.
func (c *Room) SetZone(in records.GuildID, name string) {
	c.T.Helper()
	c.Set(in, "timezone", name)
}

// Set changes one of a server's settings.
func (c *Room) Set(in records.GuildID, name, value string) {
	c.T.Helper()
	testkit.Must(c.T, c.DB.Update(c.T.Context(), settings.Key(in), nil, func(w records.Writer) error {
		return settings.Change(w, in, c.Now, false, func(s *settings.Server) error { s.Set(name, value); return nil })
	}))
}

// RunJobs does what the schedule would by now: it lists the daily results that wait, and deletes what has expired.
func (c *Room) RunJobs() {
	c.T.Helper()
	ctx := c.T.Context()
	for _, kind := range records.Timers() {
		if kind != daily.Waiting && !kind.Expires() {
			continue
		}
		overdue, err := kind.Overdue(ctx, c.DB, c.Now, records.Batch)
		testkit.Must(c.T, err)
		for _, due := range overdue {
			if kind.Expires() {
				testkit.Must(c.T, kind.Expire(ctx, c.DB, due.Key, c.Now))
			} else {
				testkit.Must(c.T, daily.ListWaiting(ctx, c.DB, due.Key, c.Now))
			}
		}
	}
}
