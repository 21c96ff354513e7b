package play

import (
	"regexp"
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// PictureBack is on a button whose card is down, where the buttons are the board.
const PictureBack = "❔"

// CardsAlone reports whether a running game's buttons are its board.
func CardsAlone(m fakediscord.Message) bool {
	return slices.ContainsFunc(m.Components(), hasPictureBack)
}

func hasPictureBack(c fakediscord.Component) bool {
	return c.Emoji != nil && c.Emoji.Name == PictureBack
}

// State is how a card lies.
type State int

// The states.
const (
	Down State = iota
	First
	Missed
	Found
)

// Button is what a card's button tells, in any display.
type Button struct {
	Card
	State State
	Face  string // empty if the button shows none
}

// Buttons reads the cards' buttons, row by row. An ending has none, and nor has a large size.
func Buttons(m fakediscord.Message) (buttons []Button) {
	const narrowest = 4
	for row, components := range m.Rows {
		if len(components) < narrowest {
			break
		}
		for col, c := range components {
			b := Button{Card: Card{row, col}}
			switch {
			case c.Disabled:
				b.State = Found
			case c.Style == fakediscord.Primary:
				b.State = First
			case c.Style == fakediscord.Danger:
				b.State = Missed
			}
			b.Face = strings.Trim(strings.TrimPrefix(c.Label, b.String()), " ✓·")
			if c.Emoji != nil && !hasPictureBack(c) {
				b.Face += c.Emoji.Name
			}
			buttons = append(buttons, b)
		}
	}
	return buttons
}

var toldFace = regexp.MustCompile("`(\\d),(\\d)` \\**([^*\\s]+)|(\\S+) at (\\d),(\\d)")

// Told returns a word of each face that a message's text gives with its position:
// the first after a position, or the last before "at".
func Told(m fakediscord.Message) map[Card]string {
	faces := map[Card]string{}
	for _, found := range toldFace.FindAllStringSubmatch(m.Content, -1) {
		row, col := found[1]+found[5], found[2]+found[6]
		faces[Card{int(row[0] - '0'), int(col[0] - '0')}] = found[3] + found[4]
	}
	return faces
}
