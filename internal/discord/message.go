package discord

import "context"

// Message is a whole message: sending it replaces all text, components and files.
type Message struct {
	Content string
	// Nameless, if set, is Content with mentions for members' names. It is sent
	// instead if the server's automatic moderation blocks that.
	Nameless   string
	Rows       []Row
	Private    bool   // fixed by the first answer; an edit cannot change it
	Silent     bool   // sends no push notification, where the text would outlive the message
	NoPreviews bool   // links in Content show no preview
	Ping       UserID // the only user whom Content may ping
	PingRole   RoleID // and the only role
	Files      []File
}

// Private is a plain message that only its receiver sees.
func Private(text string, buttons ...Button) Message {
	return Message{Content: text, Private: true, Rows: Buttons(buttons...)}
}

// Buttons puts buttons side by side. It is no row at all if there are none.
func Buttons(buttons ...Button) []Row {
	if len(buttons) == 0 {
		return nil
	}
	return []Row{{Buttons: buttons}}
}

// Row is up to five buttons, or else one select.
type Row struct {
	Buttons []Button
	Select  *Select
}

// ButtonStyle is a button's colour.
type ButtonStyle int

// The styles; the zero value is the neutral one.
const (
	StyleSecondary ButtonStyle = iota // grey
	StylePrimary                      // blue
	StyleSuccess                      // green
	StyleDanger                       // red
)

// Button needs a label or an emoji, and an ID that is unique in its message.
type Button struct {
	ID       string
	Label    string
	Emoji    string // Unicode only: a server's own could be deleted under the message
	Style    ButtonStyle
	Disabled bool
}

// Select is a menu from which a member chooses one option.
type Select struct {
	ID          string
	Placeholder string
	Options     []SelectOption
	Disabled    bool
}

// SelectOption is one line of a [Select].
type SelectOption struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// MaxFormText is how many characters a [Form] holds.
const MaxFormText = 4000

// Form is a dialog with one box for several lines of text.
type Form struct {
	ID                       string
	Title, Label             string // at most 45 characters each
	Description, Placeholder string // optional, and at most 100
	Text                     string // what the box holds at first
}

// ResponseKind is a way to answer an interaction.
type ResponseKind int

// The kinds of answer, by Discord's numbers.
const (
	Reply       ResponseKind = 4 // a new message
	DeferReply  ResponseKind = 5 // "thinking"; Message.Private fixes who will see the reply
	DeferUpdate ResponseKind = 6 // a silent acknowledgement of a press
	Update      ResponseKind = 7 // replaces the pressed message
	Choices     ResponseKind = 8 // suggestions for an autocomplete
	OpenForm    ResponseKind = 9 // cannot follow a deferral, or answer a form
)

// MaxChoices is how many suggestions Discord takes.
const MaxChoices = 25

// Response is the one answer to an interaction.
type Response struct {
	Kind    ResponseKind
	Message Message
	Choices []Choice // only the first MaxChoices are sent
	Form    Form
	NeedID  bool // ask for Discord's receipt, with the id of a new message; this costs more
}

// Receipt is what is known about an answer that did not fail.
type Receipt struct {
	// Message is the pressed message after Update and DeferUpdate, and the new
	// one if NeedID was set. It is zero if Discord took the answer but the reply
	// with the id was lost; [Client.Original] can fetch it.
	Message MessageID
	// Confirmed says that Discord took this very answer. It never says so of one
	// written into its own HTTP request, which a call that uses the token at once
	// can overtake, to get [ErrUnknownWebhook]. And when it tells a retry that it
	// has an answer already, that may be another replica's.
	Confirmed bool
}

// Responder answers one interaction. Call it at most once, from any goroutine.
// After an error, [NoEffect] tells whether the answer may have landed anyway.
type Responder func(context.Context, Response) (Receipt, error)

// Handler receives interactions, each shard's in their order of arrival, and
// must not block. Shards and HTTP requests call it concurrently.
type Handler func(*Interaction, Responder)
