package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// prompter asks questions on standard error, and reads the answers from
// standard input. Its methods return io.EOF when that ends.
type prompter struct{ lines *bufio.Reader }

func newPrompter() prompter { return prompter{bufio.NewReader(os.Stdin)} }

// confirm asks until it gets a yes or a no. Enter alone gives the default.
func (p prompter) confirm(ctx context.Context, question string, byDefault bool) (bool, error) {
	choices := map[bool]string{true: "[Y/n]", false: "[y/N]"}[byDefault]
	for {
		fmt.Fprintf(os.Stderr, "%s %s ", question, choices)
		answer, err := interruptible(ctx, p.line)
		if err != nil {
			return false, err
		}
		switch strings.ToLower(strings.TrimSpace(answer)) {
		case "":
			return byDefault, nil
		case "y", "yes":
			return true, nil
		case "n", "no":
			return false, nil
		}
	}
}

// secret reads a line, which a terminal does not show.
func (p prompter) secret(ctx context.Context, question string) (string, error) {
	if !isTerminal(os.Stdin) {
		return interruptible(ctx, p.line)
	}
	// Raw mode starts before the question shows, so that no quick paste is echoed.
	fd := int(os.Stdin.Fd())
	state, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(fd, state) }()
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{p.lines, os.Stderr}, "")
	return interruptible(ctx, func() (string, error) {
		text, err := terminal.ReadPassword(question)
		if errors.Is(err, term.ErrPasteIndicator) { // which only says that the line was pasted
			err = nil
		}
		return text, err
	})
}

func (p prompter) line() (string, error) {
	line, err := p.lines.ReadString('\n')
	if line != "" {
		return line, nil // the last line needs no line end
	}
	return "", err
}

// interruptible stops waiting for a read when ctx ends. The read itself goes
// on, so the program must then exit.
func interruptible(ctx context.Context, read func() (string, error)) (string, error) {
	var text string
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return text, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
