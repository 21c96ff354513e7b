package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestStartOffersTheDocumentedValuesUnderFriendlyNames(t *testing.T) {
	p := newParty(t, rig.Options{})
	line, err := p.ann.Parse(p.here, "/memory start")
	p.must(err)
	for name, want := range map[string]string{
		"size": "3x4 4x4 4x5 5x6 6x6", "style": "classic vanish", "faces": "letters digits symbols emoji",
		"mode": "open solo versus", "computer": "easy medium hard perfect", "opponent": "",
	} {
		option, offered := line.Usage.Parameter(name)
		var values []string
		for _, choice := range option.Choices {
			values = append(values, string(choice.Value))
			if choice.Name == string(choice.Value) {
				t.Errorf("%s:%s has no friendly name", name, choice.Value)
			}
		}
		if got := strings.Join(values, " "); !offered || option.Required || got != want {
			t.Errorf("%s: offered %t, required %t, values %q", name, offered, option.Required, got)
		}
	}
}

func TestWholeGamesOfEverySizeStyleAndFaceSet(t *testing.T) {
	t.Parallel()
	for i, style := range []string{"classic", "vanish"} {
		for j, faces := range []string{"letters", "digits", "symbols", "emoji"} {
			t.Run(style+" "+faces, func(t *testing.T) {
				p := newParty(t, rig.Options{})
				sizes := []string{"3x4", "4x4", "4x5", "5x6", "6x6"}
				if faces == "digits" {
					sizes = sizes[:3] // there are only ten
				}
				for k, size := range sizes {
					p.in(p.Channel()).playWholeGame(size, style, faces, play.Input((i+j+k)%2))
				}
			})
		}
	}
}

func (p *party) playWholeGame(size, style, faces string, by play.Input) {
	p.t.Helper()
	p.t.Logf("playing %s by %v", size, by)
	g := p.deal(p.ann, fmt.Sprintf("size:%s style:%s faces:%s", size, style, faces))
	p.wantLayout(g, size, style)
	p.finish(g, p.ann, by)
	p.wantFaces(g, faces)
	end := p.wantAlone(g)
	p.wantPoints(end, p.ann, len(g.Board.Glyphs)/2)
	p.wantTurns(end, g.Turns)
	if blank := strings.TrimSpace(g.Board.Glyphs) == ""; blank != (style == "vanish") {
		p.t.Errorf("the game ends as:\n%s", end.Content)
	}
}

func (p *party) wantLayout(g *play.Game, size, style string) {
	p.t.Helper()
	b, back := g.Board, map[string]byte{"classic": '$', "vanish": 'X'}[style]
	if fmt.Sprintf("%dx%d", b.Rows, b.Cols) != size || b.Back != back || len(b.Down()) != b.Rows*b.Cols {
		p.t.Fatalf("want a new %s %s board, got:\n%s", size, style, g.Message.Content)
	}
	if menus := g.Message.Rows[0][0].Type == fakediscord.StringSelect; menus != (size > "4x5") {
		p.t.Errorf("a %s board has menus: %t", size, menus)
	}
}

// wantFaces checks the faces of a game whose cards have all been seen.
func (p *party) wantFaces(g *play.Game, set string) {
	p.t.Helper()
	var faces []byte
	for _, card := range g.Board.Cards() {
		face, _ := g.Face(card)
		faces = append(faces, face)
	}
	slices.Sort(faces)
	got := string(slices.Compact(faces))
	allowed := map[string]string{
		"letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "emoji": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
		"digits": "0123456789", "symbols": `!"#$%&'()*+,-./:;<=>?@[\]^_{}~`,
	}[set]
	switch fourByFour := len(g.Board.Glyphs) == 16; {
	case fourByFour && set == "digits":
		allowed = "12345678"
	case fourByFour && set == "symbols" && g.Board.Back == play.VanishBack:
		allowed = "!@#$%^&*"
	}
	if strings.Trim(got, allowed) != "" || len(got) != len(g.Board.Glyphs)/2 {
		p.t.Errorf("the %s are %q", set, got)
	}
}

func TestEmojiButtonsShowOnePictureForEachLetter(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "size:4x5 faces:emoji")
	p.allButTheLastCard(g, p.ann)
	letters := map[string]string{}
	for _, card := range g.Board.Up() {
		picture := g.Message.Rows[card.Row][card.Col].Emoji
		if picture == nil {
			t.Fatalf("card %v has no picture", card)
		}
		letters[picture.Name] += string(g.Board.At(card))
	}
	for picture, pair := range letters {
		if len(letters) != 10 || pair[0] != pair[len(pair)-1] {
			t.Errorf("%s stands for %q", picture, pair)
		}
	}
}

func TestAFoundPairIsShownOnceAndThenVanishes(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "style:vanish")
		p.match(g, p.ann, by)
		pair := g.Board.Up()
		if len(pair) != 2 {
			t.Fatalf("the pair does not show:\n%s", g.Message.Content)
		}
		p.wantAlone(g)
		if g.Board.At(pair[0]) != play.Gone || g.Board.At(pair[1]) != play.Gone {
			t.Errorf("the pair has not become spaces:\n%s", g.Message.Content)
		}
		p.refused(p.pick(p.ann, pair[0].String()), "already matched")
	})
}

func TestPlayAgainKeepsTheOptions(t *testing.T) {
	t.Parallel()
	for rival, check := range map[string]func(p *party, again fakediscord.Message) fakediscord.Message{
		"mode:solo": func(p *party, again fakediscord.Message) fakediscord.Message {
			p.refused(p.pick(p.bob, "0,0"), "not a player")
			return again
		},
		"computer:hard": func(p *party, again fakediscord.Message) fakediscord.Message {
			p.says(again, "Computer: **0**")
			return again
		},
		"mode:versus": func(p *party, again fakediscord.Message) fakediscord.Message {
			return p.press(p.ann, p.press(p.bob, again, "Join"), "Begin")
		},
		"opponent:@Bob": func(p *party, again fakediscord.Message) fakediscord.Message {
			p.refused(p.cat.Press(again, "Accept"), p.bob.Mention(), "can accept")
			return p.press(p.bob, again, "Accept")
		},
	} {
		t.Run(rival, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			check(p, p.ask(p.ann, "/memory start size:3x4 style:vanish faces:digits "+rival))
			result := p.ask(p.ann, "/memory quit")
			p.Restart()
			g, err := play.Follow(check(p, p.press(p.ann, result, "Play again")))
			p.must(err)
			p.wantLayout(g, "3x4", "vanish")
			p.flip(g, p.ann, play.Pressing, at(0, 0))
			if face := g.Board.At(at(0, 0)); face < '0' || face > '9' || g.Message.ID == result.ID {
				t.Errorf("the game is not a new one with digits:\n%s", g.Message.Content)
			}
			if rival == "computer:hard" {
				p.says(p.ask(p.ann, "/memory quit"), "Computer (Hard)")
			}
		})
	}
}
