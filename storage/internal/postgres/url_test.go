package postgres

import (
	"net/url"
	"strings"
	"testing"

	"memorybot/internal/dburl"
	"memorybot/internal/test/pgtest"
)

func TestAMalformedURLIsNotQuoted(t *testing.T) {
	for _, location := range []string{
		"postgres://bot:sec/ret@db/memory",
		"postgres://bot:42/secret@db/memory",
		"postgres://bot:42?secret@db/memory",
		"postgres://bot:42#secret@db/memory",
		"postgres://bot:sec%ret@db/memory",
		"postgres://bot:sec ret@db/memory",
		"postgres://bot:secret/memory",
		"postgres://bot:secret@db:port/memory",
		"postgres://bot:secret@[db/memory",
		"postgres://bot:secret@db/memory?sslmode=maybe",
		"postgres://bot@db/memory?password=secret&pool_max_conns=many",
		"postgres://bot@db/memory?password=x&secret",
		"postgres://bot@db/memory&password=secret",
		"postgres:/bot:secret@db/memory",
		"postgres:bot:secret@db/memory",
		"postgress://bot:secret@db/memory",
		"mysql://bot:secret@db/memory",
		`"postgres://bot:secret@db/memory"`,
		"bot:secret@db/memory",
		"host=db user=bot password=secret",
	} {
		_, name, err := parse(location)
		if !dburl.Like(location) {
			t.Errorf("%s would be taken for a path", location)
		} else if err == nil {
			t.Errorf("%s was accepted as %s", location, name)
		} else if text := err.Error(); strings.Contains(text, "sec") || strings.Contains(text, "42") {
			t.Errorf("%s leaks: %v", location, err)
		}
	}
	_, _, err := parse("postgres://bot:secret@db/memory?sslmode=maybe")
	wantMention(t, err, "sslmode")
}

func TestTheNameHasNoPassword(t *testing.T) {
	for location, password := range map[string]string{
		"postgres://bot:secret@db:5432/memory":                        "secret",
		"POSTGRES://bot:se%2Fcret@db:5432/memory":                     "se/cret",
		"postgres://bot:se@cret@db:5432/memory":                       "se@cret",
		"postgres://bot@db:5432/memory?password=secret&sslmode=allow": "secret",
	} {
		config, name, err := parse(" " + location + "\n")
		must(t, err)
		if name != "postgres://bot@db:5432/memory" || config.ConnConfig.Password != password {
			t.Errorf("%s: named %s, with password %q", location, name, config.ConnConfig.Password)
		}
	}
}

func TestAFailedConnectionGivesAdviceAndNoPassword(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	try := func(advice string, change func(*url.URL)) {
		t.Helper()
		u, err := url.Parse(proxy.URL())
		must(t, err)
		change(u)
		_, err = Open(t.Context(), u.String(), false)
		wantMention(t, err, u.Host, advice)
		if err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("leaks: %v", err)
		}
	}
	try("the user and the password", func(u *url.URL) { u.User = url.UserPassword("nobody_here", "secret") })
	try("createdb", func(u *url.URL) { u.Path = "/missing" })
	try("option", func(u *url.URL) { u.RawQuery += "&secret=1" })
	proxy.Cut()
	try("running", func(u *url.URL) { u.User = url.UserPassword("bot", "secret") })
}

func TestAPoolersURLWorksAsAServiceGivesIt(t *testing.T) {
	pooled := pgtest.PooledURL(t)
	must(t, count(open(t, withOption(t, pooled, "pgbouncer", "true")), nil))

	_, err := Open(t.Context(), withOption(t, pooled, "secret", "1"), false)
	if wantMention(t, err, "option"); err != nil && strings.Contains(err.Error(), "secret") {
		t.Errorf("leaks: %v", err)
	}
	u, err := url.Parse(pooled)
	must(t, err)
	u.User = url.UserPassword(u.User.Username(), "wrong")
	_, err = Open(t.Context(), u.String(), false)
	wantMention(t, err, "the password")
}
