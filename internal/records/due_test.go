package records_test

import (
	"testing"
	"time"

	"memorybot/internal/records"
	"memorybot/internal/test/storetest"
)

func TestOverdueListsEarliestFirst(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		first, second, third := records.Key{User: ann}, records.Key{Guild: away, Channel: 1}, in(1)
		put(s, parties, third, dueAt(noon.Add(time.Second)))
		put(s, parties, second, dueAt(noon))
		put(s, parties, first, dueAt(noon.Add(-time.Second)))
		put(s, parties, in(9), note{Text: "nothing due"})
		put(s, duels, records.Key{User: ann, Other: bob}, dueAt(noon))
		storetest.Expect(t, "due by noon", s.Due(parties, noon, 10), []records.Key{first, second})
		storetest.Expect(t, "the first due", s.Due(parties, noon, 1), []records.Key{first})
		storetest.Expect(t, "ever due", s.Due(parties, noon.AddDate(1000, 0, 0), 10), []records.Key{first, second, third})
	})
}

func TestOverdueIsExactThoughItsIndexLags(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		now := time.Now() // only an entry that is ahead of the real clock can lag
		at := func(hours time.Duration) time.Time { return now.Add(hours * time.Hour) }
		putOff, calledOff, broughtForward := in(1), in(2), in(3)
		listedAt := func(hours time.Duration) bool {
			return s.Value(records.DueEntry(records.InstantOf(at(hours)), parties.Raw(putOff))) != nil
		}
		put(s, parties, putOff, dueAt(at(1)))
		put(s, parties, putOff, dueAt(at(5)))
		put(s, parties, calledOff, dueAt(at(1)))
		put(s, parties, calledOff, note{})
		put(s, parties, broughtForward, dueAt(at(9)))
		put(s, parties, broughtForward, dueAt(at(2)))
		storetest.Expect(t, "putting off writes no entry", listedAt(1), true)
		storetest.Expect(t, "due in 3 hours", s.Due(parties, at(3), 1), []records.Key{broughtForward})
		storetest.Expect(t, "the look has moved the entry", listedAt(5), true)
		storetest.Expect(t, "due in 10 hours", s.Due(parties, at(10), 10), []records.Key{broughtForward, putOff})
		storetest.Expect(t, "three records, two of them listed", len(s.Contents()), 5)
	})
}

func TestOverdueDropsTheEntryOfALostRecordAndListsADamagedOne(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		lost, damaged := in(1), in(2)
		put(s, parties, lost, dueAt(noon))
		put(s, parties, damaged, dueAt(noon))
		s.Overwrite(parties.Raw(lost), nil)
		s.Spoil(parties.Raw(damaged))
		storetest.Expect(t, "due", s.Due(parties, noon, 1), []records.Key{damaged})
		s.Do(func(w records.Writer) error { return parties.Delete(w, damaged) })
		storetest.Expect(t, "what is left", s.Contents(), nil)
	})
}

func TestExpireSparesWhatWasPutOffMeanwhile(t *testing.T) {
	s, key := storetest.New(t), records.Key{Guild: home, User: ann, Other: bob}
	for _, kept := range []note{dueAt(noon.Add(1)), {Text: "for good"}} {
		put(s, duels, key, kept)
		s.OK(duels.Expire(t.Context(), s.DB, key, noon))
		storetest.Expect(t, "the record", find(s, duels, key).Value, kept)
	}
	for _, damage := range []bool{false, true} {
		if put(s, duels, key, dueAt(noon)); damage {
			s.Spoil(duels.Raw(key))
		}
		s.Expire(noon)
		storetest.Expect(t, "what is left", s.Contents(), nil)
	}
}
