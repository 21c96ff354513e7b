package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
)

func (p *party) report(options string, texts ...string) fakediscord.Message {
	p.t.Helper()
	return p.privately(p.admin().Type(p.here, "/memory-admin deck report "+options), texts...)
}

// wantSheet checks the first rows of a CSV file, each with "|" between its cells.
func (p *party) wantSheet(file fakediscord.File, name string, length int, want ...string) {
	p.t.Helper()
	data, marked := bytes.CutPrefix(file.Data, []byte("\ufeff"))
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if p.must(err); !marked || file.Name != name || len(rows) != length {
		p.t.Fatalf("want %s with %d rows, got %s:\n%s", name, length, file.Name, file.Data)
	}
	for i, row := range want {
		if got := strings.Join(rows[i], "|"); got != row {
			p.t.Errorf("row %d of %s is %s, want %s", i, name, got, row)
		}
	}
}

func TestATeacherSeesHowFarTheClassIs(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p.skipTo(time.Sunday)
		p.withWeeks(4, 4).wantNoPlot(p.report("name:words"), "Nobody has practised")
		p.omits(p.practise(p.ann, "deck:words").says("admins can see").next(1, 2).Message, "admins")
		p.practise(p.cat, "deck:words").stop() // only an answer counts
		p.inNewServer().withWeeks(4, 4).practise(p.cat, "deck:words").miss(0)
		sunday := p.Clock.Now().UTC().Format(time.DateOnly)
		p.Clock.Advance(day)
		p.practise(p.bob, "deck:words").next(2).clear()
		monday := p.Clock.Now().UTC().Format(time.DateOnly)

		m := p.report("name:WORDS")
		p.saysInOrder(m, "Practised this week: 1 of 2", "Missed most often", "front2x = back2x · 2×", "front1x = back1x · 1×")
		p.omits(m, "front0x", "Ann", "Bob")
		if len(m.Files) != 3 {
			p.t.Fatalf("want a plot and two sheets, got %d files", len(m.Files))
		}
		p.wantPlot(fakediscord.Message{Files: m.Files[:1]}, "20–29%: 1, 80–89%: 1")
		p.wantSheet(m.Files[1], "practice-members.csv", 3, "user_id|name|last_day|seen|known|due",
			fmt.Sprintf("%s|Ann|%s|4|2|2", p.ann.ID, sunday), fmt.Sprintf("%s|Bob|%s|8|7|1", p.bob.ID, monday))
		p.wantSheet(m.Files[2], "practice-pairs.csv", 9, "front|back|lesson|seen|known|due|misses",
			"front0x|back0x|Week 1|2|2|0|0", "front1x|back1x|Week 1|2|1|1|1", "front2x|back2x|Week 1|2|0|2|2")

		m = p.report("name:words lesson:week 2", "Week 2", "1 of 2")
		p.omits(m, "Missed")
		p.wantPlot(fakediscord.Message{Files: m.Files[:1]}, "0–9%: 1, 100%: 1")
		p.wantSheet(m.Files[2], "practice-pairs.csv", 5, "front|back|lesson|seen|known|due|misses", "front4x|back4x|Week 2|1|1|0|0")
	})
}

func TestAReportListsTenPairsAndHoldsNoFormula(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.typeDeck(p.admin(), serverDecks, "words", strings.NewReplacer("Week 1", "+1", "front0x", "@front0x", "back0x", "back0x;-1").Replace(weeks(12)))
	pupil := p.Member("=HYPERLINK(1)")
	s := p.practise(pupil, "deck:words")
	s.next(0, 1, 2, 3).next(4, 5, 6, 7).next().next().clear(8, 9, 10)
	m := p.report("name:words", `\@front0x`)
	if listed := strings.Count(m.Content, "×"); listed != 10 {
		t.Errorf("%d pairs are listed in:\n%s", listed, m.Content)
	}
	p.says(fakediscord.Message{Content: string(m.Files[1].Data) + string(m.Files[2].Data)}, ",'=HYPERLINK(1),", "\n'@front0x,back0x;'-1,'+1,")
}

func TestAReportIsWrittenOutByEarAndWhereNoFileIsAllowed(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(8)
	admin := p.admin()
	p.practise(p.ann, "deck:words").clear()
	p.ask(admin, "/memory preferences display:words")
	if m := p.privately(admin.Type(p.here, "/memory-admin deck report name:words"), "50–59%: 1"); len(m.Files) != 2 {
		t.Errorf("want the two sheets, got %d files", len(m.Files))
	}
	p.here.SetBotPermissions(0)
	p.wantNoPlot(p.report("name:words"), "50–59%: 1", "Attach Files")
}

func TestAReportIsOnlyForAdminsAndOfTheServersOwnDecks(t *testing.T) {
	p := newParty(t, rig.Options{})
	p = p.in(p.NewGuild(fakediscord.GuildOptions{OpenCommands: true}).NewChannel("general")).withWeeks(8)
	p.omits(p.practise(p.ann, "deck:flags").Message, "admins")
	p.typeDeck(p.ann, ownDecks, "words", weeks(8))
	p.practise(p.ann, "deck:👤 words").miss(0)
	p.report("name:words", "Nobody has practised")
	p.report("name:flags", "only this server's own decks")
	p.report("name:words lesson:week 2", "no lesson called")
	p.refused(p.ann.Type(p.here, "/memory-admin deck report name:words"), "Manage Server")
}
