package storage

import (
	"context"
	"errors"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores/rank"
)

// Person is a user, with the name that they go by now. An empty Name leaves
// the stored one as it is.
type Person struct {
	ID   game.Player
	Name string
}

// storedName makes the name valid UTF-8, without which it would not decode.
func (p Person) storedName() string { return strings.ToValidUTF8(p.Name, "\uFFFD") }

// A sizeCode is a board size in one byte. Zero means all sizes together.
type sizeCode uint8

const allSizes sizeCode = 0

func codeOf(size game.Size) sizeCode { return sizeCode(size.Rows<<4 | size.Cols) }
func (c sizeCode) size() game.Size   { return game.Size{Rows: int(c >> 4), Cols: int(c & 0xf)} }

// playerRecord is all that a guild knows of a player. Its size is bounded.
type playerRecord struct {
	Name     string                     `cbor:"1,keyasint,omitempty"`
	Games    int                        `cbor:"2,keyasint,omitempty"`
	Wins     int                        `cbor:"3,keyasint,omitempty"`
	Week     Day                        `cbor:"4,keyasint,omitempty"` // the first day of the last week with a point
	Month    Day                        `cbor:"5,keyasint,omitempty"` // likewise
	Boards   []boardRecord              `cbor:"6,keyasint,omitempty"`
	Gained   int                        `cbor:"7,keyasint,omitempty"` // rating, above firstRating
	Versus   tallyRecord                `cbor:"8,keyasint,omitzero"`
	Computer map[game.Level]tallyRecord `cbor:"9,keyasint,omitempty"`
	Daily    dailyRecord                `cbor:"10,keyasint,omitzero"`
	League   leagueRecord               `cbor:"11,keyasint,omitzero"`
	Counted  Day                        `cbor:"12,keyasint,omitempty"` // the last day whose [Usage] includes the player
	// CountedBefore has a bit for each day before Counted, the nearest lowest, whose Usage includes them too.
	CountedBefore uint8 `cbor:"13,keyasint,omitempty"`
}

// tallyRecord is a stored [Tally].
type tallyRecord struct {
	Won  int `cbor:"1,keyasint,omitempty"`
	Drew int `cbor:"2,keyasint,omitempty"`
	Lost int `cbor:"3,keyasint,omitempty"`
}

// boardRecord holds a player's figures on one size, or on all.
type boardRecord struct {
	Size        sizeCode `cbor:"1,keyasint,omitempty"`
	Points      int      `cbor:"2,keyasint,omitempty"`
	MonthPoints int      `cbor:"3,keyasint,omitempty"`
	WeekPoints  int      `cbor:"4,keyasint,omitempty"`
	Finished    int      `cbor:"5,keyasint,omitempty"` // solo games, as is all below
	Abandoned   int      `cbor:"6,keyasint,omitempty"`
	Best        int      `cbor:"7,keyasint,omitempty"` // turns over par
	Recent      []int    `cbor:"8,keyasint,omitempty"` // turns over par, oldest first

	MonthBeforePoints int `cbor:"9,keyasint,omitempty"`  // in the month just before the player's Month
	WeekBeforePoints  int `cbor:"10,keyasint,omitempty"` // likewise
}

// dailyRecord holds the last daily board that a player finished.
type dailyRecord struct {
	Day        Day `cbor:"1,keyasint,omitempty"`
	OverPar    int `cbor:"2,keyasint,omitempty"`
	Streak     int `cbor:"3,keyasint,omitempty"`
	BestStreak int `cbor:"4,keyasint,omitempty"`
	Played     int `cbor:"5,keyasint,omitempty"`

	Finished  instant    `cbor:"6,keyasint,omitempty"`
	Late      bool       `cbor:"7,keyasint,omitempty"` // finished once Day was over, and so not listed
	DayBefore *dayRecord `cbor:"8,keyasint,omitempty"` // if the player is listed on the day before Day
}

// dayRecord is a listed result on a daily board.
type dayRecord struct {
	OverPar  int     `cbor:"1,keyasint,omitempty"`
	Finished instant `cbor:"2,keyasint,omitempty"`
}

// on returns the result that is listed for a day, or nil.
func (d *dailyRecord) on(day Day) *dayRecord {
	switch {
	case day == d.Day && d.Played > 0 && !d.Late:
		return &dayRecord{d.OverPar, d.Finished}
	case day == d.Day-1:
		return d.DayBefore
	}
	return nil
}

// board returns the figures for a size, adding them if need be. The pointer
// is good until the next call.
func (p *playerRecord) board(size sizeCode) *boardRecord {
	i := slices.IndexFunc(p.Boards, func(b boardRecord) bool { return b.Size == size })
	if i < 0 {
		i = len(p.Boards)
		p.Boards = append(p.Boards, boardRecord{Size: size})
	}
	return &p.Boards[i]
}

func (p *playerRecord) rating() int { return firstRating + p.Gained }

// A player is a record, with what else decides where it is listed.
type player struct {
	playerRecord
	id       game.Player
	found    condition
	excluded bool
}

// loadPlayers reads players in one round trip. A damaged record reads as empty.
func loadPlayers(r kv.Reader, guild GuildID, users ...game.Player) ([]player, error) {
	keys := make([][]byte, 0, 2*len(users))
	for _, user := range users {
		keys = append(keys, playerKey(guild, user), excludedKey(guild, user))
	}
	values, err := r.Get(keys...)
	if err != nil {
		return nil, err
	}
	players := make([]player, len(users))
	for i, user := range users {
		p := &players[i]
		p.id, p.excluded = user, values[2*i+1] != nil
		if p.playerRecord, p.found, err = decode[playerRecord](keys[2*i], values[2*i]); err != nil {
			return nil, err
		}
	}
	return players, nil
}

func loadPlayer(r kv.Reader, guild GuildID, user game.Player) (player, error) {
	players, err := loadPlayers(r, guild, user)
	if err != nil {
		return player{}, err
	}
	return players[0], nil
}

// An openPlayer is a player being changed, with the places that they had on
// the leaderboards.
type openPlayer struct {
	player
	listed []rank.Entry
}

// lockScores locks in order of id, so that two games cannot deadlock.
func lockScores(w kv.Writer, guild GuildID, users ...game.Player) error {
	if guild != 0 {
		return w.Lock(scoresLock(guild, 0))
	}
	for _, user := range slices.Sorted(slices.Values(users)) {
		if err := w.Lock(scoresLock(guild, user)); err != nil {
			return err
		}
	}
	return nil
}

// openPlayers locks and reads records. A damaged one starts afresh.
func openPlayers(w kv.Writer, guild GuildID, users ...game.Player) ([]openPlayer, error) {
	if err := lockScores(w, guild, users...); err != nil {
		return nil, err
	}
	loaded, err := loadPlayers(w, guild, users...)
	if err != nil {
		return nil, err
	}
	players := make([]openPlayer, len(users))
	for i, user := range users {
		p := &players[i]
		p.player = loaded[i]
		if p.found != damaged {
			p.listed = p.entries()
		} else if p.listed, err = tablesOf(guild).Search(w, uint64(user)); err != nil {
			return nil, err
		}
	}
	return players, nil
}

// changePlayers is the one way in which scores change: it hands change the
// people's records, in order, then saves them and updates the leaderboards.
func changePlayers(w kv.Writer, guild GuildID, people []Person, change func([]openPlayer) error) error {
	users := make([]game.Player, len(people))
	for i, person := range people {
		if person.ID == game.Computer || slices.Contains(users[:i], person.ID) {
			return errBadPlayers
		}
		users[i] = person.ID
	}
	players, err := openPlayers(w, guild, users...)
	if err != nil {
		return err
	}
	if err := change(players); err != nil {
		return err
	}
	var before, after []rank.Entry
	for i, p := range players {
		if people[i].Name != "" {
			p.Name = people[i].storedName()
		}
		if p.found != intact {
			mark(w, guildsOfKey(p.id, guild))
		}
		if err := save(w, playerKey(guild, p.id), &p.playerRecord); err != nil {
			return err
		}
		before, after = append(before, p.listed...), append(after, p.entries()...)
	}
	return relist(w, guild, before, after)
}

// relist replaces entries on a server's leaderboards. Direct messages have none.
func relist(w kv.Writer, guild GuildID, before, after []rank.Entry) error {
	if guild == 0 {
		return nil
	}
	if err := tablesOf(guild).Replace(w, before, after); err != nil {
		return err
	}
	return dropWinningScores(w, guild, before, after)
}

func changePlayer(w kv.Writer, guild GuildID, who Person, change func(*playerRecord)) error {
	return changePlayers(w, guild, []Person{who}, func(players []openPlayer) error {
		change(&players[0].playerRecord)
		return nil
	})
}

// nameRecord decodes the name alone from a playerRecord.
type nameRecord struct {
	Name string `cbor:"1,keyasint"`
}

func renamed(r kv.Reader, guild GuildID, who Person) (bool, error) {
	record, found, err := load[nameRecord](r, playerKey(guild, who.ID))
	if found == newer {
		return false, nil
	}
	return found == intact && who.Name != "" && record.Name != who.storedName(), err
}

func rename(w kv.Writer, guild GuildID, who Person) error {
	players, err := openPlayers(w, guild, who.ID)
	if errors.Is(err, ErrNewer) {
		return nil // a stale name is no reason to refuse a move
	}
	if err != nil || players[0].found != intact {
		return err
	}
	players[0].Name = who.storedName()
	return save(w, playerKey(guild, who.ID), &players[0].playerRecord)
}

// RefreshName stores a person's new name, if they have a record. Everything
// that records a score does so too.
func (tx *Tx) RefreshName(guild GuildID, who Person) error {
	if stale, err := renamed(tx.w, guild, who); err != nil || !stale {
		return err
	}
	return rename(tx.w, guild, who)
}

// RefreshName is like [Tx.RefreshName], and waits for writers only if the name
// has changed.
func (s *Store) RefreshName(ctx context.Context, guild GuildID, who Person) error {
	stale, err := view(ctx, s, func(r kv.Reader) (bool, error) { return renamed(r, guild, who) })
	if err != nil || !stale {
		return err
	}
	return s.db.Update(ctx, scoresLock(guild, who.ID), nil, func(w kv.Writer) error { return rename(w, guild, who) })
}
