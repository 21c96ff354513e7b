package scores

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores/rank"
	"memorybot/internal/settings"
)

const pageSize = 10

// Cursor is a place in a leaderboard, in at most 33 letters and digits. The
// empty Cursor is the top.
type Cursor string

// ErrBadCursor means that a Cursor is not one that [ReadPage] gave out.
var ErrBadCursor = errors.New("not a place in a leaderboard")

const (
	cursorAfter  = 'a'
	cursorBefore = 'b'
)

func cursorAt(direction byte, e rank.Entry) Cursor {
	place := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(nil, uint32(e.Value)), e.ID)
	if e.Tie != 0 {
		place = binary.BigEndian.AppendUint32(place, uint32(e.Tie))
	}
	return Cursor(hex.AppendEncode([]byte{direction}, place))
}

func (c Cursor) parse(t rank.Table) (direction byte, from rank.Entry, err error) {
	if c == "" || c[0] != cursorAfter && c[0] != cursorBefore {
		return 0, from, ErrBadCursor
	}
	place, err := hex.DecodeString(string(c[1:]))
	if err != nil || len(place) != 4+8 && len(place) != 4+8+4 {
		return 0, from, ErrBadCursor
	}
	from = rank.Entry{Table: t, Value: int32(binary.BigEndian.Uint32(place)), ID: binary.BigEndian.Uint64(place[4:])}
	if tie := place[4+8:]; len(tie) > 0 {
		from.Tie = rank.Tie(binary.BigEndian.Uint32(tie))
	}
	return c[0], from, nil
}

// Row is one player on a leaderboard.
type Row struct {
	Person               // with the last name seen, which may be empty
	Rank   int           // ties share one: 1, 1, 3
	Score  int           // see [By]
	Took   time.Duration // where that breaks a tie, and is known
}

// Page is up to ten rows of a leaderboard.
type Page struct {
	Rows           []Row
	Own            Row    // the caller's; its Rank is 0 if they are not listed
	Total          int    // players on the whole leaderboard
	Previous, Next Cursor // empty where there is no such page
}

// ReadPage reads a leaderboard at a cursor, in time logarithmic in its length. A
// cursor that the players have since moved away from gives the top. In guild 0
// the caller is the only player. An invalid query fails as [Query.Validate] does.
func ReadPage(ctx context.Context, db records.DB, guild records.GuildID, q Query, at Cursor, caller game.Player, now time.Time) (Page, error) {
	if err := q.Validate(); err != nil {
		return Page{}, err
	}
	return records.View(ctx, db, func(r records.Reader) (Page, error) {
		today, err := settings.Today(r, guild, now)
		if err != nil {
			return Page{}, err
		}
		record, err := loadPlayer(r, guild, caller)
		if err != nil {
			return Page{}, err
		}
		t := q.table(today)
		own := slices.DeleteFunc(record.entries(), func(e rank.Entry) bool { return e.Table != t.name() })
		switch {
		case guild != 0:
			return readPage(r, guild, t, at, own)
		case len(own) == 0:
			return Page{}, nil
		}
		row := Row{Person{caller, record.Name}, 1, int(t.order(own[0].Value)), durationOf(own[0].Tie)}
		return Page{Rows: []Row{row}, Own: row, Total: 1}, nil
	})
}

// readPage reads a server's page. own holds the caller's entry, if any.
func readPage(r records.Reader, guild records.GuildID, t table, at Cursor, own []rank.Entry) (Page, error) {
	w, err := readWindow(r, tablesOf(guild), t.name(), at)
	if err != nil || len(w.entries) == 0 {
		return Page{}, err
	}
	entries := slices.Concat(w.entries, own)
	ranks, total, err := tablesOf(guild).Ranks(r, t.name(), entries)
	if err != nil {
		return Page{}, err
	}
	found, err := playerRecords.FindAll(r, keysOf(guild, usersOf(entries))...)
	if err != nil {
		return Page{}, err
	}
	rows := make([]Row, len(entries))
	for i, e := range entries {
		rows[i] = Row{Person{game.Player(e.ID), found[i].Value.Name}, ranks[i], int(t.order(e.Value)), durationOf(e.Tie)}
	}
	last := len(w.entries) - 1
	page := Page{Rows: rows[:last+1], Total: total}
	if len(own) > 0 {
		page.Own = rows[last+1]
	}
	if w.moreBefore {
		page.Previous = cursorAt(cursorBefore, w.entries[0])
	}
	if w.moreAfter {
		page.Next = cursorAt(cursorAfter, w.entries[last])
	}
	return page, nil
}

func usersOf(entries []rank.Entry) (users []game.Player) {
	for _, e := range entries {
		users = append(users, game.Player(e.ID))
	}
	return users
}

// A window is the entries of one page.
type window struct {
	entries               []rank.Entry
	moreBefore, moreAfter bool
}

// readWindow reads one entry more than it keeps, to learn whether there are more.
func readWindow(r records.Reader, index rank.Index, t rank.Table, at Cursor) (window, error) {
	forward := func(entries []rank.Entry, moreBefore bool) window {
		return window{entries[:min(len(entries), pageSize)], moreBefore, len(entries) > pageSize}
	}
	if at != "" {
		direction, from, err := at.parse(t)
		if err != nil {
			return window{}, err
		}
		if direction == cursorAfter {
			if entries, err := index.After(r, from, pageSize+1); err != nil || len(entries) > 0 {
				return forward(entries, true), err
			}
		} else if entries, err := index.Before(r, from, pageSize+1); err != nil || len(entries) > pageSize {
			return window{keepLast(entries, pageSize), true, true}, err
		}
	}
	entries, err := index.Top(r, t, pageSize+1)
	return forward(entries, false), err
}
