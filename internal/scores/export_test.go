package scores

import (
	"maps"
	"slices"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores/rank"
)

var (
	ErrBadPlayers = errBadPlayers
	TablesOf      = tablesOf
)

func PlayerKey(guild records.GuildID, user game.Player) []byte {
	return playerRecords.Raw(records.Key{Guild: guild, User: user})
}

func CursorAfter(e rank.Entry) Cursor { return cursorAt(cursorAfter, e) }

// Crowd gives many players their points at once, where a million would take billions of moves.
func Crowd(w records.Writer, guild records.GuildID, points map[Person]int) error {
	people := slices.Collect(maps.Keys(points))
	return changePlayers(w, guild, people, func(players []player) error {
		for i, p := range players {
			p.board(allSizes).Points = points[people[i]]
		}
		return nil
	})
}
