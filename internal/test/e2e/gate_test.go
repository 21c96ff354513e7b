package e2e

import (
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

var largeDeck = wordPairs(5000, strings.Repeat("ü", 85))

// getsPlot reports whether Ann's stats come with a picture.
func (p *party) getsPlot() bool {
	p.t.Helper()
	m := p.ask(p.ann, "/memory stats")
	p.says(m, "Ann")
	return len(m.Files) > 0
}

func TestAServerThatFillsItsLineIsToldSoAndHoldsUpNoOther(t *testing.T) {
	p := newParty(t, rig.Options{})
	other := p.inNewServer()
	for _, server := range []*party{p, other} {
		server.finish(server.deal(p.ann, "size:3x4 mode:solo"), p.ann, play.Pressing)
	}
	p.addDeck("large", largeDeck)
	downloading, release := make(chan struct{}), make(chan struct{})
	p.Intercept(func(call fakediscord.Call) (none fakediscord.Fault) {
		if call.Route == fakediscord.Download {
			close(downloading)
			<-release
		}
		return none
	})
	slow := p.upload("words", wordPairs(6, ""))
	<-downloading
	if p.getsPlot() || !other.getsPlot() {
		t.Error("only the busy server's plot should be given as text")
	}
	p.board(p.ask(p.bob, "/memory start deck:large"))

	const line = 100
	answers := make(chan fakediscord.Message, line+1)
	for range line + 1 {
		export := p.admin().Type(p.here, "/memory-admin export")
		go func() { answer, _ := export.Wait(t.Context()); answers <- answer.Message }()
	}
	if first := <-answers; !first.Ephemeral || !strings.Contains(first.Content, "too busy") {
		t.Errorf("the one too many was told: %s", first.Content)
	}
	close(release)
	p.privately(slow, "Added")
	for range line {
		if m := <-answers; len(m.Files) != 1 {
			t.Fatalf("one who waited was told: %s", m.Content)
		}
	}
}
