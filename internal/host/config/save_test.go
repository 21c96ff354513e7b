package config

import (
	"os"
	"strings"
	"testing"

	"memorybot/internal/test/testkit"
)

func TestSavingATokenChangesNothingElse(t *testing.T) {
	example, err := os.ReadFile(examplePath)
	testkit.Must(t, err)
	for _, text := range []string{
		everyKey, string(example), "", "# café\n", "discord:\n", "discord:\n  token:\n", "Discord.Token: old # café\r\nrate_limit: 3\r\n", "{rate_limit: 3}",
	} {
		path := writeFile(t, text)
		testkit.Must(t, os.Chmod(path, 0o644))
		before := mustLoad(t, path)
		testkit.Must(t, Save(path, "a.new.token", ""))
		after := mustLoad(t, path)
		wantSettings(t, before, after)
		saved, err := os.ReadFile(path)
		testkit.Must(t, err)
		if token, _ := after.Token(); token != "a.new.token" || strings.Count(string(saved), "#") < strings.Count(text, "#") {
			t.Errorf("%q became:\n%s", text, saved)
		}
		if info, _ := os.Stat(path); info.Mode() != 0o600 {
			t.Errorf("the mode is %v", info.Mode())
		}
	}
}
