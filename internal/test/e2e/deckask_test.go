package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/deck"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/deckfiles"
	"memorybot/internal/test/rig"
)

const verbs = "Base,Past,Participle\ngo,went,gone\nsee,saw,seen\neat,ate,eaten\ntake,took,taken\ngive,gave,given\nfly,flew,flown\n"

// choose picks an option by its label, in the menu whose placeholder begins so.
func (p *party) choose(question fakediscord.Message, placeholder, label string) fakediscord.Message {
	p.t.Helper()
	for _, menu := range slices.Concat(question.Rows...) {
		for _, option := range menu.Options {
			if strings.HasPrefix(menu.Placeholder, placeholder) && option.Label == label {
				return p.Visible(question.User.Select(question, menu.CustomID, option.Value)).Message
			}
		}
	}
	p.t.Fatalf("no %q in a menu %q, among %v", label, placeholder, question.Rows)
	return question
}

func (p *party) hasNoDeck() {
	p.t.Helper()
	p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "no decks of its own")
}

func TestADoubtfulDeckIsCorrectedAndSavedAcrossARestart(t *testing.T) {
	onBothStores(t, rig.Options{}, func(p *party) {
		question := p.privately(p.upload("verbs", verbs), "not saved yet", "may be a header", "Other columns", "go = went", "left out: 3 (Participle)")
		admin := question.User
		p.hasNoDeck()
		p.refused(p.ann.Type(p.here, "/memory start deck:verbs"), "no deck called")
		p.Restart()
		question = p.choose(question, "Second face", "3 (Participle)")
		p.says(question, "go = gone", "left out: 2 (Past)")
		question = p.choose(question, "First face", "3 (Participle)")
		p.says(question, "gone = go")
		p.says(p.press(admin, question, "Header"), "7 pairs", "Participle = Base")

		// This presses Save as it stood before that last change.
		p.says(p.press(admin, question, "Save"), "Added", "6 pairs", "left out: 2 (Past)")
		p.says(p.press(admin, question, "Save"), "is saved, with 6 pairs")
		if exported := p.exportDeck("verbs"); !strings.Contains(exported, "Back\r\ngone,go\r\n") {
			p.t.Errorf("saved %q", exported)
		}
	})
}

func TestNumbersStayOnTheFacesAtAPress(t *testing.T) {
	p := newParty(t, rig.Options{})
	var text strings.Builder
	for i, animal := range strings.Fields("cow cats dogs hens pigs owls") {
		fmt.Fprintf(&text, "%d %s = %s\n", i+1, animal, strings.ToUpper(animal))
	}
	question := p.privately(p.upload("farm", text.String()), "may be part of the face", "- cats = CATS")
	p.says(p.press(question.User, question, "Numbers"), "- 2 cats = CATS")
}

func TestAReadingThatFillsNoBoardCannotBeSaved(t *testing.T) {
	p := newParty(t, rig.Options{})
	question := p.privately(p.upload("words", "uno\none\ndos\ntwo\ntres\nthree"), "pair with itself", "uno")
	question = p.choose(question, "Each line", "Faces on alternate lines")
	p.says(question, "uno = one", "has only 3")
	if save, _ := question.Component("Save"); !save.Disabled {
		t.Error("Save can be pressed")
	}
}

func TestAQuestionLapsesAndIsOnlyForAdmins(t *testing.T) {
	p := newParty(t, rig.Options{})
	question := p.privately(p.upload("verbs", verbs), "not saved yet")
	admin, profile := question.User, question.User.Profile()
	admin.SetProfile(fakediscord.Profile{Name: "Demoted"})
	p.refused(admin.Press(question, "Save"), "Manage Server")
	admin.SetProfile(profile)
	p.Clock.Advance(time.Hour)
	p.says(p.press(admin, question, "Save"), "lapses after an hour")
	p.hasNoDeck()
}

func TestCancelHandsBackWhatWasTyped(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	question := p.privately(admin.Submit(p.Answer(admin.Type(p.here, "/memory-admin deck add name:verbs")).Form, verbs), "not saved yet")
	if end := p.press(admin, question, "Cancel"); len(end.Files) != 1 || string(end.Files[0].Data) != verbs {
		t.Errorf("got %v with: %s", end.Files, end.Content)
	}
	p.says(p.press(admin, question, "Save"), "no longer waiting")
}

func TestSaveAsksBeforeItReplacesADeck(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("verbs", wordPairs(9, ""))
	question := p.privately(p.upload("Verbs", verbs), "not saved yet")
	p.says(p.press(question.User, question, "Save"), "already a deck", "9 pairs", "go = went")
	again := p.press(question.User, question, "Save")
	p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "verbs · 9 pairs")
	p.says(p.agree(question.User, again), "Replaced", "6 pairs")
}

func TestAWorkbooksSheetsAreLessonsInTheExport(t *testing.T) {
	p := newParty(t, rig.Options{})
	book := deckfiles.Workbook(t, nil, deckfiles.Sheet{Name: "Week 1", Cells: wordPairs(6, "")}, deckfiles.Sheet{Name: "@everyone", Cells: "un\tone"})
	p.privately(p.upload("term", book), "Added", "7 pairs", "Lessons (2): Week 1, ")
	exported := p.exportDeck("term")
	p.addDeck("copy", exported)
	if !strings.HasSuffix(exported, "back5x,Week 1\r\nun,one,'@everyone\r\n") || p.exportDeck("copy") != exported {
		t.Errorf("exported %q", exported)
	}
}

func TestAnAnkiPackageLosesItsMediaWithAWord(t *testing.T) {
	p := newParty(t, rig.Options{})
	var notes []deckfiles.Note
	for line := range strings.Lines(wordPairs(6, "[sound:a.mp3]")) {
		notes = append(notes, deckfiles.Note{Deck: "Default", Names: "Front\tBack", Fields: line})
	}
	p.privately(p.upload("anki", deckfiles.Package(t, notes...)), "Added", "front0x = back0x", "sounds were dropped")
}

func TestALargeDeckIsDealtEvenIfFewOfItsPairsShareNoFace(t *testing.T) {
	p := newParty(t, rig.Options{})
	var text strings.Builder
	for i := range deck.MaxPairs - 7 {
		fmt.Fprintf(&text, "word%d = noun\n", i)
	}
	p.privately(p.upload("crowded", text.String()+strings.ReplaceAll(wordPairs(7, ""), "\t", " = "), "columns", "1,2"), "Added")
	if cards := len(p.board(p.ask(p.ann, "/memory start deck:crowded")).Cards()); cards != 16 {
		t.Errorf("dealt %d cards", cards)
	}
}
