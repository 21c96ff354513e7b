package term

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"memorybot/internal/clock"
)

// A game that wipes its misses runs on the alternate screen, which has no
// scrollback for a miss to hide in.
const (
	enterAlternateScreen = "\x1b[?1049h"
	leaveAlternateScreen = "\x1b[?1049l"
	eraseScreen          = "\x1b[H\x1b[J"
)

// errQuit unwinds a game that the player has left, by choice, by ending the
// input or by interrupting.
var errQuit = errors.New("quit")

type line struct {
	text string
	err  error
}

// console asks and tells. After a failed write it writes nothing more, and the
// next question fails.
type console struct {
	lines     <-chan line
	out       io.Writer
	terminal  bool
	delay     time.Duration
	alternate bool // on the alternate screen
	writeErr  error
}

// readLines reads in the background, since a blocked read cannot be interrupted.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(in)
		for {
			text, err := reader.ReadString('\n')
			if errors.Is(err, io.EOF) && text == "" {
				return
			}
			select {
			case lines <- line{text, err}:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}

func (c *console) print(text string) {
	if c.writeErr != nil {
		return
	}
	if _, err := io.WriteString(c.out, text); err != nil {
		c.writeErr = fmt.Errorf("writing the game: %w", err)
	}
}

func (c *console) say(format string, args ...any) { c.print(fmt.Sprintf(format, args...) + "\n") }

// ask returns the answer trimmed and in lower case.
func (c *console) ask(ctx context.Context, prompt string) (string, error) {
	if c.print(prompt); c.writeErr != nil {
		return "", c.writeErr
	}
	select {
	case answer, open := <-c.lines:
		if answer.err != nil && !errors.Is(answer.err, io.EOF) {
			return "", fmt.Errorf("reading your answer: %w", answer.err)
		}
		if open {
			return strings.ToLower(strings.TrimSpace(strings.TrimPrefix(answer.text, "\ufeff"))), nil
		}
	case <-ctx.Done():
	}
	if c.terminal {
		c.print("\n") // no Enter was echoed
	}
	return "", errQuit
}

// pause gives a person at a terminal time to look.
func (c *console) pause(ctx context.Context) error {
	if c.terminal && clock.Sleep(ctx, c.delay) != nil {
		return errQuit
	}
	return nil
}

func (c *console) enterAlternate() {
	if c.terminal {
		c.alternate = true
		c.print(enterAlternateScreen + eraseScreen)
	}
}

func (c *console) leaveAlternate() {
	if c.alternate {
		c.alternate = false
		c.print(eraseScreen + leaveAlternateScreen)
	}
}

func (c *console) wipe() {
	if c.alternate {
		c.print(eraseScreen)
	}
}
