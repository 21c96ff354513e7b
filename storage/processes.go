package storage

import (
	"context"
	"time"

	"memorybot/storage/internal/postgres"
)

// InUse reports whether any process, this one included, has a PostgreSQL
// database open for writing, as a running bot does. One that was killed counts
// for up to ten seconds more.
func InUse(ctx context.Context, url string) (bool, error) { return postgres.InUse(ctx, url) }

// Lease lets the processes that share a database take turns. It gives this one
// a name for the given time from now, or reports false if another has it. The
// holder can call it again to make the time longer or shorter. Each name leaves
// a small record, so use only a few.
func (s *Store) Lease(ctx context.Context, name string, length time.Duration) (bool, error) {
	if server, shared := s.db.backend.(*postgres.DB); shared {
		return server.Lease(ctx, name, length)
	}
	return true, nil
}
