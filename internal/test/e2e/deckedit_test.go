package e2e

import (
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
)

func (p *party) openEdit(u *fakediscord.User, decks, options string) *fakediscord.Form {
	p.t.Helper()
	return p.form(u.Type(p.here, "/"+decks+" edit "+options))
}

// rewritten is a form's text, in which each old string is replaced by the next.
func rewritten(form *fakediscord.Form, oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(form.Fields[0].Value)
}

// edit rewrites a deck in the form, and saves it.
func (p *party) edit(u *fakediscord.User, decks, options string, oldAndNew ...string) {
	p.t.Helper()
	form := p.openEdit(u, decks, options)
	p.says(p.agree(u, p.privately(u.Submit(form, rewritten(form, oldAndNew...)), "Save these changes")), "is saved")
}

func (p *party) wantInForm(options, want string) {
	p.t.Helper()
	if got := p.openEdit(p.admin(), serverDecks, options).Fields[0].Value; got != want {
		p.t.Errorf("the form holds:\n%s\nwant:\n%s", got, want)
	}
}

func TestAnEditShowsWhatItWouldChangeBeforeItIsSaved(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		admin := p.withWeeks(4, 4).admin()
		p.wantInForm("name:WORDS", weeks(4, 4))
		form := p.openEdit(admin, serverDecks, "name:words")
		text := rewritten(form, "back1x", "mended", "front2x = back2x\n", "") + "\nnew = neu"
		question := p.privately(admin.Submit(form, text+"\nlonely"))
		p.saysInOrder(question, "Save these changes", "Added (1)", "new = neu", "Changed (1)", "~~front1x = back1x~~ → front1x = mended",
			"Removed (1)", "front2x = back2x", "Left out", "lonely")
		p.says(p.press(admin, question, "Cancel"), "Nothing has changed")
		p.wantInForm("name:words", weeks(4, 4))

		question = p.privately(admin.Submit(p.openEdit(admin, serverDecks, "name:words"), text))
		p.Restart()
		p.says(p.agree(admin, question), "8 pairs")
		p.wantInForm("name:words", text)
	})
}

func TestAnEditThatCannotBeSavedIsHandedBack(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(6, 2)
	admin, other := p.admin(), p.admin()
	open := func(options string) *fakediscord.Form { return p.openEdit(admin, serverDecks, "name:words "+options) }
	handedBack := func(form *fakediscord.Form, text, reason string) {
		t.Helper()
		if m := p.privately(admin.Submit(form, text), reason); len(m.Files) != 1 || string(m.Files[0].Data) != text || len(m.Rows) > 0 {
			t.Errorf("got %v and %v with:\n%s", m.Files, m.Rows, m.Content)
		}
	}
	p.privately(admin.Submit(open(""), weeks(6, 2)), "Nothing in **words** has changed")
	handedBack(open(""), weeks(5), "has only 5")

	whole, first, second := open(""), open("lesson:week 1"), open("lesson:week 2")
	p.edit(other, serverDecks, "name:words lesson:week 2", "back7x", "theirs")
	handedBack(whole, weeks(6, 3), "changed while your form was open")
	handedBack(second, rewritten(second, "back6x", "mine"), "changed while your form was open")
	question := p.privately(admin.Submit(first, rewritten(first, "back0x", "mine")), "Changed (1)") // in another lesson
	p.edit(other, serverDecks, "name:words", "back1x", "later")
	if m := p.agree(admin, question); !strings.Contains(m.Content, "changed while") || len(m.Files) != 1 || !strings.Contains(string(m.Files[0].Data), "mine") {
		t.Errorf("got %v with:\n%s", m.Files, m.Content)
	}
	p.wantInForm("name:words", strings.NewReplacer("back1x", "later", "back7x", "theirs").Replace(weeks(6, 2)))

	demoted, removed := p.openEdit(other, serverDecks, "name:words"), open("")
	other.SetProfile(fakediscord.Profile{Name: "Demoted"})
	p.refused(other.Submit(demoted, weeks(9)), "Manage Server")
	p.removeDeck("words")
	handedBack(removed, weeks(9), "no deck called")
	p.refused(admin.Type(p.here, "/memory-admin deck edit name:flags"), "cannot be edited")
}

func TestADeckThatIsTooLongForTheFormSaysHowToEditIt(t *testing.T) {
	p := newParty(t, rig.Options{})
	lessons := strings.Split(wordPairs(600, ""), "front300x")
	p.addDeck("term", "Front\tBack\tLesson\n"+strings.ReplaceAll(lessons[0], "\n", "\tLong\n")+
		strings.Replace(strings.ReplaceAll("front300x"+lessons[1], "\n", "\tRest\n"), "Rest", "Short", 2))
	admin := p.admin()
	p.refused(admin.Type(p.here, "/memory-admin deck edit name:term"), "too long for the form", "Give a `lesson`", "/memory-admin deck export")
	p.omits(p.privately(admin.Type(p.here, "/memory-admin deck edit name:term lesson:long"), "too long", "deck export"), "Give a `lesson`")

	before := p.exportDeck("term")
	p.wantInForm("name:term lesson:short", "# Short\nfront300x = back300x\nfront301x = back301x")
	p.edit(admin, serverDecks, "name:term lesson:short", "back301x", "mended")
	if p.exportDeck("term") != strings.Replace(before, "back301x", "mended", 1) {
		t.Error("more than one face has changed")
	}
}

func TestProgressSurvivesEveryChangeThatLeavesAPairAFace(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(4, 4)
	s := p.practise(p.ann, "deck:words lesson:week 1").find(0).find(1).find(2)
	// After two edits the first pair has neither of the faces that Ann saw.
	p.edit(p.admin(), serverDecks, "name:words", "front0x", "front0x mended", "front3x", "front3x mended")
	p.edit(p.admin(), serverDecks, "name:words lesson:week 1", "back0x", "back0x mended", "Week 1", "Autumn")
	s.find(3).next().asks(4).stop().says("Known: 4 of 8")

	file := strings.NewReplacer("front0x mended", "front0x again", "front1x,back1x", "back1x,front1x", "front2x,back2x", "front9x,back9x").Replace(p.exportDeck("words"))
	question := p.privately(p.upload("words", file), "already a deck")
	p.says(p.agree(question.User, question), "Replaced")
	p.practise(p.ann, "deck:words").asks(9, 4).stop().says("Known: 3 of 8 · Seen: 3")
	p.Clock.Advance(2 * day)
	p.practise(p.ann, "").says("Due: 3")
}

func TestTwoTeachersEditDifferentLessonsAtOnce(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(6, 6, 6)
	first, second := p.admin(), p.admin()
	preview := func(u *fakediscord.User, week, face string) fakediscord.Message {
		form := p.openEdit(u, serverDecks, "name:words lesson:week "+week)
		return p.privately(u.Submit(form, rewritten(form, face, "mended"+week)), "Save these changes")
	}
	one, two, three := preview(first, "1", "back0x"), preview(second, "2", "back7x"), preview(first, "3", "back13x")
	p.says(p.agree(second, two), "is saved")
	p.says(p.agree(first, one), "is saved")
	p.Clock.Advance(day)
	p.says(p.agree(first, three), "no longer waiting")
	p.wantInForm("name:words", strings.NewReplacer("back0x", "mended1", "back7x", "mended2").Replace(weeks(6, 6, 6)))
}

func TestAPreviewShowsAMendAtTheEndOfALongFace(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	p.typeDeck(admin, serverDecks, "words", weeks(30)+"\nmitosis = the division of a cell into two identical dauhgter cells")
	form := p.openEdit(admin, serverDecks, "name:words")
	p.privately(admin.Submit(form, rewritten(form, "dauhgter", "daughter")), "dauhgter cells~~ → mitosis = …", "daughter cells")
}
