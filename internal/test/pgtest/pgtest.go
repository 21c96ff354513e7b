// Package pgtest gives tests a real PostgreSQL database, and a way to break
// the link to it.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/test/testkit"
)

// Env names the variable that holds the URL of a throwaway server.
const Env = "MEMORY_TEST_POSTGRES"

// URL creates an empty database that lasts as long as the test, and returns
// its URL. Without a server it skips the test.
func URL(t testing.TB) string {
	t.Helper()
	server := os.Getenv(Env)
	if server == "" {
		testkit.Skip(t, "PostgreSQL: set "+Env+" to the URL of a throwaway server")
	}
	u := parse(t, server)
	name := "memorybot_test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	u.Path = "/" + name
	return u.String()
}

// Exec runs SQL on a connection of its own.
func Exec(t testing.TB, databaseURL, sql string) {
	t.Helper()
	// Not the test's context, which has ended by the time of its cleanup.
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		t.Fatalf("connect to the server in %s: %v", Env, err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, sql); err != nil {
		t.Fatalf("%s: %v", sql, err)
	}
}

func parse(t testing.TB, databaseURL string) *url.URL {
	t.Helper()
	u, err := url.Parse(databaseURL)
	if err != nil || u.Port() == "" {
		t.Fatalf("%s must look like postgres://user@127.0.0.1:5432/postgres", Env)
	}
	return u
}
