package dburl_test

import (
	"testing"

	"memorybot/internal/dburl"
)

func TestLike(t *testing.T) {
	for location, want := range map[string]bool{
		"postgres://db/memory":         true,
		"postgres:memory":              true,
		"mysql://db/memory":            true,
		"bot:secret@db/memory":         true,
		"bot@cloud:secret@db/memory":   true,
		"db/memory?sslpassword=secret": true,
		"host=db dbname=memory":        true,
		"memory.db":                    false,
		"/data/postgres.db":            false,
		`C:\Users\a@b\memory.db`:       false,
		"/srv/bot@1/12:30.db":          false,
	} {
		if got := dburl.Like(location); got != want {
			t.Errorf("Like(%q) = %v, want %v", location, got, want)
		}
	}
}
