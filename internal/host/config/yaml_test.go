package config

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func utf16(t *testing.T, order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, bom).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	crlf := strings.ReplaceAll(everyKey, "\n", "\r\n")
	for name, content := range map[string]string{
		"clean":            everyKey,
		"BOM":              "\ufeff" + everyKey,
		"CRLF":             crlf,
		"CR":               strings.ReplaceAll(everyKey, "\n", "\r"),
		"UTF-16 LE":        utf16(t, unicode.LittleEndian, unicode.UseBOM, crlf),
		"UTF-16 BE":        utf16(t, unicode.BigEndian, unicode.UseBOM, everyKey),
		"upper-case keys":  regexp.MustCompile(`(?m)^ *\w+:`).ReplaceAllStringFunc(everyKey, strings.ToUpper),
		"hyphens in keys":  strings.ReplaceAll(everyKey, "_", "-"),
		"quoted id":        strings.Replace(everyKey, "1234567890123456789", `"1234567890123456789"`, 1),
		"curly quotes":     strings.Replace(everyKey, `":8080"`, "“:8080”", 1),
		"dotted key":       strings.Replace(everyKey, "  keep: 3", "backup.keep: 3", 1),
		"block list":       strings.Replace(everyKey, "[0, 3]", "\n    - 0\n    - 3", 1),
		"alias of a value": strings.NewReplacer("[0, 3]", "[0, &n 3]", "keep: 3", "keep: *n").Replace(everyKey),
		"document markers": "---\n" + everyKey + "---\n",
	} {
		t.Run(name, func(t *testing.T) {
			c := mustLoad(t, writeFile(t, content))
			wantSettings(t, everyKeyRead(), c)
			wantToken(t, c)
		})
	}
}

func aliasBomb() string {
	var bomb strings.Builder
	bomb.WriteString("a0: &a0 [x, x]\n")
	for i := range 60 {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return bomb.String()
}

func TestABadFileGivesTheLineAndTheCause(t *testing.T) {
	for _, test := range []struct{ content, phrase string }{
		{"rate_limit: 1\nrevael_delay: 3s", `line 2: unknown key "revael_delay": did you mean reveal_delay?`},
		{"discord:\ntoken: " + testToken, `line 2: unknown key "token": did you mean discord.token? Check the indent`},
		{"dsicord:\n  token: " + testToken, "did you mean discord?"},
		{"```yaml\n" + everyKey + "```", "a pasted line of ```"},
		{strings.Replace(everyKey, "database: ", "database:\u00a0", 1), "an ordinary space"},
		{"colour: red", "config.example.yaml lists the keys"},
		{testToken + ":", "line 1: unknown key (text not shown"},
		{testToken, `line 1: want lines of "key: value"`},
		{"discord:\n  token:" + testToken, "line 2: want lines"},
		{"discord:\n\ttoken: " + testToken, "line 2: found character that cannot start any token: look there and just above for a tab"},
		{"discord:\r\n  guild_id: 1\r\n  \ttoken: " + testToken, "for a tab"},
		{"discord:\n  token: \"" + testToken + "\n", "line 2: found unexpected end of stream"},
		{"discord:\n  token: *" + testToken[:24], "unknown anchor"},
		{"discord:\n  token: [" + testToken + "]", "line 2: discord.token: want a single value"},
		{"rate_limit: 1\n---\ndiscord:\n  token: " + testToken, "line 2: a second document"},
		{"rate_limit: 1\nRate_Limit: 2", "line 2: rate_limit is already set on line 1"},
		{"\nrate_limit: 4.7", `line 2: rate_limit: "4.7" is not a whole number`},
		{`database: "C:\temp\bot.db"`, "single quotes"},
		{"database: caf\xe9.db", "save it as UTF-8"},
		{"\ufeffdatabase: caf\xe9.db", "save it as UTF-8"},
		{utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, everyKey), "save it as UTF-8"},
		{aliasBomb(), `line 1: unknown key "a0"`},
		{"discord: &d\n  shard_ids: &s [*s, *d]", "line 2: discord.shard_ids: want a single value"},
		{"http: &h {}\nlog: *h", "line 2: want lines"},
		{strings.Repeat("#", maxFileSize+1), "larger than 1 MB"},
	} {
		t.Run(test.phrase, func(t *testing.T) {
			_, err := Load(writeFile(t, test.content), ReadEnv(nil, ""))
			wantError(t, err, test.phrase)
			wantError(t, err, "config.yaml")
		})
	}
}

func TestAFolderInPlaceOfTheFileIsNamed(t *testing.T) {
	_, err := Load(t.TempDir(), ReadEnv(nil, ""))
	wantError(t, err, "is a folder")
}

// FuzzConfig splices the token into arbitrary text. Wherever it lands, no
// error shows it, and whatever is accepted is within the documented ranges.
func FuzzConfig(f *testing.F) {
	before, after, _ := strings.Cut(everyKey, testToken)
	f.Add(before, after)
	f.Add("discord: {guild_id: ", "}")
	f.Add(aliasBomb()+"x: *", "\n---\n")
	f.Add("%TAG ! ", "\n---\nlog: &l\n\tlevel: !!binary x")
	f.Fuzz(func(t *testing.T, before, after string) {
		c := defaults()
		if err := c.applyYAML(before + testToken + after); err != nil {
			if strings.Contains(err.Error(), testToken[:24]) || strings.Contains(err.Error(), testToken[32:]) {
				t.Fatalf("the error shows the token: %v", err)
			}
			return
		}
		if c.RevealDelay.Milliseconds() < 100 || c.RevealDelay.Minutes() > 1 ||
			c.TurnTimeout.Seconds() < 1 || c.TurnTimeout.Minutes() > 10 ||
			c.RateLimit < 0 || c.Backup.Keep < 1 || c.Backup.Every <= 0 || c.Database == "" {
			t.Fatalf("accepted:\n%s", printed(t, c))
		}
	})
}
