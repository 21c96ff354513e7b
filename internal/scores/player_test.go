package scores

import (
	"encoding/json"
	"testing"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/test/testkit"
)

// FuzzPlayerRecord needs no database, and so tries far more inputs than FuzzStoredRecord can.
func FuzzPlayerRecord(f *testing.F) {
	const today calendar.Day = 20250
	season := seriesRecord{Latest: seasonRecord{From: today.WeekStart(), Points: 9, Took: 1500}}
	for _, seed := range []playerRecord{{}, {
		Name: "Ann", Week: today.WeekStart(), Versus: Tally{Won: 1}, Computer: map[game.Level]Tally{game.Hard: {Drew: 1}},
		Boards: []boardRecord{{Points: 2, Recent: []int{2}}, {Size: 0x44, WeekPoints: 2, Recent: []int{2}}},
		Daily:  dailyRecord{Day: today, Streak: 3, Played: 2, DayBefore: &dayRecord{OverPar: 1}}, League: leagueRecord{9, season, season, 1500},
	}} {
		payload, err := records.Encoding.Marshal(seed)
		testkit.Must(f, err)
		f.Add(payload)
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		var record playerRecord
		if records.Decoding.Unmarshal(payload, &record) != nil {
			return
		}
		record.beginPeriods(today)
		record.board(allSizes).addSolo(Solo{Size: game.Size{Rows: 4, Cols: 4}, PairsLeft: 1})
		(&player{playerRecord: &record}).entries()
		record.stats(today)
		_, err := json.Marshal(record)
		testkit.Must(t, err)
	})
}
