package postgres

import (
	"fmt"
	"net/url"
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
	u, query, err := split(strings.TrimSpace(location))
	if err != nil {
		return nil, "", err
	}
	shown := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	if u.User != nil {
		shown.User = url.User(u.User.Username())
	}
	name := shown.String()

	config, err := pgxpool.ParseConfig(u.String())
	if err != nil {
		// pgx quotes the URL, so have it explain one without the secrets.
		query.Del("password")
		query.Del("sslpassword")
		shown.RawQuery = query.Encode()
		if _, err = pgxpool.ParseConfig(shown.String()); err == nil {
			return nil, "", dburl.ErrMalformed
		}
		if _, reason, found := strings.Cut(err.Error(), "`: "); found {
			return nil, "", fmt.Errorf("correct the options in the URL of %s: %s", name, reason)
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

// split refuses a URL in which a password may have spilled into another part.
func split(location string) (*url.URL, url.Values, error) {
	u, err := url.Parse(location)
	if err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql" || !strings.Contains(location, "://") ||
		u.Opaque != "" || strings.Contains(location, "#") || strings.Contains(u.EscapedPath()+u.RawQuery, "@") ||
		strings.Contains(u.Host+u.Path, "=") {
		return nil, nil, dburl.ErrMalformed
	}
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return nil, nil, dburl.ErrMalformed
	}
	for option := range strings.SplitSeq(u.RawQuery, "&") {
		if option != "" && !strings.Contains(option, "=") {
			return nil, nil, dburl.ErrMalformed
		}
	}
	return u, query, nil
}
