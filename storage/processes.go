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

// Lease implements records.DB. Only PostgreSQL is ever shared.
func (g *writeGuard) Lease(ctx context.Context, name string, length time.Duration) (bool, error) {
	if server, shared := g.backend.(*postgres.DB); shared {
		return server.Lease(ctx, name, length)
	}
	return true, nil
}
