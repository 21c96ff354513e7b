package records_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/storetest"
)

func id[ID ~uint64](n ID) []byte { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

func holds(s storetest.Store, whose records.Key) bool {
	s.T.Helper()
	found, err := records.Holds(s.T.Context(), s.DB, whose)
	s.OK(err)
	return found
}

// annsExport lists her export as "kind server: text".
func annsExport(s storetest.Store) (lines []string) {
	s.T.Helper()
	var export struct {
		Records map[string][]struct {
			Server  records.GuildID `json:"server_id,string"`
			Damaged bool
			Data    note
		}
	}
	data, err := records.Export(s.T.Context(), s.DB, ann)
	s.OK(errors.Join(err, json.Unmarshal(data, &export)))
	for kind, found := range export.Records {
		for _, r := range found {
			if r.Damaged {
				r.Data.Text = "damaged"
			}
			lines = append(lines, fmt.Sprintf("%s %.2x: %s", kind, id(r.Server), r.Data.Text))
		}
	}
	return slices.Sorted(slices.Values(lines))
}

func TestEachWayOfOwningARecordIsFoundExportedAndErased(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		hers := records.Key{User: ann}
		for _, test := range []struct {
			kind   *records.Kind[note]
			key    records.Key
			export string
			stays  bool
		}{
			{diaries, hers, "diaries 0000: a", false},
			{badges, hers, "badges 0000: a", false},
			{badges, records.Key{Guild: home, User: ann}, "badges 1111: a", false},
			{duels, records.Key{Guild: home, User: ann, Other: bob}, "duels 1111: a", false},
			{duels, records.Key{Guild: home, User: bob, Other: ann}, "duels 1111: a", false},
			{friends, records.Key{User: ann, Other: bob}, "friends 0000: a", false},
			{friends, records.Key{User: bob, Other: ann}, "friends 0000: a", false},
			{parties, records.Key{Guild: home, User: ann}, "parties 1111: seen: a", false},
			{parties, records.Key{Guild: home, User: bob}, "parties 1111: seen: a", true},
		} {
			what, value := fmt.Sprint(test.kind, test.key), note{Text: "a"}
			if test.kind == parties {
				value.Guests = []game.Player{ann}
			}
			put(s, test.kind, test.key, value)
			storetest.Expect(t, what+": held of Ann, and of Cyd", []bool{holds(s, hers), holds(s, records.Key{User: cyd})}, []bool{true, false})
			storetest.Expect(t, what+": her export", annsExport(s), []string{test.export})
			s.OK(s.Erase(hers, noon))
			storetest.Expect(t, what+": records with her id", s.Mentions(id(ann)), 0)
			storetest.Expect(t, what+": still held", holds(s, hers), false)
			storetest.Expect(t, what+": anything is left", len(s.Contents()) > 0, test.stays)
		}
	})
}

// A book is exported with its chapter, which is not exported by itself.
var (
	chapters = records.Declare(records.Spec[note]{Name: "chapters", Key: "G{user}", ExportAs: records.LeftOut[note]})
	books    = records.Declare(records.Spec[note]{Name: "books", Key: "H{user}", ExportAs: func(r records.Reader, book records.Record[note]) (json.RawMessage, error) {
		chapter, err := chapters.Get(r, book.Key)
		return fmt.Appendf(nil, `{"text":%q}`, book.Value.Text+chapter.Text), err
	}})
)

func TestARecordCanBeExportedAsPartOfAnother(t *testing.T) {
	s, hers := storetest.New(t), records.Key{User: ann}
	put(s, books, hers, note{Text: "a"})
	put(s, chapters, hers, note{Text: "b"})
	storetest.Expect(t, "her export", annsExport(s), []string{"books 0000: ab"})
	s.FromLater(chapters.Raw(hers))
	_, err := records.Export(t.Context(), s.DB, ann)
	storetest.ExpectFailure(t, err, kv.ErrNewer)
}

func TestErasingTakesOnlyWhatIsThatServersOrThatUsers(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		for _, guild := range []records.GuildID{0, home, away} {
			put(s, mottos, records.Key{Guild: guild}, note{})
			put(s, files, records.Key{Guild: guild, Bytes: "sixteen letters!"}, records.Bytes("text"))
			put(s, parties, records.Key{Guild: guild}, note{Due: 1, Guests: []game.Player{bob}})
			for _, user := range []game.Player{ann, bob} {
				put(s, badges, records.Key{Guild: guild, User: user}, note{})
			}
		}
		put(s, bans, records.Key{Guild: home, User: ann}, note{})
		storetest.ExpectFailure(t, s.Erase(records.Key{}, noon), nil, "0 is not one")

		s.OK(s.Erase(records.Key{Guild: away, User: ann}, noon))
		storetest.Expect(t, "after one server's", annsExport(s), []string{"badges 0000: ", "badges 1111: ", "bans 1111: "})
		s.OK(s.Erase(records.Key{User: ann}, noon))
		storetest.Expect(t, "what stays", annsExport(s), []string{"bans 1111: "})
		storetest.Expect(t, "held of her, and of the server", []bool{holds(s, records.Key{User: ann}), holds(s, records.Key{Guild: home})}, []bool{false, true})

		s.OK(s.Erase(records.Key{Guild: home}, noon))
		storetest.Expect(t, "records with its id", s.Mentions(id(home)), 0)
		storetest.Expect(t, "held of it", holds(s, records.Key{Guild: home}), false)
		s.Overwrite([]byte("Q"), []byte("of no kind"))
		storetest.Expect(t, "census", s.Census(), records.Census{
			Servers: map[records.GuildID]bool{away: true}, Users: map[game.Player]bool{bob: true},
			Records: map[string]int{"mottos": 2, "files": 2, "parties": 2, "badges": 2}, Unknown: 1,
		})
	})
}

func TestErasingReachesPastABatchAndPastDamage(t *testing.T) {
	s := storetest.New(t)
	s.Do(func(w records.Writer) (err error) {
		for guild := range records.GuildID(records.Batch + 1) {
			err = errors.Join(err, badges.Put(w, records.Key{Guild: guild, User: ann}, note{}))
		}
		return errors.Join(err, parties.Put(w, in(1), note{Guests: []game.Player{ann}}))
	})
	s.Spoil(badges.Raw(records.Key{User: ann}))
	s.Overwrite(badges.Raw(records.Key{Guild: 1, User: ann}), nil) // as a backup leaves out what is damaged
	s.Overwrite(parties.Raw(in(1)), nil)
	export := annsExport(s)
	storetest.Expect(t, "the end of her export", export[records.Batch-1:], []string{"badges 0000: damaged"})
	s.OK(s.Erase(records.Key{User: ann}, noon))
	storetest.Expect(t, "what is left", s.Contents(), nil)
}

// staged has kinds that are declared in the reverse of their order, and that each note their turn in a diary.
var staged = func() (kinds []*records.Kind[note]) {
	for i, stage := range []records.Stage{records.Last, records.Late, 0, records.Early} {
		letter := "ZXWV"[i : i+1]
		kinds = append(kinds, records.Declare(records.Spec[note]{
			Name: letter, Key: "g{server}" + letter, Stage: stage,
			Erase: func(w records.Writer, e records.Erasure[note]) error {
				turns, err := diaries.Get(w, records.Key{})
				return errors.Join(err, diaries.Put(w, records.Key{}, note{Text: turns.Text + letter}), kinds[i].Drop(w, e.Records...))
			},
		}))
	}
	return kinds
}()

func TestAnErasureGoesByStagesAndCanBeResumed(t *testing.T) {
	s, key := storetest.New(t), records.Key{Guild: home}
	for _, kind := range staged {
		put(s, kind, key, note{})
	}
	late := s.Value(staged[1].Raw(key))
	s.FromLater(staged[1].Raw(key))
	storetest.ExpectFailure(t, s.Erase(key, noon), kv.ErrNewer)
	storetest.Expect(t, "turns before the failure", find(s, diaries, records.Key{}).Value.Text, "VW")
	s.Overwrite(staged[1].Raw(key), late)
	s.OK(s.Erase(key, noon))
	storetest.Expect(t, "turns", find(s, diaries, records.Key{}).Value.Text, "VWXZ")
}

func TestServersListsEachOnceButNotDirectMessages(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		for _, guild := range []records.GuildID{0, 255, 256, home, math.MaxUint64} {
			put(s, mottos, records.Key{Guild: guild}, note{})
			put(s, badges, records.Key{Guild: guild, User: ann}, note{})
		}
		for _, guild := range []records.GuildID{home, away} {
			put(s, files, records.Key{Guild: guild, Bytes: "sixteen letters!"}, nil)
		}
		s.Spoil(mottos.Raw(records.Key{Guild: 1}))
		servers, err := records.Servers(s.Reader())
		s.OK(err)
		storetest.Expect(t, "servers", servers, []records.GuildID{1, 255, 256, home, away, math.MaxUint64})
	})
}

// BenchmarkServers is the daily walk over 100,000 servers.
func BenchmarkServers(b *testing.B) {
	const count = 100_000
	for name, location := range storetest.Both {
		b.Run(name, func(b *testing.B) {
			s := storetest.Open(b, location(b))
			for first := records.GuildID(1); first <= count; first += 1000 {
				s.Do(func(w records.Writer) (err error) {
					for guild := first; guild < first+1000; guild++ {
						err = errors.Join(err, mottos.Put(w, records.Key{Guild: guild}, note{}))
					}
					return err
				})
			}
			for b.Loop() {
				servers, err := records.Servers(s.Reader())
				s.OK(err)
				storetest.Expect(b, "servers", len(servers), count)
			}
		})
	}
}
