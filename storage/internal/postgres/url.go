package postgres

import (
	"fmt"
	"strings"
	"time"

	"memorybot/internal/dburl"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	defaultPoolSize = 16
	connectWait     = 5 * time.Second
	// idleLife is short, so that one process cannot keep a server's last connections from the others.
	idleLife = 10 * time.Second
)

// parse returns the settings in a URL, and a name for it that is safe to show.
func parse(location string) (*pgxpool.Config, string, error) {
	u, err := dburl.Parse(location)
	if err != nil {
		return nil, "", err
	}
	name, query := dburl.Mask(location), u.Query()
	config, err := pgxpool.ParseConfig(u.String())
	if err != nil {
		// pgx quotes the URL, so have it explain one without the secrets.
		query.Del("password")
		query.Del("sslpassword")
		if _, err = pgxpool.ParseConfig(name + "?" + query.Encode()); err != nil {
			if _, reason, found := strings.Cut(err.Error(), "`: "); found {
				return nil, "", fmt.Errorf("correct the options in the URL of %s: %s", name, reason)
			}
		}
		return nil, "", dburl.ErrMalformed
	}
	if !query.Has("pool_max_conns") {
		config.MaxConns = defaultPoolSize
	}
	if !query.Has("pool_max_conn_idle_time") {
		config.MaxConnIdleTime, config.HealthCheckPeriod = idleLife, idleLife/5
	}
	// pgx's default mode names its prepared statements, which a pooler would mix up.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	// Managed services add these for other drivers. A server or a pooler would refuse them.
	for _, hint := range []string{"pgbouncer", "connection_limit", "pool_timeout", "supa"} {
		delete(config.ConnConfig.RuntimeParams, hint)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectWait
	}
	if config.ConnConfig.RuntimeParams["application_name"] == "" {
		config.ConnConfig.RuntimeParams["application_name"] = "memorybot"
	}
	return config, name, nil
}
