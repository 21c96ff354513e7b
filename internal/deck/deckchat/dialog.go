package deckchat

import (
	"memorybot/internal/button"
	"memorybot/internal/deck"
	"memorybot/internal/i18n"
)

// A Dialog is the forms, buttons and menus about one kind of shelf.
type Dialog struct {
	AddForm  button.Kind[New]
	EditForm button.Kind[Edit]
	// The questions before a deck is lost or changed.
	Remove, Replace, Edit button.Question[deck.ID]

	command string // the group of subcommands
	letter  string // begins each code
}

// Dialogs has one for each kind.
var Dialogs = map[*deck.ShelfKind]*Dialog{
	deck.Servers: newDialog("K", "/memory-admin deck"),
	deck.Members: newDialog("O", "/memory deck"),
}

func newDialog(letter, command string) *Dialog {
	about := func(code string) button.Kind[deck.ID] {
		return button.Kind[deck.ID]{Code: letter + code, Fields: button.Number[deck.ID]}
	}
	return &Dialog{
		letter: letter, command: command,
		AddForm:  button.Kind[New]{Code: letter + "f", Fields: newFields},
		EditForm: button.Kind[Edit]{Code: letter + "e", Fields: editFields},
		Remove:   button.Question[deck.ID]{Yes: about("d"), Label: (*i18n.Printer).ButtonConfirmRemove},
		Edit:     button.Question[deck.ID]{Yes: about("w"), Label: (*i18n.Printer).ButtonSave, No: about("u")},
		Replace:  button.Question[deck.ID]{Yes: about("r"), Label: (*i18n.Printer).ButtonConfirmReplace, No: about("k")},
	}
}

// Control returns the kind of one of the [Controls].
func (d *Dialog) Control(code ControlCode) button.Kind[Draft] {
	return button.Kind[Draft]{Code: d.letter + string(code), Fields: draftFields}
}
