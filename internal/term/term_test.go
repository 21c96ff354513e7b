package term_test

import (
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"memorybot/game"
	"memorybot/internal/term"
)

// sideBySide is a 3x4 game in which each pair lies side by side.
func sideBySide(style game.Style) term.Options {
	return term.Options{Size: game.Size{Rows: 3, Cols: 4}, Style: style, Deal: "AABBCCDDEEFF"}
}

const everyPair = "00 01\n02 03\n10 11\n12 13\n20 21\n22 23\n"

func play(t *testing.T, options term.Options, input string) string {
	t.Helper()
	var out strings.Builder
	options.In, options.Out = strings.NewReader(input), &out
	if err := term.Play(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func inOrder(t *testing.T, output string, parts ...string) {
	t.Helper()
	rest := output
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, output)
		}
	}
}

// In a transcript, «text» and the line end after it are typed, and the rest is printed.
func TestTranscripts(t *testing.T) {
	typed := regexp.MustCompile(`«(.*)»\n`)
	for _, style := range game.Styles() {
		transcript, err := os.ReadFile("testdata/" + style.String() + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, lineEnd := range []string{"\n", "\r\n"} {
			var input strings.Builder
			for _, match := range typed.FindAllStringSubmatch(string(transcript), -1) {
				input.WriteString(match[1] + lineEnd)
			}
			want := typed.ReplaceAllString(string(transcript), "")
			if diff := cmp.Diff(want, play(t, sideBySide(style), input.String())); diff != "" {
				t.Errorf("%v with %q (-want +got):\n%s", style, lineEnd, diff)
			}
		}
	}
}

func TestTheLastPairWins(t *testing.T) {
	input := "f\n" + strings.ReplaceAll(everyPair, "\n", "\nf\n")
	want := "2 | E | E | F | F\n-----------------\nYou win! You found every pair in 6 moves.\nYour total points: 6\nGoodbye!\n"
	if got := play(t, sideBySide(game.Classic), input); !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
	}
}

func TestVanishEndsBlankAndOffersAnotherGame(t *testing.T) {
	inOrder(t, play(t, sideBySide(game.Vanish), "00 02\n"+everyPair+"maybe\nY\n"+everyPair+"n\n"),
		"2 |   |   | F | F\n", "2 |   |   |   |  \n", "in 7 moves", "par 7. Unlucky misses: 1. Slips: 0.",
		"Play again?", "Please type Y or N.", "0 | X | X | X | X", "in 6 moves", "par 6", "Play again? (Y/N): Goodbye!\n")
}

func TestTheEndOfInputQuitsAtAnyPrompt(t *testing.T) {
	for input, points := range map[string]string{"": "0", "f\n": "0", "f\n0,0\n": "0", "f\n0,0\n0,1": "1"} {
		if got := play(t, sideBySide(game.Classic), input); !strings.HasSuffix(got, ": Your total points: "+points+"\nGoodbye!\n") {
			t.Errorf("after %q:\n%s", input, got)
		}
	}
}

func TestTheComputerTakesItsTurns(t *testing.T) {
	options := sideBySide(game.Vanish)
	options.Computer = game.Perfect
	// The miss shows a card of each pair that is left, so the computer takes both.
	inOrder(t, play(t, options, "00 01\n02 03\n10 11\n12 13\n20 22\n"),
		"You 4, computer 0.", "Cards do not match!", "The computer picks 2,", ": a match.", ": a match.",
		"You 4, computer 2.", "You win, after 7 moves!", "Your total points: 4")
}

func TestOnATerminalAMissIsWiped(t *testing.T) {
	const erase, leave = "\x1b[H\x1b[J", "\x1b[?1049l"
	options := sideBySide(game.Vanish)
	options.Terminal = true
	screens := strings.Split(play(t, options, "0,0\n1,0\n"), erase)
	if len(screens) != 6 {
		t.Fatalf("got screens %q", screens)
	}
	inOrder(t, screens[3], "Cards do not match!", "0 | A | X", "1 | C | X")
	inOrder(t, screens[4], "0 | X | X", "1 | X | X", "Pick first card")
	inOrder(t, screens[5], leave, "Goodbye!")
}

func TestThePlainGameIsTheSameOnATerminal(t *testing.T) {
	const input = "f\n0,0\n1,0\nq\n"
	options := sideBySide(game.Classic)
	piped := play(t, options, input)
	options.Terminal = true
	if diff := cmp.Diff(piped, play(t, options, input)); diff != "" {
		t.Error(diff)
	}
}

func TestAnInterruptQuitsAndRestoresTheScreen(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	var out strings.Builder
	options := sideBySide(game.Vanish)
	options.In, options.Out, options.Terminal = silent, &out, true
	if err := term.Play(ctx, options); err != nil {
		t.Fatal(err)
	}
	inOrder(t, out.String(), "\x1b[?1049h", "\x1b[?1049l", "Goodbye!")
}

func TestBrokenStreamsAreErrors(t *testing.T) {
	broken := errors.New("broken")
	if err := term.Play(t.Context(), term.Options{In: iotest.ErrReader(broken), Out: io.Discard}); !errors.Is(err, broken) {
		t.Errorf("reading: %v", err)
	}
	reader, closed := io.Pipe()
	reader.CloseWithError(broken)
	if err := term.Play(t.Context(), term.Options{In: strings.NewReader("q\n"), Out: closed}); !errors.Is(err, broken) {
		t.Errorf("writing: %v", err)
	}
}
