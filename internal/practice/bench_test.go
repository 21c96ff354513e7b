package practice

import (
	"fmt"
	"testing"

	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

// BenchmarkPress times the press that completes a pair, with its commit to a file.
func BenchmarkPress(b *testing.B) {
	for _, size := range []int{20, deck.MaxPairs} {
		b.Run(fmt.Sprint(size, " pairs"), func(b *testing.B) {
			ada, words := roomtest.Ada, course{Deck: "Words", Guild: roomtest.Guild}
			room := roomtest.New(b).In(match.RoomID{Guild: ada.Guild, Channel: 1, Owner: ada.ID})
			var ids []deck.PairID
			var seen [pagesToADeck]records.Bytes
			for i := range size {
				id := deck.Entry{Pair: cards.Pair{cards.Face(fmt.Sprint(i)), "answer"}}.ID()
				ids, seen[pageOf(id)] = append(ids, id), memory{id: id}.answered(right, calendar.DayOf(room.Now)-2).appendTo(seen[pageOf(id)])
			}
			for i, page := range seen {
				key := words.key(ada.ID)
				if key.Offset = uint64(i); page != nil {
					testkit.Must(b, pages.Change(b.Context(), room.DB, key, func(stored *records.Bytes) { *stored = page }))
				}
			}

			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				b.StopTimer()
				row := n % promptsToABoard
				if row == 0 {
					deal := Deal{Course: words, Board: board{Answers: [rows]cards.Face{"a", "b", "c", "d", "e"}}}
					for i := range promptsToABoard {
						deal.Board.Prompts = append(deal.Board.Prompts, prompt{ID: ids[(n+i)%size], Face: "prompt", Answer: i})
					}
					room.Do(ada, func(s *match.Step) (match.Answer, error) { return Begin(s, deal) })
				}
				press := func(side Side) match.Move {
					return func(s *match.Step) (match.Answer, error) {
						return Choose(s, Choice{At{room.Shown.ID, 1 + n/promptsToABoard}, side, row})
					}
				}
				room.Try(ada, press(Prompts))
				b.StartTimer()
				room.Try(ada, press(Answers))
			}
			stored, err := memoriesOf(room.Reader(), words.key(ada.ID))
			testkit.Must(b, err)
			roomtest.Expect(b, "the pairs with progress", len(stored), size)
			roomtest.Expect(b, "the day of the first answer", stored[ids[0]].last, calendar.DayOf(room.Now))
		})
	}
}
