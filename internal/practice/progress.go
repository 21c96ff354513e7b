package practice

import (
	"encoding/json"
	"maps"
	"slices"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// course is what a member practises.
type course struct {
	Deck   string       `cbor:"1,keyasint" json:"deck"` // a library.Source's name
	Lesson cards.Lesson `cbor:"2,keyasint,omitzero" json:"lesson,omitzero"`
	// Guild is zero for a built-in deck or the member's own, whose progress follows them everywhere.
	Guild records.GuildID `cbor:"3,keyasint,omitempty" json:"-"`
}

func (c course) key(user game.Player) records.Key {
	return records.Key{Guild: c.Guild, Bytes: deck.HashOf(c.Deck), User: user}
}

// learner is a member who has answered in a deck.
type learner struct {
	Deck string       `cbor:"1,keyasint"`
	Name string       `cbor:"2,keyasint,omitempty"` // for the server's report
	Day  calendar.Day `cbor:"3,keyasint"`
	New  int          `cbor:"4,keyasint,omitempty"` // pairs that were begun on that day, since they last asked for more
}

// newADay is how many new pairs a member gets from a deck, until they ask for more.
const newADay = 20

func (l learner) newLeft(today calendar.Day) int {
	if l.Day < today {
		return newADay
	}
	return max(0, newADay-l.New)
}

// bookmark is the course that a member last began among a server's decks, or among all others.
type bookmark struct {
	Course course          `cbor:"1,keyasint" json:"course"`
	At     records.Instant `cbor:"2,keyasint" json:"at"`
	// UsualIn is the server whose default it was, so that its pupils go on to the next week when their teacher does.
	UsualIn records.GuildID `cbor:"3,keyasint,omitempty" json:"default_of_server_id,string,omitempty"`
}

func usualIn(server settings.Server) course {
	return course{Deck: server.Get(settings.DeckName), Lesson: deck.LessonOf(server.Get(settings.LessonName))}
}

var (
	bookmarks = records.Declare(records.Spec[bookmark]{Name: "last_practice", Key: "B{server}{user}"})
	learners  = records.Declare(records.Spec[learner]{Name: "practice", Key: "L{server}{hash}{user}", Lock: bookmarks.LockOf, ExportAs: exportProgress})
	pages     = records.Declare(records.Spec[records.Bytes]{
		Name: "practice_pages", Key: "P{server}{hash}{user}{offset}", Lock: bookmarks.LockOf, ExportAs: records.LeftOut[records.Bytes],
	})
)

// memoriesOf reads all that a member has of a deck, in one round trip.
func memoriesOf(r records.Reader, key records.Key) (map[deck.PairID]memory, error) {
	found, err := pages.Scan(r, pages.Under(key, records.User))
	size := 0
	for _, page := range found {
		size += len(page.Value)
	}
	all := make(map[deck.PairID]memory, size/memorySize)
	for _, page := range found {
		for m := range memoriesIn(page.Value) {
			all[m.id] = m
		}
	}
	return all, err
}

// record stores the caller's answer.
func (c course) record(s *match.Step, id deck.PairID, g grade) error {
	key, today := c.key(s.Caller.ID), s.Settings.Today(s.Now)
	key.Offset = pageOf(id)
	if err := s.Tx.Lock(pages.LockOf(key)); err != nil {
		return err
	}
	who, page, err := records.FindBoth(s.Tx, learners, pages, []records.Key{key})
	if err != nil {
		return err
	}
	l := who[0].Value
	if l.Deck = c.Deck; l.Day < today {
		l.Day, l.New = today, 0
	}
	if c.Guild != 0 {
		l.Name = s.Caller.Name
	}
	err = pages.Replace(s.Tx, page[0], change(page[0].Value, id, func(m memory) memory {
		if !m.seen() {
			l.New++
		}
		return m.answered(g, today)
	}))
	if err != nil || l == who[0].Value {
		return err
	}
	return learners.Replace(s.Tx, who[0], l)
}

// allowMore gives the caller the day's new pairs afresh.
func (c course) allowMore(s *match.Step) error {
	key := c.key(s.Caller.ID)
	l, err := learners.Hold(s.Tx, key)
	if err != nil || l.New == 0 {
		return err
	}
	l.New = 0
	return learners.Put(s.Tx, key, l)
}

func (c course) mark(s *match.Step) error {
	key := c.key(s.Caller.ID)
	if err := s.Tx.Lock(bookmarks.LockOf(key)); err != nil {
		return err
	}
	b := bookmark{Course: c, At: records.InstantOf(s.Now)}
	if usual := usualIn(s.Settings); deck.Fold(usual.Deck) == deck.Fold(c.Deck) && usual.Lesson.Key == c.Lesson.Key {
		b.UsualIn = s.At.Guild
	}
	return bookmarks.Put(s.Tx, key, b)
}

// exportProgress has no faces, since a server's decks are not the member's.
func exportProgress(r records.Reader, record records.Record[learner]) (json.RawMessage, error) {
	type pair struct {
		ID         deck.PairID  `json:"id,string"`
		Last       calendar.Day `json:"last_day"`
		Due        calendar.Day `json:"due"`
		Misses     uint8        `json:"misses"`
		Stability  float32      `json:"stability"`
		Difficulty float32      `json:"difficulty"`
	}
	memories, err := memoriesOf(r, record.Key)
	if err != nil {
		return nil, err
	}
	var pairs []pair
	for _, id := range slices.Sorted(maps.Keys(memories)) {
		m := memories[id]
		pairs = append(pairs, pair{id, m.last, m.dueOn(), m.misses, float32(m.stability), float32(m.difficulty)})
	}
	l := record.Value
	return records.JSON(struct {
		Deck  string       `json:"deck"`
		Name  string       `json:"name,omitempty"`
		Day   calendar.Day `json:"last_day"`
		New   int          `json:"new_that_day"`
		Pairs []pair       `json:"pairs"`
	}{l.Deck, l.Name, l.Day, l.New, pairs})
}
