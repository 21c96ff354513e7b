package records_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/storetest"
)

func TestKeysAreLaidOutAsDeclaredAndReadBack(t *testing.T) {
	all := records.Key{Guild: 1, Channel: 2, User: 3, Other: 4, ID: 5, Offset: 6, Bytes: "sixteen letters!"}
	for got, want := range map[string]string{
		string(mottos.Raw(all)):  "g[1]A",
		string(diaries.Raw(all)): "B[3][5]",
		string(duels.Raw(all)):   "g[1]D[3][4]",
		string(parties.Raw(all)): "g[1]E[2][3]",
		string(files.Raw(all)):   "E[1]sixteen letters![6]",
	} {
		for n := range 7 {
			want = strings.ReplaceAll(want, fmt.Sprintf("[%d]", n), "\x00\x00\x00\x00\x00\x00\x00"+string(rune(n)))
		}
		storetest.Expect(t, "key", got, want)
	}

	s := storetest.New(t)
	first, second := records.Key{Guild: 1, Bytes: all.Bytes, Offset: 255}, records.Key{Guild: 1, Bytes: all.Bytes, Offset: 256}
	for _, key := range []records.Key{second, {Guild: 2, Bytes: all.Bytes}, first} {
		put(s, files, key, records.Bytes("text"))
	}
	found, err := files.Scan(s.Reader(), files.Under(first, records.Server))
	s.OK(err)
	storetest.Expect(t, "records of one server", len(found), 2)
	storetest.Expect(t, "keys, in order of number", []records.Key{found[0].Key, found[1].Key}, []records.Key{first, second})
	storetest.Expect(t, "stored as it is", s.Value(files.Raw(first)), kv.Seal(files.Raw(first), []byte("text")))
}

func TestAKindThatCouldBeMisreadIsRefused(t *testing.T) {
	for want, spec := range map[string]records.Spec[note]{
		"the name mottos":           {Name: "mottos", Key: "Q"},
		"the letter of B{server}":   {Key: "B{server}"},
		"the letter of g{server}A":  {Key: "g{server}A{user}"},
		"the key i{user}":           {Key: "i{user}"},
		"the key g{user}":           {Key: "g{user}"},
		"the key Q{user}{server}":   {Key: "Q{user}{server}"},
		"the key Q{rest}{id}":       {Key: "Q{rest}{id}"},
		"the key Q{player}":         {Key: "Q{player}"},
		"so needs Erase and Export": {Key: "Q", Mentions: func(n note) []game.Player { return n.Guests }},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %q", got, want)
				}
			}()
			records.Declare(spec)
		}()
	}
}

func TestAWalkSeesEachRecordOnce(t *testing.T) {
	s := storetest.New(t)
	var want, got []game.Player
	for user := range game.Player(2 * records.Batch) {
		want = append(want, user+1)
	}
	s.Do(func(w records.Writer) (err error) {
		for _, user := range want {
			err = errors.Join(err, diaries.Put(w, records.Key{User: user}, note{}))
		}
		return err
	})
	s.OK(diaries.Walk(s.Reader(), diaries.All(), func(found []records.Record[note]) error {
		got = append(got, records.Users(found)...)
		return nil
	}))
	storetest.Expect(t, "users", got, want)
}

func TestAFailedUpdateKeepsNothing(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		refused := errors.New("refused")
		err := parties.Update(t.Context(), s.DB, in(1), func(w records.Writer) error {
			return errors.Join(parties.Put(w, in(1), dueAt(noon)), badges.Put(w, records.Key{User: ann}, note{}), refused)
		})
		storetest.ExpectFailure(t, err, refused)
		storetest.Expect(t, "what is stored", s.Contents(), nil)
	})
}

func TestFindAllReadsInOrderAndSeesItsOwnTransaction(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		stored, missing, broken, own := in(1), in(2), in(3), in(4)
		put(s, parties, stored, note{Text: "stored"})
		flipped := kv.Seal(parties.Raw(broken), []byte{0xa1, 1, 0x61, 'a'})
		flipped[len(flipped)-1] ^= 1
		s.Overwrite(parties.Raw(broken), flipped)
		var found []records.Record[note]
		s.Do(func(w records.Writer) (err error) {
			if err = parties.Put(w, own, note{Text: "own"}); err == nil {
				found, err = parties.FindAll(w, missing, stored, broken, own, stored)
			}
			return err
		})
		var got []string
		for _, record := range found {
			got = append(got, fmt.Sprintf("%t %t %s", record.Found, record.Damaged, record.Value.Text))
		}
		storetest.Expect(t, "found, damaged and text", got, []string{"false false ", "true false stored", "true true ", "true false own", "true false stored"})
	})
}

// laterReleases are the ways in which one can write a record.
var laterReleases = map[string]func(key []byte) []byte{
	"a later format":   func(key []byte) []byte { return kv.SealAs(kv.Format+1, key, []byte{0xa0}) },
	"an unknown field": func(key []byte) []byte { return kv.Seal(key, []byte{0xa1, 9, 1}) },
}

func TestWhatANewerReleaseWroteIsLeftAlone(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		ctx, r, later := t.Context(), s.Reader(), in(1)
		for name, write := range laterReleases {
			for _, key := range []records.Key{later, in(2)} {
				put(s, parties, key, note{Due: records.InstantOf(noon), Guests: []game.Player{ann}})
			}
			written := write(parties.Raw(later))
			s.Overwrite(parties.Raw(later), written)

			_, errGet := parties.Get(r, later)
			_, errScan := parties.Scan(r, parties.Under(later, records.Server))
			_, errExport := records.Export(ctx, s.DB, ann)
			for _, err := range []error{
				errGet, errScan, errExport,
				s.Try(func(w records.Writer) error { return parties.Put(w, later, note{}) }),
				s.Try(func(w records.Writer) error { return parties.Delete(w, later) }),
				parties.Change(ctx, s.DB, later, func(*note) {}),
				s.Erase(records.Key{User: ann}, noon), s.Erase(records.Key{Guild: home}, noon),
			} {
				storetest.ExpectFailure(t, err, kv.ErrNewer)
			}
			storetest.Expect(t, name+": due", s.Due(parties, noon, 1), []records.Key{in(2)})
			storetest.Expect(t, name+": the record", s.Value(parties.Raw(later)), written)
			s.Overwrite(parties.Raw(later), nil)
		}
	})
}

func TestEveryoneGetsTheSameSecret(t *testing.T) {
	secretOf := func(s storetest.Store, lock int) (secret [32]byte, err error) {
		err = s.DB.Update(s.T.Context(), []byte{byte(lock)}, nil, func(w records.Writer) (err error) {
			secret, err = records.Secret(w)
			return err
		})
		return secret, err
	}
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		secrets := make([][32]byte, 8)
		var group errgroup.Group
		for i := range secrets {
			group.Go(func() (err error) {
				secrets[i], err = secretOf(s, i)
				return err
			})
		}
		s.OK(group.Wait())
		storetest.Expect(t, "different secrets", len(slices.Compact(secrets)), 1)
		other, err := secretOf(storetest.New(t), 0)
		s.OK(err)
		storetest.Expect(t, "another database has the same", other == secrets[0], false)
	})
}

func TestATraceIsNobodysAndLastsUntilItsLatestTime(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		trace := records.Trace[string](diaries.Raw(records.Key{User: ann}))
		check := func(when string, trace records.Trace[string], want string) {
			t.Helper()
			got, err := trace.Find(s.Reader())
			s.OK(err)
			storetest.Expect(t, when, got, want)
		}
		check("before there is a secret", trace, "")
		for _, hours := range []time.Duration{1, 3, 2} {
			s.Do(func(w records.Writer) error { return trace.Leave(w, fmt.Sprint(int(hours)), noon.Add(hours*time.Hour)) })
		}
		storetest.Expect(t, "records with her id", s.Mentions(id(ann)), 0)
		check("another's", diaries.Raw(records.Key{User: bob}), "")
		s.OK(s.Erase(records.Key{User: ann}, noon))
		s.Expire(noon.Add(3*time.Hour - 1))
		check("just before the end", trace, "3")
		s.Expire(noon.Add(3 * time.Hour))
		check("at the end", trace, "")
		storetest.Expect(t, "records but the secret", len(s.Contents())-1, 0)
	})
}
