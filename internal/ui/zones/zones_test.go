package zones

import (
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func TestEveryListedZoneLoads(t *testing.T) {
	for name := range strings.FieldsSeq(names) {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
	}
}

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"europe/BERLIN": "Europe/Berlin", "america/new  york": "America/New_York", "utc": "UTC",
		"Berlin": "", "Local": "", "": "", "../etc/passwd": "",
	} {
		if got, known := Find(typed); got != want || known != (want != "") {
			t.Errorf("Find(%q) = %q, %t, want %q", typed, got, known, want)
		}
	}
}

func TestSuggestPutsTheLikeliestFirst(t *testing.T) {
	for typed, want := range map[string]string{"utc": "UTC", "rome": "Europe/Rome", "new y": "America/New_York"} {
		if got := Suggest(typed); len(got) == 0 || got[0] != want {
			t.Errorf("Suggest(%q) = %v, want %s first", typed, got, want)
		}
	}
	if got := Suggest("erli"); !slices.Contains(got, "Europe/Berlin") {
		t.Errorf("the middle of a name gives %v", got)
	}
}
