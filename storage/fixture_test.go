package storage_test

import (
	"encoding/binary"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	_ "memorybot/bot" // which declares every kind of record
	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/event"
	"memorybot/internal/event/when"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/practice"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/storetest"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

const (
	home storage.GuildID = 0x1111_2222_3333_4444
	away storage.GuildID = 0x5555_6666_7777_8888
)

var (
	ann = storage.Person{ID: 0x0a1a_2a3a_4a5a_6a7a, Name: "Annabel"}
	bob = storage.Person{ID: 0x0b1b_2b3b_4b5b_6b7b, Name: "Bobbington"}
	cyd = storage.Person{ID: 0x0c1c_2c3c_4c5c_6c7c, Name: "Cydney"}

	square = game.Size{Rows: 4, Cols: 4}
	lounge = records.Key{Guild: home, Channel: 7}
	noon   = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)
)

type fixture struct{ storetest.Store }

func newFixture(t testing.TB) fixture { return fixture{storetest.New(t)} }

func open(t testing.TB, location string) fixture { return fixture{storetest.Open(t, location)} }

func openWith(t testing.TB, location string, options storage.Options) fixture {
	return fixture{storetest.OpenWith(t, location, options)}
}

func openAsTool(t testing.TB, location string) fixture {
	return openWith(t, location, storage.Options{MustExist: true, CopyFolder: t.TempDir()})
}

func onAllBackends(t *testing.T, test func(*testing.T, fixture)) {
	storetest.All.Run(t, func(t *testing.T, store storetest.Store) { test(t, fixture{store}) })
}

func id[ID ~uint64](n ID) []byte { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

func row(who storage.Person, rank, score int) storage.Row {
	return storage.Row{Person: who, Rank: rank, Score: score}
}

func (f fixture) score(guild storage.GuildID, who storage.Person, points int, now time.Time) {
	f.T.Helper()
	f.OK(f.Update(f.T.Context(), storage.RoomID{Guild: guild}, func(tx *storage.Tx) (err error) {
		for range points {
			err = errors.Join(err, tx.AddPoint(guild, who, square, now))
		}
		return err
	}))
}

// timed records a daily board with its time.
func (f fixture) timed(guild storage.GuildID, who storage.Person, overPar int, took time.Duration, now time.Time) {
	f.T.Helper()
	f.Do(func(w records.Writer) error {
		return scores.RecordDaily(w, guild, who, scores.Daily{Day: calendar.DayOf(now), Turns: 16 + overPar, Par: 16, Took: took, At: now})
	})
}

// rows returns the top of home's leaderboard.
func (f fixture) rows(q storage.Query, now time.Time) []storage.Row {
	f.T.Helper()
	page, err := f.Page(f.T.Context(), home, q, "", ann.ID, now)
	f.OK(err)
	return page.Rows
}

func (f fixture) stats(guild storage.GuildID, who storage.Person) scores.Stats {
	f.T.Helper()
	stats, err := scores.StatsOf(f.T.Context(), f.DB, guild, who.ID, noon)
	f.OK(err)
	return stats
}

func (f fixture) invite(guild storage.GuildID, from, to storage.Person) (first bool) {
	f.T.Helper()
	f.Do(func(w records.Writer) (err error) {
		first, err = scores.FirstInvite(w, guild, from.ID, to.ID, noon)
		return err
	})
	return first
}

func (f fixture) room(key records.Key) match.Stored {
	f.T.Helper()
	room, err := match.Records.Get(f.Reader(), key)
	f.OK(err)
	return room
}

func (f fixture) export(who storage.Person) string {
	f.T.Helper()
	export, err := records.Export(f.T.Context(), f.DB, who.ID)
	f.OK(err)
	return string(export)
}

func (f fixture) shelf(guild storage.GuildID, now time.Time) deck.Shelf {
	return deck.Shelf{DB: f.DB, Guild: guild, Limit: deck.DefaultStorage, Now: func() time.Time { return now }}
}

func (f fixture) addDeck(guild storage.GuildID, added deck.Upload, text string) {
	f.T.Helper()
	_, err := f.shelf(guild, noon).Add(f.T.Context(), added, text)
	f.OK(err)
}

func (f fixture) setRecap(guild storage.GuildID, to recap.Recap) {
	f.T.Helper()
	f.OK(recap.Update(f.T.Context(), f.DB, guild, noon, func(r *recap.Recap, _ settings.Server, _ scores.Summary) { *r = to }))
}

// putRaw stores a value of a kind that only a whole game can write.
func (f fixture) putRaw(key []byte, fields map[int]any) {
	f.T.Helper()
	f.Overwrite(key, kv.Seal(key, encode(f.T, fields)))
}

func encode(t testing.TB, fields map[int]any) []byte {
	inOrder, errMode := cbor.CoreDetEncOptions().EncMode()
	payload, err := inOrder.Marshal(fields)
	testkit.Must(t, errors.Join(errMode, err))
	return payload
}

// playEverything leaves records about Ann in several servers. They are those of format 2's fixture.
func (f fixture) playEverything() {
	for _, guild := range []storage.GuildID{0, home} {
		f.score(guild, ann, 2, noon)
		f.score(guild, bob, 1, noon)
		f.invite(guild, ann, cyd)
		f.Do(func(w records.Writer) error {
			_, err := scores.RecordVersus(w, guild, []scores.Standing{{Person: ann, Points: 5, Winner: true}, {Person: bob, Points: 3}}, noon)
			return errors.Join(err,
				scores.RecordSolo(w, guild, ann, scores.Solo{Size: square, Turns: 14, Par: 12}),
				scores.CountGame(w, guild, noon, ann),
				scores.RecordComputer(w, guild, ann, game.Hard, scores.Drew),
				scores.RecordDaily(w, guild, ann, scores.Daily{Day: calendar.DayOf(noon), Turns: 17, Par: 16, Streak: 3, At: noon}))
		})
	}
	f.invite(away, bob, ann) // where she has never played
	f.Do(func(w records.Writer) error {
		due := records.InstantOf(noon)
		return errors.Join(
			settings.Change(w, home, noon, true, func(s *settings.Server) error { s.Timezone = "Europe/Paris"; return nil }),
			match.Records.Put(w, lounge, match.Stored{State: []byte(ann.Name), Due: due, Running: true, Members: []game.Player{ann.ID, bob.ID}}),
			match.Running.Put(w, lounge, struct{}{}),
			match.Records.Put(w, records.Key{User: ann.ID}, match.Stored{State: []byte(ann.Name), Due: due, Members: []game.Player{ann.ID}}))
	})
	f.setRecap(home, homesRecap)
	f.addDeck(home, deck.Upload{ID: 1, Name: "Words", Pairs: 1}, "un\tone\n")
	f.addDeck(home, deck.Upload{ID: 2, Name: "words", Pairs: 1}, "deux\ttwo\n")
	racer := slices.Concat([]byte("g"), id(home), []byte("n"), id(lounge.Channel), id(uint64(5)), id(ann.ID))
	f.putRaw(racer, map[int]any{1: ann.Name, 2: true, 3: 3, 4: 4, 5: 12 * time.Second, 6: 18, 7: 2})
	f.Overwrite(records.OwnerEntry(ann.ID, racer), kv.Seal(records.OwnerEntry(ann.ID, racer), nil))
}

var homesRecap = recap.Recap{
	Channel: 7, Role: 9, Locale: "fr", Done: recap.Dates{Day: 1, Week: 2, Month: 3}, Due: records.InstantOf(noon),
	Claim: recap.Claim{Dates: recap.Dates{Day: 4, Week: 5, Month: 6}, Channel: 7, Since: 8, Tries: 1},
}

// playOn adds what format 2's fixture lacks.
func (f fixture) playOn() {
	f.addDeck(away, deck.Upload{ID: 3, Name: "Draft", Draft: true}, "t-un\none\n")
	f.Do(func(w records.Writer) error {
		return errors.Join(settings.Prefer(w, ann.ID, settings.Words), settings.Prefer(w, bob.ID, settings.Cards),
			settings.Change(w, home, noon, true, func(s *settings.Server) error { s.Set(settings.DisplayName, string(settings.Cards)); return nil }))
	})
	for _, daysAgo := range []int{14, 7, 1, 0} { // Bob stays in the first week, so its winning time is noted
		if f.timed(away, ann, 0, time.Minute, noon.AddDate(0, 0, -daysAgo)); daysAgo == 14 {
			f.timed(away, bob, 0, time.Hour, noon.AddDate(0, 0, -daysAgo))
		}
	}
	f.putRaw(append([]byte("D"), id(ann.ID)...), map[int]any{1: map[int]int{1: int(calendar.DayOf(noon)), 2: 3}})

	edited := deck.Parse("trois\tthree\tNumbers\n")
	edited.Succeed(deck.Parse(misspelt))
	f.addDeck(home, deck.Upload{ID: 4, Name: "Edited", Pairs: 1}, edited.Text())
	_, err := f.library().Own.Add(f.T.Context(), deck.Upload{ID: 5, Name: "Mine", Pairs: 1}, "vier\tfour\n")
	f.OK(err)
	f.practise(practice.Wish{Deck: "Edited", Lesson: deck.LessonOf("Numbers")}, noon.Add(-time.Hour))
	f.practise(practice.Wish{Deck: annsDeck}, noon)

	f.Do(func(w records.Writer) error {
		err := scores.RecordEvent(w, away, scores.Event{Name: "Quiz", Day: calendar.DayOf(noon)}, []scores.Placing{{Person: ann, Gain: 10, Won: true}})
		for i, e := range homesEvents() {
			err = errors.Join(err, event.Records.Put(w, records.Key{Guild: home, ID: uint64(1 + i)}, e))
		}
		return err
	})
	racer := slices.Concat([]byte("g"), id(away), []byte("n"), id(lounge.Channel), id(uint64(6)), id(ann.ID))
	f.putRaw(racer, map[int]any{1: ann.Name, 2: true, 3: 1, 4: 1})
	f.Overwrite(records.OwnerEntry(ann.ID, racer), kv.Seal(records.OwnerEntry(ann.ID, racer), nil))
}

// homesEvents are one that waits, one in the middle of an evening, and one that is paused.
func homesEvents() []event.Event {
	today, now := calendar.DayOf(noon), records.InstantOf(noon)
	running := event.Event{Name: "Quiz", Channel: 7, Starts: when.Starts{First: today, Minute: 14 * 60}, Rounds: 3, Length: time.Minute, Day: today, Due: now}
	running.Tonight.Round, running.Tonight.Break, running.Tonight.Failing = 5, now-2, now-1
	running.Tonight.Claim.Round, running.Tonight.Claim.Since, running.Tonight.Claim.Tries = 6, now, 1
	return []event.Event{
		{
			Name: "Homework", Channel: 8, Parent: 7, Role: 9, Locale: "fr", Starts: when.Starts{First: today - 6, Minute: 14 * 60, Every: when.Week},
			Rounds: 1, Length: event.MaxLength, Size: square, Deck: "Edited", Lesson: deck.LessonOf("Numbers"), Day: today + 1, Due: records.InstantOf(noon.AddDate(0, 0, 1)),
		},
		running,
		{Name: "Brunch", Channel: 7, Starts: when.Starts{First: today - 3, Every: when.Day}, Rounds: 1, Length: time.Hour, Day: today, Unplayed: 3, Problem: event.Forbidden},
	}
}

const misspelt, annsDeck = "trois\ttree\n", cards.OwnMark + " Mine"

// library is the decks that Ann has at home.
func (f fixture) library() library.Library {
	own := f.shelf(0, noon)
	own.User = ann.ID
	return library.Library{Server: f.shelf(home, noon), Own: own, Say: roomtest.Catalogue(f.T).For(i18n.English)}
}

func (f fixture) deal(wish practice.Wish) practice.Deal {
	f.T.Helper()
	dealer := practice.Dealer{Records: f.Reader(), Library: f.library(), Room: match.RoomID{Guild: home, Owner: ann.ID}, Now: noon}
	deal, err := dealer.First(f.T.Context(), wish)
	f.OK(err)
	return deal
}

// practise has Ann answer a deck's only pair. It leaves no sitting, of which package match has the fixture.
func (f fixture) practise(wish practice.Wish, now time.Time) {
	c, deal := &roomtest.Room{T: f.T, DB: f.DB, ID: match.RoomID{Guild: home, Channel: 9, Owner: ann.ID}, Now: now}, f.deal(wish)
	caller := match.Caller{ID: ann.ID, Name: ann.Name, Guild: home}
	c.Do(caller, func(s *match.Step) (match.Answer, error) { return practice.Begin(s, deal) })
	for _, side := range []practice.Side{practice.Prompts, practice.Answers} {
		c.Do(caller, func(s *match.Step) (match.Answer, error) {
			return practice.Choose(s, practice.Choice{At: practice.At{Sitting: c.Shown.ID, Number: 1}, Side: side})
		})
	}
	f.Do(func(w records.Writer) error { return match.Records.Delete(w, c.ID.Key()) })
}
