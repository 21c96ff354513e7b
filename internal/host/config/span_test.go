package config

import (
	"strings"
	"testing"
)

func TestASpanIsReadAsTypedAndPrintedSoThatItReadsBack(t *testing.T) {
	for typed, want := range map[string]string{"90d": "90d", "12 months": "1y", "Never": "never", "off": "never", "1mo": "730h", "1d": "24h"} {
		span := mustLoad(t, writeFile(t, "forget_servers_after: "+typed)).ForgetServersAfter
		if again, err := parseSpan(showSpan(span)); showSpan(span) != want || again != span || err != nil {
			t.Errorf("%s is printed as %s, want %s, and read back as %v, %v", typed, showSpan(span), want, again, err)
		}
	}
}

func TestAMistakenSpanStopsTheBotEvenInADotEnvFile(t *testing.T) {
	for typed, phrase := range map[string]string{"nevr": "or else never", "0": "not a span", "90": "not a span", "6m": "mo or y", "0d": "from 1d", "101y": "to 100y"} {
		_, err := Load("", ReadEnv(nil, writeFile(t, "MEMORY_FORGET_SERVERS_AFTER="+typed)))
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%s: got %v, want %q", typed, err, phrase)
		}
	}
}
