package game_test

import (
	"fmt"
	"log"

	"memorybot/game"
)

func Example() {
	g, err := game.FromDeal(game.Rules{Size: game.Size{Rows: 3, Cols: 4}}, "ABCDEFFEDCBA")
	if err != nil {
		log.Fatal(err)
	}
	const player = 42
	outcome, err := g.Flip(player, game.Card{Row: 0, Col: 1}, game.Card{Row: 2, Col: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("match:", outcome == game.Match)
	fmt.Print(g.View().Board())
	// Output:
	// match: true
	//     0   1   2   3
	// 0 | $ | B | $ | $
	// -----------------
	// 1 | $ | $ | $ | $
	// -----------------
	// 2 | $ | $ | B | $
	// -----------------
}

func ExampleLevel_Choose() {
	g, err := game.New(game.Rules{Seats: []game.Player{game.Computer}}, game.Seed{1})
	if err != nil {
		log.Fatal(err)
	}
	for !g.Over() {
		card, _ := game.Perfect.Choose(g.Knowledge(), game.Seed{2})
		if _, err := g.Flip(game.Computer, card); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.View().Points(game.Computer), "pairs")
	// Output: 8 pairs
}
