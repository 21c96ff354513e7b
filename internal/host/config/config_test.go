package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const (
	testToken   = "MTAwMDAwMDAwMDAwMDAwMDAx.sample.not-a-real-token-for-the-tests-0123"
	examplePath = "../../../config.example.yaml"
)

// everyKey sets each key to something other than its default.
const everyKey = `# A café's settings.
discord:
  token: ` + testToken + `
  api_url: http://127.0.0.1:9/proxy
  guild_id: 1234567890123456789
  transport: gateway
  shard_count: 4
  shard_ids: [0, 3]
database: /data/café.db
reveal_delay: 1.5
turn_timeout: 2m
rate_limit: 0
deck_storage: 500MB
forget_servers_after: 90d
http:
  listen: ":8080"
  metrics_listen: 127.0.0.1:9090
backup:
  dir: backups
  every: 7d
  keep: 3
log:
  level: debug
  format: json
`

func everyKeyRead() *Config {
	return &Config{
		ForgetServersAfter: 90 * 24 * time.Hour,
		Discord: Discord{
			APIURL: "http://127.0.0.1:9/proxy", GuildID: 1234567890123456789,
			Transport: TransportGateway, ShardCount: 4, ShardIDs: []int{0, 3},
		},
		Database:    "/data/café.db",
		RevealDelay: 1500 * time.Millisecond,
		TurnTimeout: 2 * time.Minute,
		DeckStorage: 500e6,
		HTTP:        HTTP{Listen: ":8080", MetricsListen: "127.0.0.1:9090"},
		Backup:      Backup{Dir: "backups", Every: 168 * time.Hour, Keep: 3},
		Log:         Log{Level: slog.LevelDebug, Format: LogJSON},
	}
}

func writeFile(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustLoad(t *testing.T, file string, environ ...string) *Config {
	t.Helper()
	c, err := Load(file, ReadEnv(environ, ""))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantSettings(t *testing.T, want, got *Config) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Config{}), cmpopts.IgnoreFields(Config{}, "File")); diff != "" {
		t.Errorf("settings (-want +got):\n%s", diff)
	}
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Fatalf("got error %v, want one with %q", err, phrase)
	}
	for _, secret := range []string{testToken[:24], testToken[32:], "hunter2"} {
		if strings.Contains(strings.ToLower(err.Error()), strings.ToLower(secret)) {
			t.Errorf("the error shows a secret: %v", err)
		}
	}
}

func printed(t *testing.T, c *Config) string {
	t.Helper()
	var out strings.Builder
	if err := c.Print(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestDefaultsAndTheExampleAgree(t *testing.T) {
	want := &Config{
		Discord:     Discord{APIURL: "https://discord.com", Transport: TransportGateway},
		Database:    "memory.db",
		RevealDelay: 3 * time.Second,
		DeckStorage: 2e9,
		TurnTimeout: 60 * time.Second,
		RateLimit:   10,
		Backup:      Backup{Every: 24 * time.Hour, Keep: 7},
		Log:         Log{Level: slog.LevelInfo, Format: LogText},

		ForgetServersAfter: 365 * 24 * time.Hour,
	}
	wantSettings(t, want, mustLoad(t, ""))
	wantSettings(t, want, mustLoad(t, examplePath))
	for _, blank := range []string{"", "# nothing yet\n", "---\n", "discord:\nhttp:\n  listen:\n"} {
		wantSettings(t, want, mustLoad(t, writeFile(t, blank)))
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	for _, path := range []string{examplePath, "../../../docs/configuration.md"} {
		text, err := readText(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range defaults().settings() {
			if !strings.Contains(text, leaf(s.key)) || (s.key != tokenKey && !strings.Contains(text, s.variable())) {
				t.Errorf("%s lacks %s or %s", path, s.key, s.variable())
			}
		}
	}
}

func TestEveryKeyHasAVariable(t *testing.T) {
	wantSettings(t, everyKeyRead(), mustLoad(t, "",
		"MEMORY_DISCORD_API_URL=http://127.0.0.1:9/proxy/api/v10/",
		"MEMORY_DISCORD_GUILD_ID=1234567890123456789",
		"MEMORY_DISCORD_TRANSPORT=Gateway",
		"MEMORY_DISCORD_SHARD_COUNT=4",
		"MEMORY_DISCORD_SHARD_IDS=0, 3",
		`MEMORY_DATABASE="/data/café.db"`,
		"MEMORY_REVEAL_DELAY=1500 ms\r",
		"MEMORY_TURN_TIMEOUT=120",
		"MEMORY_RATE_LIMIT=0", "MEMORY_DECK_STORAGE=500MB",
		"MEMORY_FORGET_SERVERS_AFTER=90 days",
		"MEMORY_HTTP_LISTEN=8080",
		"MEMORY_HTTP_METRICS_LISTEN=127.0.0.1:9090",
		"MEMORY_BACKUP_DIR=backups",
		"MEMORY_BACKUP_EVERY=168h",
		"MEMORY_BACKUP_KEEP=3",
		"MEMORY_LOG_LEVEL=DEBUG",
		"MEMORY_LOG_FORMAT=json",
	))
}

func TestTheEnvironmentOverridesTheFileUnlessEmpty(t *testing.T) {
	want := everyKeyRead()
	want.RateLimit = 5
	wantSettings(t, want, mustLoad(t, writeFile(t, everyKey), "MEMORY_RATE_LIMIT=5", "MEMORY_DATABASE="))
}

func TestTheEndsOfEachRangeAreAllowed(t *testing.T) {
	mustLoad(t, "", "MEMORY_REVEAL_DELAY=100ms", "MEMORY_TURN_TIMEOUT=1s")
	mustLoad(t, "", "MEMORY_REVEAL_DELAY=1m", "MEMORY_TURN_TIMEOUT=10m")
}

func TestBadValuesNameTheCause(t *testing.T) {
	for environ, phrase := range map[string]string{
		"MEMORY_REVEAL_DELAY=99ms":                                "MEMORY_REVEAL_DELAY: 99ms is out of range: choose from 100ms to 1m",
		"MEMORY_REVEAL_DELAY=3000":                                "50m is out of range",
		"MEMORY_REVEAL_DELAY=1,500":                               `"1,500" is not a duration`,
		"MEMORY_TURN_TIMEOUT=601":                                 "from 1s to 10m",
		"MEMORY_RATE_LIMIT=4.7":                                   `"4.7" is not a whole number`,
		"MEMORY_RATE_LIMIT=-1":                                    "from 0 to",
		"MEMORY_BACKUP_KEEP=0":                                    "from 1 to",
		"MEMORY_BACKUP_EVERY=24":                                  "needs a unit",
		"MEMORY_LOG_LEVEL=loud":                                   "debug, info, warn, error",
		"MEMORY_DISCORD_GUILD_ID=1.23e18":                         "Copy ID",
		"MEMORY_DISCORD_GUILD_ID=" + testToken:                    "not shown",
		"MEMORY_DATABASE=" + testToken:                            "a token, not a path",
		"MEMORY_DATABASE=mysql://u:hunter2@db/x":                  "postgres://",
		"MEMORY_DATABASE=password=hunter2":                        "postgres://",
		"MEMORY_DATABASE=bot:hunter2@db/game":                     "postgres://",
		"MEMORY_DATABASE=db/game?password=hunter2":                "postgres://",
		"MEMORY_BACKUP_EVERY=1,5":                                 `"1,5" needs a unit`,
		"MEMORY_DATABASE=~/memory.db":                             "whole path",
		"MEMORY_HTTP_LISTEN=localhost":                            "not an address",
		"MEMORY_HTTP_LISTEN=:80800":                               "not an address",
		"MEMORY_HTTP_LISTEN=u:hunter2@h":                          "not shown",
		"MEMORY_DISCORD_API_URL=example.test":                     "http or https",
		"MEMORY_DISCORD_API_URL=http://u:hunter2@h":               "no user, password",
		"MEMORY_DISCORD_TRANSPORT=http":                           "set http.listen",
		"MEMORY_DISCORD_SHARD_IDS=0":                              "needs discord.shard_count",
		"MEMORY_DISCORD_SHARD_IDS=1,1":                            "listed twice",
		"MEMORY_DISCORD_SHARD_IDS=2 MEMORY_DISCORD_SHARD_COUNT=2": "from 0 to 1",
		"MEMORY_HTTP_LISTEN=:1 MEMORY_HTTP_METRICS_LISTEN=1":      "port of its own",
		"MEMORY_HTTP_LISTEN=:1 MEMORY_DISCORD_TRANSPORT=http MEMORY_DISCORD_SHARD_COUNT=2": "no shards",
	} {
		t.Run(phrase, func(t *testing.T) {
			_, err := Load("", ReadEnv(strings.Fields(environ), ""))
			wantError(t, err, phrase)
		})
	}
}

func TestWarnings(t *testing.T) {
	got := mustLoad(t, "", "MEMORY_DATABSE=x.db", "MEMORY_PRESSURE_WATCH=/dev/null", "MEMORY_BACKUP_KEEP=2").Warnings
	want := []string{
		"MEMORY_DATABSE is ignored: did you mean MEMORY_DATABASE?",
		"no backups are made until backup.dir (MEMORY_BACKUP_DIR) is set too",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPrintedSettingsReadBackWithoutTheToken(t *testing.T) {
	out := printed(t, mustLoad(t, writeFile(t, everyKey), "MEMORY_RATE_LIMIT=0"))
	if strings.Contains(out, testToken[:8]) || !strings.Contains(out, "# MEMORY_RATE_LIMIT") {
		t.Errorf("want origins and no token in:\n%s", out)
	}
	wantSettings(t, everyKeyRead(), mustLoad(t, writeFile(t, out)))
}
