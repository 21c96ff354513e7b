package e2e

import (
	"regexp"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// wantDisplay tells how a running game is shown.
func (p *party) wantDisplay(m fakediscord.Message, want string) fakediscord.Message {
	p.t.Helper()
	var got string
	if strings.Contains(m.Content, "```") {
		got += "board"
	}
	if play.CardsAlone(m) {
		got += "cards"
	}
	if strings.Contains(m.Content, "Face down") {
		got += "words"
	}
	if got != want {
		p.t.Fatalf("the display is %q, want %q:\n%s", got, want, m.Content)
	}
	return m
}

func TestAGameOfCardsAloneIsPlayedByItsPictures(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		p.privately(p.admin().Type(p.here, "/memory-admin settings display:cards"), "Display: `cards`")
		dealt := p.wantDisplay(p.ask(p.ann, "/memory start size:3x4"), "cards")
		end := p.playOut(p.ann, dealt, by)
		if !regexp.MustCompile(`^\*\*.*All pairs found.*\n(\p{So}( \p{So}){3}\n){3}`).MatchString(end.Content) || strings.Count(dealt.Content, "\n") > 2 {
			t.Errorf("it began as:\n%s\nand ended as:\n%s", dealt.Content, end.Content)
		}
		p.wantRanked(p.ann, 6)
		p.wantDisplay(p.press(p.ann, end, "Play again"), "cards")
	})
}

func TestAMemberChoosesForPrivateBoardsAndAServerForTheRest(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, c := range []struct{ server, member, public, private, direct string }{
		{"board", "cards", "board", "cards", "cards"},
		{"cards", "cards", "cards", "cards", "cards"},
		{"cards", "board", "cards", "board", "board"},
		{"cards", "default", "cards", "cards", "board"},
		{"board", "default", "board", "board", "board"},
	} {
		t.Run(c.server+" and "+c.member, func(t *testing.T) {
			p := p.in(p.Channel()).during(t)
			p.ask(p.admin(), "/memory-admin settings display:"+c.server)
			told := map[string]string{"board": "have a grid", "cards": "only the cards"}[c.private]
			p.privately(p.ann.Type(p.here, "/memory preferences display:"+c.member), told)
			p.wantDisplay(p.ask(p.ann, "/memory start"), c.public)
			p.wantDisplay(p.ask(p.ann, "/memory start private:true"), c.private)
			p.wantDisplay(p.ask(p.ann, "/memory daily"), c.private)
			p.wantDisplay(p.ask(p.bob, "/memory start private:true"), c.server)

			p = p.in(p.NewGroupDM())
			p.wantDisplay(p.ask(p.ann, "/memory start"), c.direct)
			p.wantDisplay(p.Visible(p.pick(p.bob, "0,0")).Message, c.direct)
		})
	}
}

func TestOneTapSwitchesAPrivateBoardAndIsRemembered(t *testing.T) {
	switches := func(open func(*party, *fakediscord.User) *play.Game) func(*party) {
		return func(p *party) {
			u := p.Member("Dan")
			g := open(p, u)
			button, _ := p.flip(g, u, play.Pressing, at(1, 1)).Component("Cards only")
			cards := p.wantDisplay(p.doubleTap(u, g.Message, button.CustomID, button.CustomID), "cards")
			if faces := facesOf(cards); cards.ID != g.Message.ID || len(faces) != 1 || faces[at(1, 1)] == "" {
				p.t.Errorf("the faces are %v in:\n%s", faces, cards.Content)
			}
			p.privately(u.Type(p.here, "/memory preferences"), "only the cards")
			p.see(g, u.Press(p.wantDisplay(p.ask(u, "/memory board"), "cards"), "Show grid"))
			p.wantUp(g, at(1, 1))
			p.privately(u.Type(p.here, "/memory preferences"), "have a grid")
		}
	}
	aloneAndOnReplicas(t, map[string]func(*party){
		"solo":  switches(func(p *party, u *fakediscord.User) *play.Game { return p.deal(u, "private:true") }),
		"daily": switches((*party).daily),
		"race":  switches(func(p *party, u *fakediscord.User) *play.Game { return p.joinRace(u, p.ask(p.ann, "/memory race")) }),
	})
}

func TestOnlyAPrivateBoardWithButtonsOffersCardsAlone(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.ask(p.bob, "/memory preferences display:cards")
	p.ask(p.cat, "/memory preferences display:words")
	for _, m := range []fakediscord.Message{
		p.deal(p.ann, "").Message, p.deal(p.bob, "private:true size:5x6").Message, p.ask(p.cat, "/memory start private:true"),
	} {
		if offers(m, "Cards only") || offers(m, "Show grid") {
			t.Errorf("it is offered below:\n%s", m.Content)
		}
	}
}

func TestAPublicGameIsInWordsOnceSomeonePlaysByEar(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.ask(p.bob, "/memory preferences display:words")
	for _, display := range []string{"board", "cards"} {
		p := p.in(p.Channel())
		p.ask(p.admin(), "/memory-admin settings display:"+display)
		dealt := p.wantDisplay(p.ask(p.ann, "/memory start"), display)
		m := p.wantDisplay(p.Visible(play.Press(p.bob, dealt, at(0, 1))).Message, "words")
		p.saysInOrder(m, facesOf(m)[at(0, 1)]+" at 0,1", "row 0: 0, 2, 3", "all of row 3")
		if strings.Count(m.Content, "0,1") != 1 {
			t.Errorf("the card is named twice:\n%s", m.Content)
		}
		for _, card := range p.cardsOf(m) {
			if b := m.Rows[card.Row][card.Col]; !strings.HasPrefix(b.Label, card.String()) {
				t.Errorf("the button of %v says %q", card, b.Label)
			}
		}
	}
	end := p.playOut(p.bob, p.wantDisplay(p.ask(p.bob, "/memory start size:3x4"), "words"), play.Typing)
	p.says(end, "All pairs found")
	p.omits(end, "```")

	p.deleteData(p.bob)
	p.privately(p.bob.Type(p.here, "/memory preferences"), "only the cards")
}
