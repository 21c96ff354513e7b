package zones

import (
	"slices"
	"strings"
	"testing"
	"time"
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
		"GMT+2": "Etc/GMT-2", "utc + 02:00": "Etc/GMT-2", "UTC−10": "Etc/GMT+10", "+0200": "Etc/GMT-2", "GMT+0": "UTC",
		"GMT+5:30": "Asia/Kolkata", "+530": "Asia/Kolkata", "utc+5.5": "Asia/Kolkata", "UTC+5.45": "Asia/Kathmandu",
		"EST": "America/New_York", "pdt": "America/Los_Angeles", "CET": "CET", "Etc/GMT+2": "Etc/GMT+2",
		"IST": "", "UTC+15": "", "UTC+2:10": "",
		"Berlin": "", "Local": "", "": "", "../etc/passwd": "",
	} {
		if got, known := Find(typed); got != want || known != (want != "") {
			t.Errorf("Find(%q) = %q, %t, want %q", typed, got, known, want)
		}
	}
}

func TestSuggestPutsTheLikeliestFirst(t *testing.T) {
	july := time.Date(2026, 7, 1, 12, 0, 0, 0, time.UTC)
	for typed, want := range map[string]Suggestion{
		"utc":       {"UTC", "UTC (12:00)"},
		"rome":      {"Europe/Rome", "Europe/Rome (14:00, UTC+2)"},
		"erli":      {"Europe/Berlin", "Europe/Berlin (14:00, UTC+2)"},
		"new y":     {"America/New_York", "America/New_York (08:00, UTC-4)"},
		"EST":       {"America/New_York", "America/New_York (08:00, UTC-4)"},
		"ist":       {"Asia/Kolkata", "Asia/Kolkata (17:30, UTC+5:30)"},
		"GMT+10":    {"Etc/GMT-10", "UTC+10 (22:00)"},
		"Etc/GMT+2": {"Etc/GMT+2", "UTC-2 (10:00)"},
		"GMT-2:30":  {"America/St_Johns", "America/St_Johns (09:30, UTC-2:30)"},
	} {
		if got := Suggest(typed, july); len(got) == 0 || got[0] != want {
			t.Errorf("Suggest(%q) = %v, want %v first", typed, got, want)
		}
	}
	if got := Suggest("", july); len(got) != 25 {
		t.Errorf("%d suggestions for no text", len(got))
	}
}

func TestEveryShorthandNamesAZone(t *testing.T) {
	for offset, name := range partHours {
		for _, month := range []time.Month{time.January, time.July} {
			if !slices.Contains(placesAt(offset, time.Date(2026, month, 1, 0, 0, 0, 0, time.UTC)), name) {
				t.Errorf("%s is not at %s in %s", name, offset, month)
			}
		}
	}
	for short, places := range abbreviations {
		if slices.ContainsFunc(places, func(name string) bool { return locations()[name] == nil }) {
			t.Errorf("%s leads to %v", short, places)
		}
	}
}
