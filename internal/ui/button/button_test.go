package button

import (
	"errors"
	"math"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/storage"
)

// posted holds ids as they stand in messages already sent. Add to it, and change nothing.
var posted = map[string]ID{
	"1c:zz:2:3": {Kind: Card, Table: 1295, Card: game.Card{Row: 2, Col: 3}},
	"1C:1:3:4":  {Kind: DailyCard, Table: 1, Card: game.Card{Row: 3, Col: 4}},
	"1m:1:3:0":  {Kind: Menu, Table: 1, Card: game.Card{Row: 3}},
	"1q:a":      {Kind: Quit, Table: 10},
	"1Q:a":      {Kind: ConfirmQuit, Table: 10},
	"1k:a":      {Kind: KeepPlaying, Table: 10},
	"1j:a":      {Kind: Join, Table: 10},
	"1l:a":      {Kind: Leave, Table: 10},
	"1b:a":      {Kind: Begin, Table: 10},
	"1y:a":      {Kind: Accept, Table: 10},
	"1n:a":      {Kind: Decline, Table: 10},
	"1s:a":      {Kind: Share, Table: 10},
	"1a:4:5:1:3:4:2:0:0": {Kind: Again, Setup: match.Setup{
		Size: game.Size{Rows: 4, Cols: 5}, Style: game.Vanish, Faces: game.Emoji, Mode: match.Computer, Level: game.Medium,
	}},
	"1a:4:4:0:0:3:0:3w5e11264sgsf:c": {Kind: Again, User: 12, Setup: match.Setup{
		Size: game.Size{Rows: 4, Cols: 4}, Mode: match.Challenge, Opponent: math.MaxUint64,
	}},
	"1<:::0:0:": {Kind: PreviousPage},
	"1>:points:month:6:6:abc": {Kind: NextPage, Cursor: "abc", Query: storage.Query{
		By: storage.ByPoints, Period: storage.ThisMonth, Size: game.Size{Rows: 6, Cols: 6},
	}},
	"1e":   {Kind: Export},
	"1d":   {Kind: Delete},
	"1D":   {Kind: ConfirmDelete},
	"1R:c": {Kind: ConfirmReset, User: 12},
	"1x":   {Kind: Cancel},
}

func TestPostedButtonsKeepTheirMeaning(t *testing.T) {
	for text, want := range posted {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("Parse(%q) = %+v, %v, want %+v", text, got, err, want)
		}
		if got := want.String(); got != text {
			t.Errorf("%+v is written %q, want %q", want, got, text)
		}
	}
}

func TestStrangeIDsAreUnknown(t *testing.T) {
	for _, text := range []string{
		"", "1", "2c:a:0:0", "1?", "1c:a:0", "1c:a:0:0:0", "1c:a:-1:0", "1q:" + strings.Repeat("z", 20),
		"1a:9:9:0:0:0:0:0:0", "1a:4:4:0:0:4:0:0:0", "1a:4:4:74:0:0:0:0:0", "1>:luck::0:0:", "1>:rating:week:0:0:",
	} {
		if id, err := Parse(text); !errors.Is(err, ErrUnknown) {
			t.Errorf("Parse(%q) = %+v, %v", text, id, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range posted {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		id, err := Parse(text)
		if err != nil {
			if !errors.Is(err, ErrUnknown) {
				t.Fatal(err)
			}
			return
		}
		if again, err := Parse(id.String()); err != nil || again != id {
			t.Fatalf("%q reads as %+v, and then as %+v, %v", text, id, again, err)
		}
	})
}
