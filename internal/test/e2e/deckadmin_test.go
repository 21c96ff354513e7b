package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig"
)

const colours = "Colours\nWord;Hex;Meaning\nrojo;f00;red\nazul;00f;blue\nverde;0f0;green\nrojo;f00;red\n" +
	"negro;000;black\nblanco;fff;white\n=gris;888;grey\n"

func (p *party) exportDeck(name string) string {
	p.t.Helper()
	m := p.privately(p.admin().Command(p.here, "memory-admin deck export", fakediscord.Args{"name": name}))
	if len(m.Files) != 1 {
		p.t.Fatalf("no file with:\n%s", m.Content)
	}
	return string(m.Files[0].Data)
}

func TestAnUploadIsReportedAndItsExportReadsTheSame(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.saysInOrder(p.privately(p.upload("colores", colours, "columns", "1,3")),
		"6 pairs", "3×4", "rojo = red", "Columns left out: 2 (Hex)", "Left out", "Line 1, a title: Colours", "Line 2, a header", "Line 6, the same pair came before")
	exported := p.exportDeck("COLORES")
	p.addDeck("copy", exported)
	if again := p.exportDeck("copy"); again != exported || !strings.Contains(again, "\n'=gris,grey") {
		t.Errorf("exported %q, and then %q", exported, again)
	}
}

func TestADeckCanBeTypedIntoAForm(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	open := func() *fakediscord.Form {
		return p.Answer(admin.Command(p.here, "memory-admin deck add", fakediscord.Args{"name": "a: " + strings.Repeat("🍎", 29), "columns": "3,1"})).Form
	}
	short := p.privately(admin.Submit(open(), "uno,1,one"), "needs 6 pairs", "Nothing was stored", "one = uno")
	if len(short.Files) != 1 || string(short.Files[0].Data) != "uno,1,one" {
		t.Errorf("what was typed came back as %v", short.Files)
	}
	form, profile := open(), admin.Profile()
	admin.SetProfile(fakediscord.Profile{Name: "Demoted"})
	p.refused(admin.Submit(form, colours), "Manage Server")
	admin.SetProfile(profile)
	p.privately(admin.Submit(open(), colours), `Added **a\: 🍎`, "red = rojo")
}

func TestWhatCannotBeReadStoresNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	for content, want := range map[string]string{
		"B\xe4r;bear": "CSV UTF-8",
		"PK\x03\x04":  "damaged",
		"%PDF-1.7":    ".xlsx",
		"":            "no pairs",
		strings.Repeat("\n", deckfile.MaxBytes+1):  "20 MB",
		wordPairs(20001, ""):                       "20000 pairs",
		"c = x\nd = x\ne = y\nf = x\ng = z\nh = y": "Lines 1, 2, 4: x\n- Lines 3, 6: y",
	} {
		p.refused(p.upload("words", content), want)
	}
	p.refused(p.upload("words", colours, "columns", "1,4"), "column 4")
	p.refused(p.upload("words", colours, "columns", "first"), "`1,3`")
	p.refused(p.upload("FLAGS", colours), "built in")
	p.refused(p.upload(strings.Repeat("n", 33), colours), "32 characters")
	p.Intercept(func(call fakediscord.Call) (fault fakediscord.Fault) {
		if call.Route == fakediscord.Download {
			fault.Status = http.StatusNotFound
		}
		return fault
	})
	p.refused(p.upload("words", colours), "could not fetch")
	p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "no decks of its own", "flags")
}

func TestReplacingAndRemovingAskFirst(t *testing.T) {
	onBothStores(t, rig.Options{}, func(p *party) {
		listed := func(want string) { p.t.Helper(); p.privately(p.admin().Type(p.here, "/memory-admin deck list"), want) }
		p.addDeck("words", wordPairs(6, ""))
		question := p.privately(p.upload("Words", wordPairs(7, "")), "already a deck", "6 pairs", "7 pairs")
		p.says(p.press(question.User, question, "Cancel"), "Kept")
		listed("words · 6 pairs")

		admin := p.admin()
		removal := p.privately(admin.Type(p.here, "/memory-admin deck remove name:words"), "6 pairs")
		question = p.privately(p.upload("Words", wordPairs(8, "")), "already a deck")
		listed("words · 6 pairs")
		p.Restart()
		p.says(p.agree(question.User, question), "Replaced")
		p.says(p.agree(admin, removal), "changed since")
		listed("Words · 8 pairs")

		p.refused(admin.Type(p.here, "/memory-admin deck remove name:kana"), "cannot be removed")
		p.must(bot.ForgetGuild(p.Context(), p.Bot.Store, uint64(p.Guild.ID)))
		listed("no decks of its own")
	})
}

func TestTwoTapsRemoveAndReplaceNoDeck(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("words", wordPairs(6, ""))
	for yes, ask := range map[string]func() *fakediscord.Interaction{
		"Yes, remove":  func() *fakediscord.Interaction { return p.admin().Type(p.here, "/memory-admin deck remove name:words") },
		"Yes, replace": func() *fakediscord.Interaction { return p.upload("words", wordPairs(7, "")) },
	} {
		p.Clock.Stop()
		question := fakediscordtest.Visible(t, ask()).Message
		if first := question.Rows[0][0].Label; first != "Cancel" {
			t.Errorf("the first button is %q", first)
		}
		p.Clock.Advance(700 * time.Millisecond)
		again := p.press(question.User, question, yes)
		p.Clock.Resume()
		if !offers(again, yes) {
			t.Errorf("it did not ask again:\n%s", again.Content)
		}
		p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "words · 6 pairs")
	}
}

func TestAReplacementThatNobodyConfirmsLapsesAndFreesItsRoom(t *testing.T) {
	small := wordPairs(6, "")
	p := newParty(t, rig.Options{DeckStorage: 2 * int64(len(small))})
	other := p.inNewServer()
	p.addDeck("words", small)
	question := p.privately(p.upload("words", small), "already a deck")
	other.refused(other.upload("ours", small), "is used up", "deck_storage", "Nothing was stored")
	if !strings.Contains(p.Bot.Log(), "deck_storage") {
		t.Error("the host is not told")
	}
	p.Clock.Advance(time.Hour)
	p.Poll("the other server's deck fits", func() bool {
		return strings.Contains(p.privately(other.upload("ours", small)).Content, "Added")
	})
	p.says(p.agree(question.User, question), "lapses after an hour")
	p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "words · 6 pairs")
}

func TestAServerHasFiftyDecksAndTheyAreSuggestedFirst(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("more kana", wordPairs(6, ""))
	for i := range 49 {
		p.addDeck(fmt.Sprint("list ", i), wordPairs(6, ""))
	}
	p.refused(p.upload("too many", wordPairs(6, "")), "at most 50")
	p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "50/50", "list 48", "more kana")
	p.suggests(p.ann, "/memory start deck:KANA", "more kana", "kana", "katakana")
	if got := p.inNewServer().suggested(p.ann, "/memory start deck:"); len(got) != 25 || got[0] != "flags" {
		t.Errorf("another server is offered %v", got)
	}
}
