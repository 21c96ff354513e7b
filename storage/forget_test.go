package storage_test

import (
	"fmt"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

func TestAForgottenUserLeavesNoTrace(t *testing.T) {
	onAllBackends(t, func(t *testing.T, f fixture) {
		f.playEverything()
		f.playOn()
		others := records.Key{Guild: home, Channel: 8}
		f.Do(func(w records.Writer) error {
			return match.Records.Put(w, others, match.Stored{Members: []game.Player{bob.ID}})
		})
		traces := [][]byte{id(ann.ID), []byte(ann.Name)}
		for _, trace := range traces {
			storetest.Expect(t, "the search finds her beforehand", f.Mentions(trace) > 0, true)
		}
		f.OK(f.Erase(records.Key{User: ann.ID}, noon))
		for _, trace := range traces {
			storetest.Expect(t, fmt.Sprintf("records with %q", trace), f.Mentions(trace), 0)
		}
		storetest.Expect(t, "who is left", f.rows(storage.Query{}, noon), []storage.Row{row(bob, 1, 1)})
		storetest.Expect(t, "rooms left", f.Census().Records["games"], 1)
		storetest.Expect(t, "the others' room", f.room(others).Members, []game.Player{bob.ID})
	})
}

func TestAForgottenGuildLeavesNoTrace(t *testing.T) {
	onAllBackends(t, func(t *testing.T, f fixture) {
		f.playEverything()
		f.playOn()
		storetest.Expect(t, "the search finds it beforehand", f.Mentions(id(home)) > 0, true)
		f.OK(f.Erase(records.Key{Guild: home}, noon))
		storetest.Expect(t, "records with its id", f.Mentions(id(home)), 0)
		storetest.ExpectFailure(t, f.Erase(records.Key{Guild: 0}, noon), nil, "0 is not one")
		storetest.ExpectFailure(t, scores.Reset(t.Context(), f.DB, 0, game.Nobody, noon), nil, "0 is not one")
		storetest.Expect(t, "points elsewhere", f.stats(0, ann).Points, 2)
	})
}

func TestTheExportKeepsItsFormatAndHoldsOnlyTheUsersOwnData(t *testing.T) {
	onAllBackends(t, func(t *testing.T, f fixture) {
		f.playEverything()
		f.playOn()
		got := f.export(ann)
		for _, other := range []string{bob.Name, fmt.Sprint(uint64(bob.ID)), fmt.Sprint(uint64(cyd.ID))} {
			storetest.Expect(t, "it holds "+other, strings.Contains(got, other), false)
		}
		expectFile(t, "testdata/export.json", got+"\n")
	})
}
