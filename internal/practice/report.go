package practice

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/records"
	"memorybot/internal/spreadsheet"
)

// Report is how far a server's members are with one of its decks, or with a lesson.
type Report struct {
	ThisWeek int // members who have answered one of its pairs since Monday

	members []memberRow
	pairs   []pairRow
}

// counts are of a member's pairs, or of a pair's members.
type counts struct{ seen, known, due, misses int }

func (c *counts) add(m memory, today calendar.Day) {
	c.seen, c.misses = c.seen+1, c.misses+int(m.misses)
	if m.known(today) {
		c.known++
	} else if m.due(today) {
		c.due++
	}
}

type memberRow struct {
	id   game.Player
	name string
	last calendar.Day
	counts
}

type pairRow struct {
	deck.Entry
	counts
}

// ReportOn counts the progress in some of a server's deck. It reads a batch at a
// time, so its memory grows with the members and the pairs, and not with both at once.
func ReportOn(r records.Reader, source library.Source, part deck.Deck, today calendar.Day) (*Report, error) {
	report, pairAt, memberAt := new(Report), map[deck.PairID]int{}, map[game.Player]int{}
	for _, entry := range part {
		if !entry.Pair.Alike() {
			pairAt[entry.ID()], report.pairs = len(report.pairs), append(report.pairs, pairRow{Entry: entry})
		}
	}
	member := func(id game.Player) *memberRow {
		if _, listed := memberAt[id]; !listed {
			memberAt[id], report.members = len(report.members), append(report.members, memberRow{id: id})
		}
		return &report.members[memberAt[id]]
	}
	key := course{Deck: source.Name, Guild: source.Shelf.Guild}.key(game.Nobody)
	err := learners.Walk(r, learners.Under(key, records.Hash), func(found []records.Record[learner]) error {
		for _, l := range found {
			member(l.Key.User).name = l.Value.Name
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = pages.Walk(r, pages.Under(key, records.Hash), func(found []records.Record[records.Bytes]) error {
		for _, page := range found {
			who := member(page.Key.User)
			for m := range memoriesIn(page.Value) {
				if at, current := pairAt[m.id]; current {
					who.last = max(who.last, m.last)
					who.add(m, today)
					report.pairs[at].add(m, today)
				}
			}
		}
		return nil
	})
	for _, who := range report.members {
		if who.last >= today.WeekStart() {
			report.ThisWeek++
		}
	}
	return report, err
}

// Members is how many have answered in the deck.
func (r *Report) Members() int { return len(r.members) }

// Spread counts the members by the share of the pairs that they know: under a tenth, under two, and so on to all.
func (r *Report) Spread() []int {
	spread := make([]int, 11)
	for _, who := range r.members {
		spread[10*who.known/max(1, len(r.pairs))]++
	}
	return spread
}

// MostMissed lists the ten pairs that have been missed most often.
func (r *Report) MostMissed() (text markup.Lines) {
	const listed, faceLength = 10, 28
	hardest := slices.DeleteFunc(slices.Clone(r.pairs), func(p pairRow) bool { return p.misses == 0 })
	slices.SortStableFunc(hardest, func(a, b pairRow) int { return cmp.Compare(b.misses, a.misses) })
	for _, p := range hardest[:min(len(hardest), listed)] {
		text.Add("- " + markup.Join(p.Pair.Short(faceLength), strconv.Itoa(p.misses)+"×"))
	}
	return text
}

// Files returns the report as CSV, by member and by pair. Their columns are a promise, made in docs/practice.md.
func (r *Report) Files() ([]discord.File, error) {
	members, errMembers := sheet("practice-members.csv", []string{"user_id", "name", "last_day", "seen", "known", "due"}, r.members, func(m memberRow) []string {
		var last string
		if m.last != 0 {
			last = m.last.String()
		}
		return append([]string{strconv.FormatUint(uint64(m.id), 10), spreadsheet.Text(m.name), last}, m.cells()...)
	})
	pairs, errPairs := sheet("practice-pairs.csv", []string{"front", "back", "lesson", "seen", "known", "due", "misses"}, r.pairs, func(p pairRow) []string {
		texts := []string{spreadsheet.Text(string(p.Pair[0])), spreadsheet.Text(string(p.Pair[1])), spreadsheet.Text(p.Lesson)}
		return append(append(texts, p.cells()...), strconv.Itoa(p.misses))
	})
	return []discord.File{members, pairs}, cmp.Or(errMembers, errPairs)
}

func (c counts) cells() []string {
	return []string{strconv.Itoa(c.seen), strconv.Itoa(c.known), strconv.Itoa(c.due)}
}

func sheet[Row memberRow | pairRow](name string, header []string, all []Row, cells func(Row) []string) (discord.File, error) {
	data := bytes.NewBufferString(spreadsheet.ByteOrderMark)
	out := csv.NewWriter(data)
	_ = out.Write(header) // a buffer takes everything
	for _, row := range all {
		_ = out.Write(cells(row))
	}
	out.Flush()
	return discord.File{Name: name, Data: data.Bytes()}.Fitted()
}
