package e2e

import (
	"slices"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// wantPinged fails unless these users are all that any of the channel's messages has pinged.
func (p *party) wantPinged(users ...fakediscord.ID) {
	p.t.Helper()
	var pinged []fakediscord.ID
	for _, m := range p.here.History() {
		pinged = append(pinged, m.Pings...)
	}
	if !slices.Equal(pinged, users) {
		p.t.Errorf("pinged %v, want %v", pinged, users)
	}
}

func TestAChallengeIsAcceptedOnlyByTheInvited(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: brisk})
	challenge := p.ask(p.ann, "/memory start opponent:@Bob")
	p.saysInOrder(challenge, p.bob.Mention(), "Ann")
	p.refused(p.cat.Press(challenge, "Accept"), "Only "+p.bob.Mention())
	p.refused(p.cat.Press(challenge, "Decline"), "Only "+p.bob.Mention())
	p.refused(p.ann.Press(challenge, "Accept"), "Only "+p.bob.Mention())

	g := p.Follow(p.bob.Press(challenge, "Accept"))
	p.refused(p.bob.Press(challenge, "Decline"), "already begun")
	p.refused(p.pick(p.cat, "0,0"), "not a player")
	p.passTurn(g, p.ann)
	for seat := 1; !g.Board.Complete(); {
		if !p.turn(g, []*fakediscord.User{p.ann, p.bob}[seat], play.Input(seat)) {
			seat = 1 - seat
			p.Settle(g)
		}
	}
	result := p.wantAlone(g)
	p.wantPinged(p.bob.ID)

	p.refused(p.cat.Press(result, "Play again"), "two other players")
	rematch := p.press(p.bob, result, "Play again")
	p.saysInOrder(rematch, p.ann.Mention(), "Bob")
	p.saysInOrder(p.press(p.ann, rematch, "Accept"), "Bob: ", "Ann: ")
}

func TestARepeatedChallengeDoesNotPingAgain(t *testing.T) {
	p := newParty(t, rig.Options{})
	const line = "/memory start opponent:@Bob"
	first := p.ask(p.ann, line)
	second := p.ask(p.ann, line)
	p.awaitDeleted(first)
	p.says(p.press(p.bob, second, "Decline"), "Bob declined")
	p.refused(p.bob.Press(second, "Accept"))
	p.Restart()
	p.ask(p.ann, line)
	p.wantPinged(p.bob.ID)

	elsewhere := p.in(p.Channel())
	elsewhere.ask(p.ann, line)
	elsewhere.ask(p.ann, "/memory start opponent:@Cat")
	elsewhere.wantPinged(p.cat.ID)
}

func TestAnUnansweredChallengeBlocksNobody(t *testing.T) {
	p := newParty(t, rig.Options{})
	challenge := p.ask(p.ann, "/memory start opponent:@Bob")
	p.ask(p.cat, "/memory start opponent:@Ann")
	g := p.Follow(p.cat.Type(p.here, "/memory start"))
	p.refused(p.bob.Press(challenge, "Accept"), "has a game running")
	p.turn(g, p.bob, play.Typing)
	p.quit(g, p.cat, play.Typing)
	p.wantTurnOf(p.press(p.bob, challenge, "Accept"), p.ann)
}

func TestAnUnansweredChallengeLapses(t *testing.T) {
	p := newParty(t, rig.Options{})
	challenge := p.ask(p.ann, "/memory start opponent:@Bob")
	if lapsed := p.runOut(p.lapse(), "called off"); lapsed.ID != challenge.ID || len(lapsed.Rows) > 0 {
		t.Errorf("the challenge still stands:\n%s", play.Transcript(p.here, nil))
	}
	p.refused(p.bob.Press(challenge, "Accept"))
	p.wantPinged(p.bob.ID)
}
