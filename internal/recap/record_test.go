package recap_test

import (
	"bytes"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
)

const (
	home, away records.GuildID = 1, 2
	ann, bob   game.Player     = 10, 11
)

var noon = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)

// setUp gives Ann a point in a server, and stores its recap.
func setUp(s storetest.Store, guild records.GuildID, due time.Time, holders ...recap.Holder) {
	s.T.Helper()
	s.Do(func(w records.Writer) error {
		return scores.AddPoint(w, guild, scores.Person{ID: ann}, game.Sizes()[0], noon)
	})
	s.OK(recap.Update(s.T.Context(), s.DB, guild, noon, func(r *recap.Recap, _ settings.Server, _ scores.Summary) {
		*r = recap.Recap{Channel: 1, Due: records.InstantOf(due), Holders: holders}
	}))
}

func TestRecapsAreListedInTurnAndARoleComesFirst(t *testing.T) {
	storetest.Both.Run(t, func(t *testing.T, s storetest.Store) {
		setUp(s, home, noon.Add(-time.Hour))
		setUp(s, home, noon)
		setUp(s, away, noon.Add(time.Hour))
		storetest.Expect(t, "early", s.Due(recap.Records, noon.Add(-1), 5), nil)
		storetest.Expect(t, "at noon", s.Due(recap.Records, noon, 5), []records.Key{{Guild: home}})
		storetest.Expect(t, "the first", s.Due(recap.Records, noon.Add(time.Hour), 1), []records.Key{{Guild: home}})
		s.OK(scores.Reset(t.Context(), s.DB, away, ann, noon))
		storetest.Expect(t, "after a deletion", s.Due(recap.Records, noon, 5), []records.Key{{Guild: away}, {Guild: home}})
	})
}

func TestADamagedOrNewerRecapHoldsUpNoOther(t *testing.T) {
	storetest.Both.Run(t, func(t *testing.T, s storetest.Store) {
		damaged, other := records.Key{Guild: home}, records.Key{Guild: away}
		setUp(s, home, noon)
		setUp(s, away, noon)
		s.Spoil(recap.Records.Raw(damaged))
		s.OK(recap.Poster{DB: s.DB, Now: func() time.Time { return noon }}.Serve(t.Context(), damaged))
		storetest.Expect(t, "due, with the damaged one out of the line", s.Due(recap.Records, noon, 5), []records.Key{other})
		got, err := recap.Of(s.Reader(), home)
		s.OK(err)
		storetest.Expect(t, "the damaged one", got, recap.Recap{PostProblem: recap.Damaged})

		setUp(s, home, noon.Add(1))
		later := s.FromLater(recap.Records.Raw(other))
		storetest.Expect(t, "due, behind a newer one", s.Due(recap.Records, noon.Add(1), 1), []records.Key{damaged})
		storetest.ExpectFailure(t, s.Erase(records.Key{User: ann}, noon), kv.ErrNewer)
		storetest.ExpectFailure(t, s.Erase(other, noon), kv.ErrNewer)
		storetest.Expect(t, "the newer one", s.Value(recap.Records.Raw(other)), later)
	})
}

func TestAnExportHasOnlyThePlayersOwnRoles(t *testing.T) {
	s := storetest.New(t)
	setUp(s, home, noon, recap.Holder{User: ann, Role: 777}, recap.Holder{User: bob, Role: 888})
	export, err := records.Export(t.Context(), s.DB, ann)
	s.OK(err)
	storetest.Expect(t, "her role, and his", []bool{bytes.Contains(export, []byte(`"777"`)), bytes.Contains(export, []byte("888"))}, []bool{true, false})
}
