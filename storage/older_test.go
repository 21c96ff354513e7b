package storage_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/deck"
	"memorybot/internal/match"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/older"
)

// upgraded opens a file that was in an earlier format.
func upgraded(t *testing.T, format int, more ...kv.Pair) fixture {
	path := storetest.File(t)
	writeFormat(t, path, format, more...)
	return open(t, path)
}

func converted(t *testing.T, format int) []kv.Pair { return upgraded(t, format).Contents() }

// format2 is a record as that format stored it. Its key is made of letters and ids.
func format2(payload []byte, parts ...any) kv.Pair {
	var key []byte
	for _, part := range parts {
		if letter, ok := part.(string); ok {
			key = append(key, letter...)
		} else {
			key, _ = binary.Append(key, binary.BigEndian, part)
		}
	}
	return kv.Pair{Key: key, Value: kv.SealAs(2, key, payload)}
}

const firstExcluded, exclusions game.Player = 5000, 1001

// rarities are what format 2's fixture lacks: more exclusions than one transaction
// converts, a role's holder, a private game in play, and a damaged room and contact.
func rarities(t *testing.T) (pairs []kv.Pair) {
	for n := range exclusions {
		pairs = append(pairs, format2(nil, "g", away, "x", firstExcluded+n), format2(nil, "x", firstExcluded+n, away))
	}
	const none, channel = uint64(0), uint64(9)
	pairs = append(pairs,
		format2(encode(t, map[int]any{1: 7, 4: recap.Forbidden, 8: []map[int]any{{1: cyd.ID, 2: 9}}}), "g", away, "e"),
		format2(encode(t, map[int]any{4: true, 5: []game.Player{cyd.ID}}), "g", away, "r", channel, cyd.ID),
		format2(nil, "m", cyd.ID, away, channel, cyd.ID), format2(nil, "a", away, channel, cyd.ID),
		format2(nil, "m", bob.ID, away, channel, none), format2(nil, "c", bob.ID, away, cyd.ID), format2(nil, "l"))
	for _, pair := range []kv.Pair{format2(nil, "g", away, "r", channel, none), format2(nil, "g", away, "c", bob.ID, cyd.ID)} {
		pairs = append(pairs, kv.Pair{Key: pair.Key, Value: []byte("rubbish")})
	}
	return pairs
}

// olderFiles make databases of the earlier formats. Those of package match hold real games.
var olderFiles = map[string]func(t *testing.T, path string){
	"format 1":       func(t *testing.T, path string) { writeFormat(t, path, 1) },
	"format 2":       func(t *testing.T, path string) { writeFormat(t, path, 2, rarities(t)...) },
	"format 1 games": copyOf("../internal/match/testdata/format1.db"),
	"format 2 games": copyOf("../internal/match/testdata/format2.db"),
}

func copyOf(source string) func(*testing.T, string) {
	return func(t *testing.T, path string) { testkit.Must(t, os.WriteFile(path, fileBytes(t, source), 0o600)) }
}

func withEachOlderFile(t *testing.T, test func(t *testing.T, path string)) {
	t.Parallel()
	for name, write := range olderFiles {
		t.Run(name, func(t *testing.T) {
			path := storetest.File(t)
			write(t, path)
			test(t, path)
		})
	}
}

func TestWhatAnEarlierFormatStoredOpensWhole(t *testing.T) {
	t.Parallel()
	played := newFixture(t)
	played.playEverything()
	for format := 1; format < kv.Format; format++ {
		f := upgraded(t, format)
		for _, guild := range []storage.GuildID{0, home} {
			storetest.Expect(t, "Ann's stats", f.stats(guild, ann), played.stats(guild, ann))
			storetest.Expect(t, "Bob's stats", f.stats(guild, bob), played.stats(guild, bob))
		}
		for _, by := range []scores.By{storage.ByPoints, storage.ByRating, storage.ByDaily, storage.ByStreak} {
			storetest.Expect(t, string(by), f.rows(storage.Query{By: by}, noon), played.rows(storage.Query{By: by}, noon))
		}
		server, err := settings.Of(f.Reader(), home)
		f.OK(err)
		storetest.Expect(t, "zone", server.Timezone, "Europe/Paris")
		storetest.Expect(t, "room", f.room(lounge), played.room(lounge))
		storetest.Expect(t, "rooms due early", f.Due(match.Records, noon.Add(-1), 9), nil)
		storetest.Expect(t, "rooms due", f.Due(match.Records, noon, 9), []records.Key{{User: ann.ID}, lounge})

		f.Expire(noon.Add(time.Hour - 1))
		storetest.Expect(t, "a second ping", f.invite(away, bob, ann), false)
		f.Expire(noon.Add(time.Hour))
		storetest.Expect(t, "contacts once the invitations lapse", f.Census().Records["recent_opponents"], 2)
		f.Expire(noon.Add(24 * time.Hour))
		storetest.Expect(t, "contacts a day later", f.Census().Records["recent_opponents"], 0)
	}

	f := upgraded(t, 2)
	storetest.Expect(t, "export", f.export(ann), played.export(ann))
	keys := func(f fixture) (keys []string) {
		for _, pair := range f.Contents() {
			if pair.Key[0] != 'j' && pair.Key[0] != 'Y' { // due times are corrected as they come, and the decks' total when needed
				keys = append(keys, string(pair.Key))
			}
		}
		return keys
	}
	storetest.Expect(t, "keys", keys(f), keys(played))
	got, err := recap.Of(f.Reader(), home)
	f.OK(err)
	want := homesRecap
	want.Due = records.FirstInLine
	storetest.Expect(t, "recap", got, want)
}

func TestWhatIsRareInFormat2IsFoundToo(t *testing.T) {
	t.Parallel()
	f := upgraded(t, 2, rarities(t)...)
	for _, kind := range []string{"recap", "games", "running_games"} {
		storetest.Expect(t, "Cyd's export has "+kind, strings.Contains(f.export(cyd), `"`+kind+`"`), true)
	}
	storetest.Expect(t, "the last exclusion is exported", strings.Contains(f.export(storage.Person{ID: firstExcluded + exclusions - 1}), "excluded"), true)
	storetest.Expect(t, "recaps due, of which one had stopped", f.Due(recap.Records, noon, 9), []records.Key{{Guild: home}, {Guild: away}})
	storetest.Expect(t, "the damaged room is due", f.Due(match.Records, noon.Add(-1), 9), []records.Key{{Guild: away, Channel: 9}})
	f.Expire(noon.Add(24 * time.Hour))
	storetest.Expect(t, "contacts, of which one was damaged", f.Census().Records["recent_opponents"], 0)
}

// The new tables come from new fields alone, so nothing needs converting.
func TestFormat1ScoresCarryOn(t *testing.T) {
	inEachBackend := func(t *testing.T, location string) {
		writeFormat(t, location, 1)
		f, tomorrow, nextWeek := openWith(t, location, storage.Options{CopyFolder: t.TempDir()}), noon.AddDate(0, 0, 1), noon.AddDate(0, 0, 7)
		f.Do(func(w records.Writer) error {
			return scores.RecordDaily(w, home, ann, scores.Daily{Day: calendar.DayOf(tomorrow), Turns: 20, Par: 16, Streak: 1, At: tomorrow})
		})
		summary, err := scores.Summarize(f.Reader(), home, calendar.DayOf(tomorrow))
		f.OK(err)
		storetest.Expect(t, "yesterday", summary.Yesterday, scores.Winners{From: calendar.DayOf(noon), Players: 1, Score: 1, Tied: 1, First: []storage.Person{ann}})
		storetest.Expect(t, "the league", f.rows(storage.Query{By: storage.ByLeague}, tomorrow), []storage.Row{row(ann, 1, 6)})
		f.score(home, ann, 1, nextWeek)
		storetest.Expect(t, "last week's points", f.rows(storage.Query{Period: scores.LastWeek}, nextWeek), []storage.Row{row(ann, 1, 2), row(bob, 2, 1)})
		_, err = scores.SetExcluded(t.Context(), f.DB, home, bob.ID, true)
		f.OK(errors.Join(err, scores.Reset(t.Context(), f.DB, home, ann.ID, noon)))
		storetest.Expect(t, "entries and counts left behind", f.Census().Records["leaderboards"], 0)
	}
	t.Parallel()
	for name, location := range storetest.Both {
		t.Run(name, func(t *testing.T) { inEachBackend(t, location(t)) })
	}
}

func TestTimesChangeNoChampionOfAnEarlierFormat(t *testing.T) {
	t.Parallel()
	today, later := calendar.DayOf(noon), noon.AddDate(1, 0, 0)
	titles := func(f fixture, who storage.Person) scores.Titles {
		stats, err := scores.StatsOf(t.Context(), f.DB, home, who.ID, later)
		f.OK(err)
		return stats.Titles
	}
	summary := func(f fixture, day calendar.Day) scores.Summary {
		s, err := scores.Summarize(f.Reader(), home, day)
		f.OK(err)
		return s
	}
	onlyAnn := func(from calendar.Day, score int) scores.Winners {
		return scores.Winners{From: from, Players: 1, Score: score, Tied: 1, First: []storage.Person{ann}}
	}
	f := upgraded(t, 1)
	storetest.Expect(t, "the day in format 1", summary(f, today+1).Yesterday, onlyAnn(today, 1))
	storetest.Expect(t, "titles from before the league", titles(f, ann), scores.Titles{})

	f = upgraded(t, 2)
	storetest.Expect(t, "the day", summary(f, today+1).Yesterday, onlyAnn(today, 1))
	storetest.Expect(t, "the week", summary(f, today+7).LastWeek, onlyAnn(today.WeekStart(), 9))
	storetest.Expect(t, "the month", summary(f, today+30).LastMonth, onlyAnn(today.MonthStart(), 9))
	storetest.Expect(t, "titles", titles(f, ann), scores.Titles{Weeks: 1, Months: 1})
	for month := 1; month <= 2; month++ { // which makes them final
		f.timed(home, ann, 0, time.Hour, noon.AddDate(0, month, 0))
		f.timed(home, bob, 0, time.Minute, noon.AddDate(0, month, 0))
	}
	storetest.Expect(t, "titles after playing on", titles(f, ann), scores.Titles{Weeks: 1, Months: 1})

	// Format 2 noted the points of a winner who had left the table, and no time.
	for winning, weeks := range map[byte]int{9: 1, 10: 0} {
		f = upgraded(t, 2, format2([]byte{winning}, "g", home, "wW\x00", uint32(today.WeekStart())))
		storetest.Expect(t, fmt.Sprint("weeks won against ", winning), titles(f, ann).Weeks, weeks)
	}
}

func TestAWeekThatSpansTheUpgradeHasNoTime(t *testing.T) {
	f, tomorrow := upgraded(t, 2), noon.AddDate(0, 0, 1)
	f.timed(home, bob, 1, time.Hour, noon)
	f.timed(home, bob, 0, time.Hour, tomorrow)
	f.timed(home, ann, 0, time.Second, tomorrow)
	storetest.Expect(t, "the league", f.rows(storage.Query{By: storage.ByLeague}, tomorrow),
		[]storage.Row{{Person: bob, Rank: 1, Score: 19, Took: 2 * time.Hour}, row(ann, 2, 19)})
}

func TestFormat2DecksCountAndLapse(t *testing.T) {
	f, ctx := upgraded(t, 2), t.Context()
	const current, waiting = "un\tone\n", "deux\ttwo\n"
	probe := f.shelf(away, noon)
	probe.Limit = int64(len(current + waiting))
	_, err := probe.Add(ctx, deck.Upload{ID: 9, Name: "probe"}, "x")
	storetest.ExpectFailure(t, err, deck.ErrNoRoom)
	probe.Limit++
	_, err = probe.Add(ctx, deck.Upload{ID: 9, Name: "probe"}, "x")
	f.OK(err)

	lapses := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC).Add(deck.Wait) // as the fixture's id says
	storetest.Expect(t, "due just before", f.Due(deck.Servers.Slots, lapses.Add(-1), 1), nil)
	f.OK(f.shelf(home, lapses).DropLapsed(ctx, f.Due(deck.Servers.Slots, lapses, 1)[0]))
	storetest.Expect(t, "records with the replacement", f.Mentions([]byte(waiting)), 0)
	upload, pairs, err := f.shelf(home, lapses).Read(ctx, "words")
	f.OK(err)
	storetest.Expect(t, "deck", upload, deck.Upload{ID: 1, Name: "Words", Pairs: 1, Bytes: len(current)})
	storetest.Expect(t, "text", pairs.Text(), current)
}

// roomsOf reads a server's or a user's rooms, and checks that each real game can be read.
func (f fixture) roomsOf(whose records.Key) []records.Record[match.Stored] {
	f.T.Helper()
	rooms, err := match.Records.Of(f.Reader(), whose)
	f.OK(err)
	for _, room := range rooms {
		if string(room.Value.State) != ann.Name {
			_, err := match.Decode(room.Value.State)
			f.OK(err)
		}
	}
	return rooms
}

// takeRolesBack stands in for the calls to Discord that a recap's holders wait for.
func (f fixture) takeRolesBack(guild storage.GuildID) {
	f.OK(recap.Update(f.T.Context(), f.DB, guild, noon, func(r *recap.Recap, _ settings.Server, _ scores.Summary) { r.Holders = nil }))
}

func TestEveryUserOfAnEarlierFormatCanBeErased(t *testing.T) {
	withEachOlderFile(t, func(t *testing.T, path string) {
		f := open(t, path)
		census := f.Census()
		storetest.Expect(t, "keys of no kind", census.Unknown, 0)
		for guild := range census.Servers {
			for _, room := range f.roomsOf(records.Key{Guild: guild}) {
				for _, user := range room.Value.Members {
					census.Users[user] = true
				}
			}
		}
		maps.DeleteFunc(census.Users, func(user game.Player, _ bool) bool { return user-firstExcluded < exclusions }) // which stay
		storetest.Expect(t, "there are at least three", len(census.Users) >= 3, true)
		for user := range census.Users {
			f.roomsOf(records.Key{User: user})
			f.OK(f.Erase(records.Key{User: user}, noon))
		}
		f.takeRolesBack(away)
		for user := range census.Users {
			storetest.Expect(t, fmt.Sprint("records with the id ", user), f.Mentions(id(user)), 0)
		}
		for _, name := range []string{ann.Name, bob.Name, "Ada", "Bea", "Cato"} {
			storetest.Expect(t, "records with the name "+name, f.Mentions([]byte(name)), 0)
		}
	})
}

func TestEveryServerOfAnEarlierFormatCanBeErased(t *testing.T) {
	withEachOlderFile(t, func(t *testing.T, path string) {
		f := open(t, path)
		servers := f.Census().Servers
		storetest.Expect(t, "there are some", len(servers) > 0, true)
		for guild := range servers {
			f.OK(f.Erase(records.Key{Guild: guild}, noon))
			f.takeRolesBack(guild)
			for _, room := range f.roomsOf(records.Key{Guild: guild}) { // which goes once its board is face down
				storetest.Expect(t, "members of a room that is left", room.Value.Members, nil)
				storetest.Expect(t, "it is due", room.Value.Due != 0, true)
				f.Do(func(w records.Writer) error { return match.Records.Delete(w, room.Key) })
			}
			storetest.Expect(t, fmt.Sprint("records with the id ", guild), f.Mentions(id(guild)), 0)
		}
	})
}

// cutOff fails every update after so many.
type cutOff struct {
	kv.DB
	left int
}

func (c *cutOff) Update(ctx context.Context, lock []byte, expected [][]byte, fn func(kv.Writer) error) error {
	if c.left--; c.left < 0 {
		return kv.ErrClosed
	}
	return c.DB.Update(ctx, lock, expected, fn)
}

func TestAConversionThatIsCutOffAnywhereEndsTheSame(t *testing.T) {
	withEachOlderFile(t, func(t *testing.T, source string) {
		ctx, write := t.Context(), copyOf(source)
		whole, sound := storetest.File(t), storage.Verify(ctx, source) == nil
		write(t, whole)
		want := open(t, whole).Contents()
		for updates, done := 0, false; !done; updates++ {
			path, backup := storetest.File(t), storetest.File(t)
			write(t, path)
			db, err := bolt.Open(ctx, path, slog.Default())
			testkit.Must(t, err)
			testkit.Must(t, older.Begin(ctx, db))
			if updates > 0 { // or the format is not yet raised
				_, err = db.StartWriting(ctx)
				testkit.Must(t, err)
				done = older.Convert(ctx, &cutOff{db, updates - 1}) == nil
			}
			testkit.Must(t, db.Close())

			tool := openAsTool(t, path)
			tool.OK(errors.Join(tool.BackupFile(ctx, backup), tool.Close()))
			expectRecords(t, path, want)
			if sound { // a backup leaves damage out
				expectRecords(t, backup, want)
			}
		}
	})
}

func TestAReplicaThatComesLateConvertsNothing(t *testing.T) {
	f := upgraded(t, 2)
	f.Overwrite([]byte("e"), []byte("of a new kind, under an old index's letter"))
	want := f.Contents()
	f.OK(errors.Join(older.Begin(t.Context(), f.DB), older.Convert(t.Context(), f.DB)))
	storetest.Expect(t, "records", f.Contents(), want)
}
