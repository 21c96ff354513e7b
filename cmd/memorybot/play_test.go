package main

import (
	"errors"
	"reflect"
	"testing"

	"github.com/alecthomas/kong"

	"memorybot/game"
	"memorybot/internal/term"
)

func parsePlay(t *testing.T, args ...string) *playCmd {
	t.Helper()
	var cmd playCmd
	if _, err := kong.Must(&cmd).Parse(args); err != nil {
		t.Fatal(err)
	}
	return &cmd
}

func TestPlayFlags(t *testing.T) {
	for want, args := range map[*term.Options][]string{
		{Delay: playDelay}: nil,
		{Size: game.Size{Rows: 5, Cols: 6}, Style: game.Vanish, Faces: game.Symbols, Computer: game.Hard, Deal: "AA", Delay: playDelay}: {
			"--size=5x6", "--style=vanish", "--faces=symbols", "--computer=hard", "--deal=AA",
		},
	} {
		if got, err := parsePlay(t, args...).options(); err != nil || !reflect.DeepEqual(&got, want) {
			t.Errorf("%q gave %+v, %v; want %+v", args, got, err, want)
		}
	}
}

func TestPlayRefusesWhatCannotBeDealt(t *testing.T) {
	for want, args := range map[error][]string{
		game.ErrSize:        {"--size=9x9"},
		game.ErrStyle:       {"--style=modern"},
		game.ErrFaceSet:     {"--faces=cats"},
		game.ErrLevel:       {"--computer=genius"},
		game.ErrTooFewFaces: {"--size=6x6", "--faces=digits"},
		game.ErrDeal:        {"--deal=ABCDEFGHIJKLMNOP"},
	} {
		if err := parsePlay(t, args...).Run(); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", args, err, want)
		}
	}
}
