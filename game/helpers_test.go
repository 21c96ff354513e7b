package game_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"memorybot/game"
	"memorybot/internal/test/testkit"
)

const (
	ann game.Player = 900_000_000_000_000_001 + iota
	ben
	cat
)

type tester = testkit.T

// table is a 3x4 game in which each pair lies side by side:
//
//	A A B B
//	C C D D
//	E E F F
//
// Its methods write a card as a two-digit number: 12 is row 1, column 2.
type table struct {
	*game.Game
	t testing.TB
}

func newTable(t testing.TB, style game.Style, seats ...game.Player) table {
	t.Helper()
	g, err := game.FromDeal(game.Rules{Size: game.Size{Rows: 3, Cols: 4}, Style: style, Seats: seats}, "AABBCCDDEEFF")
	must(t, err)
	return table{g, t}
}

func cards(numbers ...int) []game.Card {
	var all []game.Card
	for _, n := range numbers {
		all = append(all, game.Card{Row: n / 10, Col: n % 10})
	}
	return all
}

// play flips the cards one at a time.
func (tb table) play(p game.Player, numbers ...int) {
	tb.t.Helper()
	for _, c := range cards(numbers...) {
		flip(tb.t, tb.Game, p, c)
	}
}

func (tb table) refuse(want error, p game.Player, picks ...game.Card) {
	tb.t.Helper()
	before := save(tb.t, tb.Game)
	_, err := tb.Flip(p, picks...)
	if !errors.Is(err, want) {
		tb.t.Fatalf("Flip(%v) failed with %v, want %v", picks, err, want)
	}
	if !bytes.Equal(save(tb.t, tb.Game), before) {
		tb.t.Fatalf("Flip(%v) was refused, yet changed the game", picks)
	}
}

// shows checks every cell, row by row: '.' is down and '_' gone.
func (tb table) shows(want string) {
	tb.t.Helper()
	var got strings.Builder
	for _, c := range tb.View().Cells {
		got.WriteString(c.Face.String() + map[game.CellState]string{game.Down: ".", game.Gone: "_"}[c.State])
	}
	equal(tb.t, "cells", got.String(), want)
}

func (tb table) ended(why game.Ending, winners ...game.Player) {
	tb.t.Helper()
	v := tb.View()
	equal(tb.t, "ending", v.Ending, why)
	equal(tb.t, "winners", v.Winners, winners)
	equal(tb.t, "draw", v.Draw, len(winners) > 1)
}

func flip(t tester, g *game.Game, p game.Player, picks ...game.Card) game.Outcome {
	t.Helper()
	outcome, err := g.Flip(p, picks...)
	must(t, err)
	return outcome
}

func deal(t tester, rules game.Rules, seed game.Seed) *game.Game {
	t.Helper()
	g, err := game.New(rules, seed)
	must(t, err)
	return g
}

func save(t tester, g *game.Game) []byte {
	t.Helper()
	data, err := g.MarshalBinary()
	must(t, err)
	return data
}

func reload(t tester, g *game.Game) *game.Game {
	t.Helper()
	var loaded game.Game
	must(t, loaded.UnmarshalBinary(save(t, g)))
	return &loaded
}

// peek learns every face, row by row, by flipping the cards of a copy.
func peek(t tester, g *game.Game) []game.Face {
	t.Helper()
	g = reload(t, g)
	var faces []game.Face
	for _, c := range g.View().Cells {
		flip(t, g, ann, c.Card)
		faces = append(faces, g.View().At(c.Card).Face)
		g.Timeout()
	}
	return faces
}

func seed(n int) (s game.Seed) {
	binary.BigEndian.PutUint64(s[:], uint64(n))
	return s
}

var must = testkit.Must

func equal[T any](t tester, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}
