package e2e

import (
	"fmt"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func (p *party) uploadOwn(u *fakediscord.User, name, content string) *fakediscord.Interaction {
	return u.Command(p.here, ownDecks+" add", fakediscord.Args{"name": name, "file": p.Upload("deck.csv", []byte(content))})
}

func (p *party) removeOwn(u *fakediscord.User, name string) {
	p.t.Helper()
	p.says(p.agree(u, p.privately(u.Type(p.here, "/memory deck remove name:"+name))), "Removed")
}

func TestAMemberWithNoServerKeepsDecksOfTheirOwn(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p = p.in(p.NewDM())
		p.privately(p.ann.Type(p.here, "/memory deck list"), "no decks of your own")
		p.says(p.typeDeck(p.ann, ownDecks, "mine", weeks(6, 2)), "/memory practice")
		question := p.privately(p.uploadOwn(p.ann, "verbs", verbs), "not saved yet")
		p.Restart()
		p.says(p.press(p.ann, p.choose(question, "Second face", "3 (Participle)"), "Save"), "Added", "go = gone")
		p.privately(p.ann.Type(p.here, "/memory deck list"), "2/10", "mine · 8 pairs", "verbs · 6 pairs")
		p.wantDealt(p.ask(p.ann, "/memory start deck:mine lesson:week 1"), 6, 0, 5)

		p.practise(p.ann, "deck:mine").clear()
		p.edit(p.ann, ownDecks, "name:mine lesson:week 1", "back0x", "mended")
		p.progress(p.ann, "").says("Known: 4 of 8")
		if m := p.privately(p.ann.Type(p.here, "/memory deck export name:👤 mine")); len(m.Files) != 1 || !strings.Contains(string(m.Files[0].Data), "front0x,mended,Week 1") {
			p.t.Errorf("exported %s", m.Files)
		}
		p.removeOwn(p.ann, "mine")
		p.refused(p.ann.Type(p.here, "/memory practice deck:mine"), "no deck called")
	})
}

func TestAMemberHasTenDecksAndTwoMegabytes(t *testing.T) {
	p := newParty(t, rig.Options{})
	for i := range 10 {
		p.privately(p.uploadOwn(p.ann, fmt.Sprint("list ", i), wordPairs(6, "")), "Added")
	}
	p.refused(p.uploadOwn(p.ann, "more", wordPairs(6, "")), "at most 10", "Nothing was stored")
	p.edit(p.ann, ownDecks, "name:list 0", "back0x", "mended")
	p.removeOwn(p.ann, "list 0")
	p.privately(p.uploadOwn(p.ann, "more", wordPairs(6, "")), "Added")

	overHalf := wordPairs(3000, strings.Repeat("𒐫", 85))
	p.privately(p.uploadOwn(p.bob, "first", overHalf), "Added")
	p.refused(p.uploadOwn(p.bob, "second", overHalf), "2 MB together", "Nothing was stored")
	p.refused(p.uploadOwn(p.bob, "flags", wordPairs(6, "")), "built in")
}

func TestMembersDecksLeaveHalfOfTheHostsRoomToServers(t *testing.T) {
	small := wordPairs(6, "")
	p := newParty(t, rig.Options{DeckStorage: 4 * int64(len(small))})
	p.privately(p.uploadOwn(p.ann, "mine", small), "Added")
	p.privately(p.uploadOwn(p.bob, "mine", small), "Added")
	p.refused(p.uploadOwn(p.cat, "mine", small), "deck_storage", "Nothing was stored")
	p.addDeck("first", small)
	p.addDeck("second", small)
	p.deleteData(p.ann)
	p.privately(p.uploadOwn(p.cat, "mine", small), "Added")
}

func TestNobodyCanMakeTheBotPostTheirOwnDeckInAServer(t *testing.T) {
	p := newParty(t, rig.Options{})
	owner, dm := p.admin(), p.in(p.NewDM())
	p.typeDeck(owner, ownDecks, "secret", weeks(6))
	for _, command := range []string{"start", "start mode:solo", "start mode:versus", "start computer:easy", "start opponent:@Bob", "race"} {
		for _, name := range []string{"secret", "👤 secret"} {
			p.refused(owner.Type(p.here, "/memory "+command+" deck:"+name), "your own deck", "private:true")
		}
	}
	for _, command := range []string{"settings deck:", "deck export name:", "deck edit name:", "deck report name:"} {
		p.refused(owner.Type(p.here, "/memory-admin "+command+"👤 secret"), "no deck called")
	}
	p.suggests(owner, "/memory race deck:secret")
	p.suggests(owner, "/memory-admin settings deck:secret")

	// A rematch is no way in: not one from a direct message, nor one of a server's deck that has gone.
	again, _ := dm.wantDealt(dm.ask(owner, "/memory start deck:secret"), 6, 0, 5).Component("Play again")
	p.refused(owner.Forge(p.here, p.ask(owner, "/memory help"), again.CustomID), "your own deck")
	p.addDeck("words", "uno = one\ndos = two\ntres = three\ncuatro = four\ncinco = five\nseis = six")
	p.ask(owner, "/memory-admin settings deck:words")
	p.ask(owner, "/memory start")
	ending, podium := p.ask(owner, "/memory quit"), p.endRace(owner, p.ask(owner, "/memory race"))
	p.removeDeck("words")
	p.typeDeck(owner, ownDecks, "words", weeks(6))
	p.refused(owner.Press(ending, "Play again"), "has been removed")
	p.refused(owner.Press(podium, "Next round"), "has been removed")
	p.flip(p.deal(owner, ""), owner, play.Typing, at(0, 0))
	p.ask(owner, "/memory quit")

	p.privately(owner.Type(p.here, "/memory start deck:secret private:true"))
	p.privately(p.pick(owner, "0,0"))
	p.privately(owner.Type(p.here, "/memory board"))
	end := p.privately(owner.Type(p.here, "/memory quit"), "front0x")
	p.privately(owner.Press(end, "Play again"))
	p.sit(owner, owner.Press(end, "Practise these")).asks(0)
	for _, m := range p.here.History() {
		for _, v := range play.Versions(m) {
			if shown := fmt.Sprint(v.Content, v.Rows); !m.Ephemeral && (deckWord.MatchString(shown) || strings.Contains(shown, "secret")) {
				t.Errorf("everyone saw:\n%s", shown)
			}
		}
	}
}

func TestAnOwnDeckIsNobodyElsesAndYieldsItsBareNameToTheServers(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(6)
	p.typeDeck(p.ann, ownDecks, "Words", weeks(9))
	p.suggests(p.ann, "/memory practice deck:word", "words", "👤 Words")
	p.suggests(p.ann, "/memory deck edit name:", "👤 Words")
	p.suggests(p.bob, "/memory start deck:word", "words")
	p.practise(p.ann, "deck:words").find(0).stop().says("Known: 1 of 6")
	p.progress(p.ann, "deck:👤 words").says("Known: 0 of 9")
	p.progress(p.ann, "").says("of 9")
	p.inNewServer().progress(p.ann, "deck:words").says("of 9")

	p.refused(p.bob.Type(p.here, "/memory practice deck:👤 words"), "no deck called")
	for _, command := range []string{"edit", "export", "remove"} {
		p.refused(p.bob.Type(p.here, "/memory deck "+command+" name:words"), "no deck called")
	}
	group := p.in(p.NewGroupDM())
	end := group.wantDealt(group.ask(p.ann, "/memory start deck:words"), 8, 0, 8)
	p.refused(p.bob.Press(end, "Practise these"), "is not yours")

	p.removeOwn(p.ann, "words")
	p.privately(p.admin().Type(p.here, "/memory-admin deck list"), "words · 6 pairs")
}

func TestOwnDecksAndProgressAreExportedAndGoWithDelete(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		ann := p.withWeeks(8).Member("Annabel")
		p.privately(p.uploadOwn(ann, "mine", wordPairs(6, " of mine")), "Added")
		p.privately(p.uploadOwn(ann, "verbs", verbs), "not saved yet")
		p.in(p.NewDM()).practise(ann, "deck:mine").find(0)
		s := p.practise(ann, "deck:words").miss(3)
		p.practise(p.bob, "deck:words").find(0)

		export := fakediscord.Message{Content: string(p.press(ann, p.ask(ann, "/memory privacy"), "Export").Files[0].Data)}
		p.says(export, `"own_decks"`, `front5x of mine\tback5x`, "Participle", `"deck": "words"`, `"deck": "👤 mine"`, `"misses": 1`)
		p.omits(export, p.bob.ID.String())

		p.deleteData(ann)
		if p.stores(ann.ID, "of mine", "Participle") {
			p.t.Error("her decks are still stored")
		}
		p.report("name:words", "1 of 1")
		p.privately(ann.Press(s.Message, s.button(prompts, 0).CustomID), "has ended")
		p.progress(ann, "deck:words").says("Seen: 0")
		p.progress(p.bob, "").says("Seen: 1")
	})
}

func TestInAGroupOnlyItsOwnerDealsAnOwnDeckAgain(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.typeDeck(p.ann, ownDecks, "words", weeks(6))
	p.typeDeck(p.bob, ownDecks, "words", weeks(8))
	group := p.in(p.NewGroupDM())
	end := group.wantDealt(group.ask(p.ann, "/memory start deck:words"), 6, 0, 5)
	p.refused(p.bob.Press(end, "Play again"), "another player's own")
	group.wantDealt(p.Visible(p.ann.Press(end, "Play again")).Message, 6, 0, 5)
}
