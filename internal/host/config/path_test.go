package config

import (
	"os"
	"strings"
	"testing"
)

// loadAll is Load for a command that needs the token.
func loadAll(environ ...string) error {
	c, err := Load("", ReadEnv(environ, ""))
	if err == nil {
		_, err = c.Token()
	}
	return err
}

func TestNoSettingTakesAPlaceholder(t *testing.T) {
	t.Chdir(t.TempDir())
	values := []string{"$DATABASE_URL", "${{Postgres.DATABASE_URL}}", "${HOME}/data", "%APPDATA%", "<your value>"}
	for _, s := range defaults().settings() {
		for _, value := range values {
			wantError(t, loadAll(s.variable()+"="+value), s.variable())
		}
		wantError(t, loadAll(s.variable()+"=DISCORD_TOKEN="+testToken), s.variable())
	}
	for _, name := range []string{"MEMORY_DATABASE", "MEMORY_BACKUP_DIR", tokenFileVariable} {
		for _, value := range append(values, "undefined") {
			wantError(t, loadAll(name+"="+value), "nothing has filled in")
		}
		wantError(t, loadAll(name+"=DISCORD_TOKEN="+testToken), "starts with NAME=")
	}
}

func TestACommentIsDroppedOrNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, s := range everyKeyRead().settings() {
		environ := []string{"MEMORY_DISCORD_SHARD_COUNT=4", s.variable() + `="` + s.show() + `" # as agreed`}
		if s.takesPath {
			wantError(t, loadAll(environ...), "# comment")
			continue
		}
		for _, got := range mustLoad(t, "", environ...).settings() {
			if got.key == s.key && got.show() != s.show() {
				t.Errorf("%s is %q, want %q", s.key, got.show(), s.show())
			}
		}
	}
	if got := mustLoad(t, "", "MEMORY_DATABASE=postgres://db/game # shared").Database; got != "postgres://db/game" {
		t.Errorf("the database is %q", string(got))
	}
	if got, err := mustLoad(t, "", "DISCORD_TOKEN="+testToken+" # the bot's").Token(); got != testToken {
		t.Errorf("the token was not read: %v", err)
	}
}

func TestAnOddPathThatExistsStillWorks(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("bot #2", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("$DATABASE_URL", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"$DATABASE_URL", "bot #2/memory.db"} {
		c := mustLoad(t, "", "MEMORY_DATABASE="+path)
		if string(c.Database) != path || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], "used as it is") {
			t.Errorf("%s gives %s, with warnings %q", path, c.Database, c.Warnings)
		}
	}
}
