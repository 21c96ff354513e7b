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

func TestMaskShowsNoPassword(t *testing.T) {
	for location, want := range map[string]string{
		"data/memory.db":                      "data/memory.db",
		"postgres://bot:hunter2@db:5432/game": "postgres://bot@db:5432/game",
		"postgresql://bot@db/game":            "postgresql://bot@db/game",
		"postgres://db/game?password=hunter2": "postgres://db/game",
		"postgres://bot:x@hunter2@db/game":    "postgres://bot@db/game",
		"postgres://bot:1/hunter2@db/game":    "********",
		"postgres://bot:hunter2#@db/game":     "********",
		"postgres://db/game&password=hunter2": "********",
		"bot:hunter2@db/game":                 "********",
	} {
		if got := dburl.Mask(location); got != want {
			t.Errorf("Mask(%q) = %q, want %q", location, got, want)
		}
	}
}
