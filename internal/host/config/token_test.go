package config

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func wantToken(t *testing.T, c *Config) {
	t.Helper()
	if token, err := c.Token(); token != testToken || err != nil {
		t.Errorf("got token %q and error %v", token, err)
	}
}

func TestATokenWorksHoweverItWasPasted(t *testing.T) {
	for _, form := range []string{"T", " T ", "T\r\n", `"T"`, "'T'", "“T”", "`T`", "Bot T", `"Bot T"`, `bot  "T"`, "\ufeffT", "T\u200b", "\u00a0T"} {
		pasted := strings.Replace(form, "T", testToken, 1)
		wantToken(t, mustLoad(t, "", "DISCORD_TOKEN="+pasted))
		wantToken(t, mustLoad(t, "", "DISCORD_TOKEN_FILE="+writeFile(t, pasted)))
	}
	wantToken(t, mustLoad(t, "", "DISCORD_TOKEN_FILE="+writeFile(t, utf16(t, unicode.LittleEndian, unicode.UseBOM, testToken+"\r\n"))))
}

func TestTheTokenVariablesOverrideTheFile(t *testing.T) {
	file := writeFile(t, "discord: {token: an.older.one}")
	wantToken(t, mustLoad(t, file, "DISCORD_TOKEN="+testToken))
	wantToken(t, mustLoad(t, file, "MEMORY_DISCORD_TOKEN="+testToken))
	wantToken(t, mustLoad(t, file, "DISCORD_TOKEN=", "DISCORD_TOKEN_FILE="+writeFile(t, testToken)))
}

// Load itself must succeed: commands that need no token work without a good one.
func TestWhatIsNotATokenIsNamed(t *testing.T) {
	for phrase, environ := range map[string][]string{
		"no token: set DISCORD_TOKEN": nil,
		"public key":                  {"DISCORD_TOKEN=" + strings.Repeat("0f", 32)},
		"client secret":               {"DISCORD_TOKEN=hunter2-" + strings.Repeat("aZ_9", 6)},
		"application's id":            {"DISCORD_TOKEN=1234567890123456789"},
		"a line break":                {"DISCORD_TOKEN=" + testToken[:40] + "\n" + testToken[40:]},
		"absent":                      {"DISCORD_TOKEN_FILE=" + filepath.Join(t.TempDir(), "absent")},
		"is empty":                    {"DISCORD_TOKEN_FILE=" + writeFile(t, "\n")},
		"not the name of a file":      {"DISCORD_TOKEN_FILE=" + testToken},
		"put it in DISCORD_TOKEN":     {"DISCORD_TOKEN_FILE=Bot " + testToken},
		"different tokens":            {"DISCORD_TOKEN=a.b.c", "DISCORD_TOKEN_FILE=" + writeFile(t, testToken)},
	} {
		t.Run(phrase, func(t *testing.T) {
			_, err := mustLoad(t, "", environ...).Token()
			wantError(t, err, phrase)
		})
	}
}
