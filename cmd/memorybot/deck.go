package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"memorybot/internal/deck"
	"memorybot/internal/ui/i18n"
)

type deckCmd struct {
	File    string `arg:"" help:"Anki's or Quizlet's text export, a CSV file, or lines such as: a = b. Or a built-in deck's name."`
	Columns string `placeholder:"1,3" help:"The columns that hold the faces, if not the first two."`
}

func (c *deckCmd) Run() error {
	pairs, err := openDeck(c.File, c.Columns)
	if err != nil {
		return err
	}
	if _, err := pairs.Fills(); err != nil {
		fmt.Fprintln(os.Stderr, "too small to play:", err)
	}
	_, err = os.Stdout.Write(pairs.Bytes())
	return err
}

// openDeck reads a file, and says on standard error what it left out. Where
// there is no such file, it takes the built-in deck of that name.
func openDeck(name, columns string) (deck.Deck, error) {
	chosen, err := deck.ParseColumns(columns)
	if err != nil {
		return nil, err
	}
	data, err := readStart(name, deck.MaxBytes+1)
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
	pairs, notes, err := deck.Read(data, chosen)
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, note)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return pairs, nil
}

func readStart(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}
