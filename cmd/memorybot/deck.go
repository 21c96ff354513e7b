package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/i18n"
)

// readingFlags settle the doubts about a deck's file.
type readingFlags struct {
	Columns   string             `placeholder:"1,3" help:"The columns of the deck's file that hold the faces."`
	Header    deckfile.Answer    `placeholder:"yes|no" help:"Whether its first row names the columns."`
	Numbers   deckfile.Answer    `placeholder:"yes|no" help:"Whether the numbers that begin its lines are part of the faces."`
	Separator deckfile.Separator `placeholder:"TEXT" help:"What parts its faces: any text, or tab, comma, first-comma, semicolon, pipe, equals, colon, dash, hyphen, brackets, space, gap, lines (alternate ones) or none."`
	Lone      deckfile.Lone      `placeholder:"WAY" help:"What to make of a line with one face: itself (a pair with itself), heading, continue (the line above) or skip."`
}

type deckCmd struct {
	File    string       `arg:"" help:"A list, a CSV file, an .xlsx workbook, or an export from Anki or Quizlet. Or a built-in deck's name."`
	Reading readingFlags `embed:""`
}

func (c *deckCmd) Run() error {
	pairs, err := c.Reading.open(c.File)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for _, entry := range pairs {
		fmt.Fprintf(out, "%s\t%s\n", entry.Pair[0], entry.Pair[1])
	}
	return out.Flush()
}

// open reads a file, and reports on it to standard error. Where there is no
// such file, it takes the built-in deck of that name.
func (flags readingFlags) open(name string) (deck.Deck, error) {
	columns, err := deckfile.ParseColumns(flags.Columns)
	if err != nil {
		return nil, err
	}
	data, err := readStart(name, deckfile.MaxBytes+1)
	if builtIn, ok := deck.FindBuiltIn(name); ok && err != nil {
		return builtIn.Deck(string(i18n.English)), nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		var names []string
		for _, builtIn := range deck.BuiltIns() {
			names = append(names, builtIn.Name)
		}
		return nil, fmt.Errorf("there is no file %s, and the built-in decks are: %s", name, strings.Join(names, ", "))
	}
	if err != nil {
		return nil, err
	}
	var reading deckfile.Reading
	source, err := deckfile.Open(context.Background(), data)
	if err == nil {
		reading, err = source.Read(deckfile.Choice{Columns: columns, Header: flags.Header, Numbers: flags.Numbers, Separator: flags.Separator, Lone: flags.Lone})
		reportReading(os.Stderr, reading)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return reading.Deck, nil
}

func readStart(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), most)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, most))
	return data.Bytes(), err
}
