package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"memorybot/internal/clock"
)

// Localizations holds a text's translations by Discord locale, such as "pt-BR".
type Localizations map[string]string

// Command defines a slash command.
type Command struct {
	Name                     string        `json:"name"`
	Description              string        `json:"description"`
	DescriptionLocalizations Localizations `json:"description_localizations,omitempty"`
	Options                  []Option      `json:"options,omitempty"`
	// DefaultMemberPermissions hides the whole command from members who lack them.
	DefaultMemberPermissions Permissions `json:"default_member_permissions,omitempty,string"`
	// These two apply only to global commands.
	Contexts         []Context         `json:"contexts,omitempty"`
	IntegrationTypes []IntegrationType `json:"integration_types,omitempty"`
}

// Option defines a subcommand, or a value that a member gives.
type Option struct {
	Kind                     OptionKind    `json:"type"`
	Name                     string        `json:"name"`
	Description              string        `json:"description"`
	DescriptionLocalizations Localizations `json:"description_localizations,omitempty"`
	Required                 bool          `json:"required,omitempty"`
	Autocomplete             bool          `json:"autocomplete,omitempty"`
	MaxLength                int           `json:"max_length,omitempty"`
	Min                      int           `json:"min_value,omitempty"` // of an integer option
	Max                      int           `json:"max_value,omitempty"`
	Choices                  []Choice      `json:"choices,omitempty"` // of a string option
	Options                  []Option      `json:"options,omitempty"` // of a subcommand or group
}

// Choice is a fixed value of an option, or a suggestion for an autocomplete.
type Choice struct {
	Name              string        `json:"name"`
	NameLocalizations Localizations `json:"name_localizations,omitempty"`
	Value             string        `json:"value"`
}

// OptionKind is the type of an [Option].
type OptionKind int

// The kinds of option, by Discord's numbers.
const (
	OptionSubcommand OptionKind = 1
	OptionGroup      OptionKind = 2
	OptionString     OptionKind = 3
	OptionInteger    OptionKind = 4
	OptionBool       OptionKind = 5
	OptionUser       OptionKind = 6
	OptionChannel    OptionKind = 7
	OptionRole       OptionKind = 8
	OptionAttachment OptionKind = 11
)

// Context is a kind of place in which a command can be used.
type Context int

// The contexts, by Discord's numbers.
const (
	ContextGuild   Context = 0
	ContextBotDM   Context = 1
	ContextOtherDM Context = 2 // needs InstallUser
)

// IntegrationType is a way to install the application.
type IntegrationType int

// The integration types, by Discord's numbers.
const (
	InstallGuild IntegrationType = 0
	InstallUser  IntegrationType = 1
)

// Commands returns the commands registered in a guild, or globally for guild
// zero, apart from an Entry Point command.
func (c *Client) Commands(ctx context.Context, guild GuildID) ([]Command, error) {
	commands, _, err := c.listCommands(ctx, guild)
	return commands, err
}

// listCommands sets aside the Entry Point command, which Discord creates for an
// application with Activities.
func (c *Client) listCommands(ctx context.Context, guild GuildID) (commands []Command, entryPoint json.RawMessage, err error) {
	const op, entryPointType = "list the commands", 4
	data, err := c.commandsCall(ctx, guild, request{op: op, method: http.MethodGet, query: "with_localizations=true"})
	if err != nil {
		return nil, nil, err
	}
	var listed []json.RawMessage
	if json.Unmarshal(data, &listed) != nil {
		return nil, nil, unreadable(op)
	}
	for _, raw := range listed {
		if gjson.GetBytes(raw, "type").Int() == entryPointType {
			entryPoint = raw
			continue
		}
		var command Command
		_ = json.Unmarshal(raw, &command) // another program's may not fit, and only needs to differ
		commands = append(commands, command)
	}
	return commands, entryPoint, nil
}

// AwaitMissingCommands returns once a server lacks the bot's commands, as it does
// after removing the bot. Without intents no event tells of that, so it polls.
// It fails only when ctx ends.
func (c *Client) AwaitMissingCommands(ctx context.Context, guild GuildID) error {
	for {
		if err := clock.Sleep(ctx, c.commandCheck); err != nil {
			return err
		}
		if commands, err := c.Commands(ctx, guild); err == nil && len(commands) == 0 || errors.Is(err, ErrForbidden) {
			return nil
		}
	}
}

// SyncCommands makes commands the application's only ones: in one guild, or
// globally for guild zero. previous is the guild of the last sync. Commands
// elsewhere are removed first, so that a failure never leaves two of a name.
func (c *Client) SyncCommands(ctx context.Context, commands []Command, guild, previous GuildID) error {
	if previous != 0 && previous != guild {
		// A server that removed the bot has lost its commands too.
		if err := c.putCommands(ctx, previous, nil); err != nil && !errors.Is(err, ErrForbidden) {
			return err
		}
	}
	if guild != 0 {
		return c.syncGuild(ctx, commands, guild)
	}
	err := c.putCommands(ctx, 0, commands)
	if e, ok := errors.AsType[*Error](err); ok && e.Status == http.StatusBadRequest && slices.ContainsFunc(commands, Command.installsToUsers) {
		if err = c.putCommands(ctx, 0, edited(commands, (*Command).dropUserInstall)); err == nil {
			c.log.Info("the commands work only where the bot is added; to let members take it anywhere, " +
				"enable User Install under Installation in the developer portal, and restart")
		}
	}
	return err
}

func (c *Client) syncGuild(ctx context.Context, commands []Command, guild GuildID) error {
	if err := c.putCommands(ctx, 0, nil); err != nil {
		return err
	}
	err := c.putCommands(ctx, guild, edited(commands, (*Command).dropScope))
	if errors.Is(err, ErrForbidden) {
		invite := InviteURL(ApplicationID(c.application.Load()))
		return fmt.Errorf("%w: check that %s is the server's id, and add the bot to it at %s", err, guild, invite)
	}
	return err
}

// CommandsMatch reports whether the registered commands are the wanted ones.
// It ignores where they can be used, which Discord fills in or narrows.
func CommandsMatch(registered, wanted []Command) bool {
	canonical := func(commands []Command) []byte {
		commands = edited(commands, (*Command).dropScope)
		slices.SortFunc(commands, func(a, b Command) int { return strings.Compare(a.Name, b.Name) })
		return encodeCommands(commands, nil).data
	}
	return bytes.Equal(canonical(registered), canonical(wanted))
}

func (c *Client) putCommands(ctx context.Context, guild GuildID, commands []Command) error {
	var entryPoint json.RawMessage
	if guild == 0 { // Discord refuses a global list that leaves it out
		var err error
		if _, entryPoint, err = c.listCommands(ctx, 0); err != nil {
			return err
		}
	}
	registered, err := c.commandsCall(ctx, guild, request{op: "register the commands", method: http.MethodPut, body: encodeCommands(commands, entryPoint)})
	for _, command := range gjson.ParseBytes(registered).Array() {
		if id := number(command.Get("id")); id != 0 {
			c.commandIDs.Store(text(command.Get("name")), id)
		}
	}
	return err
}

// Mention writes a command such as "memory pick" so that it can be tapped. Until
// [Client.SyncCommands] has learned its id, it is written as code.
func (c *Client) Mention(command string) string {
	name, _, _ := strings.Cut(command, " ")
	if id, known := c.commandIDs.Load(name); known {
		return fmt.Sprintf("</%s:%d>", command, id)
	}
	return "`/" + command + "`"
}

func (c *Client) commandsCall(ctx context.Context, guild GuildID, r request) ([]byte, error) {
	application, err := c.applicationID(ctx)
	if err != nil {
		return nil, err
	}
	r.path = "/applications/" + application.String()
	if guild != 0 {
		r.path += "/guilds/" + guild.String()
	}
	r.path += "/commands"
	return c.do(ctx, r)
}

// encodeCommands gives [] for no commands, never null.
func encodeCommands(commands []Command, entryPoint json.RawMessage) body {
	list := []any{}
	for _, command := range commands {
		list = append(list, command)
	}
	if entryPoint != nil {
		list = append(list, entryPoint)
	}
	return encodeBody(list, nil)
}

func edited(commands []Command, edit func(*Command)) []Command {
	commands = slices.Clone(commands)
	for i := range commands {
		edit(&commands[i])
	}
	return commands
}

func (c Command) installsToUsers() bool { return slices.Contains(c.IntegrationTypes, InstallUser) }

func (c *Command) dropScope() { c.Contexts, c.IntegrationTypes = nil, nil }

func (c *Command) dropUserInstall() {
	c.IntegrationTypes = []IntegrationType{InstallGuild}
	c.Contexts = slices.DeleteFunc(slices.Clone(c.Contexts), func(place Context) bool { return place == ContextOtherDM })
}
