package discord

import (
	"log/slog"
	"time"
)

const (
	// AnswerWindow is how long Discord waits for an interaction's first answer.
	AnswerWindow = 3 * time.Second
	// TokenLifetime is how long an answered interaction's token keeps working.
	TokenLifetime = 15 * time.Minute
)

// InteractionKind says what a member did. Discord adds kinds over time, so a
// switch needs a default.
type InteractionKind int

// The kinds that the bot knows, by Discord's numbers.
const (
	kindPing         InteractionKind = 1
	KindCommand      InteractionKind = 2
	KindComponent    InteractionKind = 3
	KindAutocomplete InteractionKind = 4
	KindForm         InteractionKind = 5 // a submitted [Form]
)

// User is a person or a bot.
type User struct {
	ID   UserID
	Name string // the nickname, else the display name, else the username
	Bot  bool
}

// Channel is a channel that was given as an option.
type Channel struct {
	ID          ChannelID
	Name        string
	Parent      ChannelID   // set only for a thread
	Category    bool        // a group of channels, in which nobody can write
	Forum       bool        // holds threads, and no messages of its own
	Permissions Permissions // the member's, in that channel
	// AppPermissions are the bot's in that channel, or nil if Discord did not say.
	AppPermissions *Permissions
}

// Interaction is one thing that a member did.
type Interaction struct {
	ID       InteractionID
	Token    Token
	Kind     InteractionKind
	Received time.Time

	Guild          GuildID // zero in a DM
	Channel        ChannelID
	ParentChannel  ChannelID // set only in a thread
	Alone          bool      // in the bot's own DM, which nobody else can enter
	User           User
	Permissions    Permissions // the member's, in this channel
	MemberRoles    []RoleID    // apart from @everyone
	AppPermissions Permissions // the bot's, in this channel
	Locale         string
	GuildLocale    string
	// RepliesPrivate means that Discord shows every reply to this member alone:
	// the app is on their account only, and the server bars them, or such apps, from posting.
	RepliesPrivate bool

	// Of a command or an autocomplete. The maps are keyed by option name.
	Command     string                // with its subcommands: "memory pick"
	Options     map[string]string     // every given option, as text: "2,3", "4", "true"
	Users       map[string]User       // the user options, resolved
	Channels    map[string]Channel    // the channel options, resolved
	Roles       map[string]Role       // the role options, resolved
	Attachments map[string]Attachment // the attachment options, resolved
	Focused     string                // the name of the option being typed

	// Of a component or a form.
	CustomID       string
	Values         []string  // what was chosen in a select, or typed into a form
	Message        MessageID // the message that holds the component
	MessageText    string    // what that message says
	MessagePrivate bool
	MessageUser    UserID // the member whose interaction that message answered
}

// LogValue keeps the token out of structured logs, whose JSON encoding would
// not ask a nested field to hide itself.
func (in Interaction) LogValue() slog.Value {
	return slog.GroupValue(
		slog.String("id", in.ID.String()),
		slog.String("channel", in.Channel.String()),
		slog.String("command", in.Command),
		slog.String("custom_id", in.CustomID),
	)
}
