package cards

import (
	"testing"

	"memorybot/game"
	"memorybot/internal/calendar"
)

func TestEachThemeHasItsOwnPictureForEachLetter(t *testing.T) {
	for theme := Theme(0); theme.Known(); theme++ {
		looks := map[string]bool{}
		for letter := game.Face('A'); letter <= 'Z'; letter++ {
			if face := theme.Picture(letter); face.Picture() {
				looks[face.Look()] = true
			}
		}
		if len(looks) != 26 || len(themes[theme]) != 26 {
			t.Errorf("theme %d has %d distinct pictures in %v", theme, len(looks), themes[theme])
		}
	}
}

func TestNoThemeComesTwiceInAWeek(t *testing.T) {
	last := map[Theme]calendar.Day{}
	for day := calendar.Day(20000); day < 20100; day++ {
		theme := ThemeOf(day)
		if !theme.Known() || day-last[theme] < 7 {
			t.Fatalf("%v has theme %d, last seen on %v", day, theme, last[theme])
		}
		last[theme] = day
	}
}
