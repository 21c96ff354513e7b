package fakediscord

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// OptionType is the kind of value that an option takes.
type OptionType int

// The option types that the stand-in can fill in.
const (
	Subcommand       OptionType = 1
	SubcommandGroup  OptionType = 2
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BoolOption       OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	RoleOption       OptionType = 8
	NumberOption     OptionType = 10
	AttachmentOption OptionType = 11
)

// Option is a subcommand or a parameter.
type Option struct {
	Type         OptionType `json:"type"`
	Name         string     `json:"name"`
	Names        Localized  `json:"name_localizations,omitempty"`
	Description  string     `json:"description"`
	Descriptions Localized  `json:"description_localizations,omitempty"`
	Required     bool       `json:"required,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	Options      []Option   `json:"options,omitempty"`
	ChannelTypes []int      `json:"channel_types,omitempty"`
	MinValue     *float64   `json:"min_value,omitempty"`
	MaxValue     *float64   `json:"max_value,omitempty"`
	MinLength    int        `json:"min_length,omitempty"`
	MaxLength    int        `json:"max_length,omitempty"`
}

func (o Option) branches() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// Choice is a value on offer, fixed or from autocomplete.
type Choice struct {
	Name  string    `json:"name"`
	Names Localized `json:"name_localizations,omitempty"`
	Value Scalar    `json:"value"`
}

// Scalar is a JSON string or number, as text.
type Scalar string

// UnmarshalJSON accepts a string or a number.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	return json.Unmarshal(data, (*json.Number)(s))
}

// Command is a registered slash command.
type Command struct {
	ID               ID           `json:"id"`
	AppID            ID           `json:"application_id"`
	GuildID          ID           `json:"guild_id,omitempty"`
	Type             int          `json:"type"`
	Name             string       `json:"name"`
	Names            Localized    `json:"name_localizations,omitempty"`
	Description      string       `json:"description"`
	Descriptions     Localized    `json:"description_localizations,omitempty"`
	Options          []Option     `json:"options,omitempty"`
	Permissions      *Permissions `json:"default_member_permissions"`
	Contexts         []int        `json:"contexts"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
	Handler          int          `json:"handler,omitempty"` // of an Entry Point command
}

// The types of command.
const slashCommand, entryPoint = 1, 4

func isEntryPoint(c Command) bool { return c.Type == entryPoint }

// Commands returns what is registered for a server, or globally for nil.
func (s *Server) Commands(g *Guild) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g == nil {
		return slices.Clone(s.commands[0])
	}
	return slices.Clone(s.commands[g.ID])
}

// Usage is a command that can be run: one without subcommands, or a subcommand.
type Usage struct {
	Path   string // such as "memory pick"
	Option        // its description and parameters

	command *Command
}

// Usages lists what Discord would offer the user in a channel.
func (u *User) Usages(in *Channel) []Usage {
	s := u.server
	s.mu.Lock()
	defer s.mu.Unlock()
	all := slices.Clone(s.usages[0])
	if in.Guild != nil {
		all = append(all, s.usages[in.Guild.ID]...)
	}
	return slices.DeleteFunc(all, func(usage Usage) bool { return !usage.command.offeredTo(u, in) })
}

func (c *Command) offeredTo(u *User, in *Channel) bool {
	switch {
	case u.bringsApp(in) && !slices.Contains(c.IntegrationTypes, userInstall):
		return false
	case c.GuildID == 0 && c.Contexts != nil && !slices.Contains(c.Contexts, in.context()):
		return false
	case c.Permissions == nil || in.Guild == nil || in.Guild.opts.OpenCommands:
		return true
	case *c.Permissions == 0:
		return u.profile.Permissions.Has(Administrator)
	default:
		return u.permissions(in).Has(*c.Permissions)
	}
}

func (c *Command) usagesUnder(path string, node Option) []Usage {
	if len(node.Options) == 0 || !node.Options[0].branches() {
		return []Usage{{Path: path, Option: node, command: c}}
	}
	var usages []Usage
	for _, sub := range node.Options {
		usages = append(usages, c.usagesUnder(path+" "+sub.Name, sub)...)
	}
	return usages
}

func (c *Command) root() Option {
	return Option{Name: c.Name, Names: c.Names, Description: c.Description, Descriptions: c.Descriptions, Options: c.Options}
}

func (s *Server) listCommands(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	guild := parseID(r.PathValue("guild"))
	if guild != 0 && s.installedIn(guild) == nil {
		return response{}, missingAccess()
	}
	return ok(append([]Command{}, s.commands[guild]...))
}

// installedIn finds a server that has added the app.
func (s *Server) installedIn(id ID) *Guild {
	if i, found := slices.BinarySearchFunc(s.guilds, id, func(g *Guild, id ID) int { return cmp.Compare(g.ID, id) }); found && !s.guilds[i].opts.UserInstalled {
		return s.guilds[i]
	}
	return nil
}

func (s *Server) overwriteCommands(r *request) (response, *apiError) {
	var commands []Command
	if _, err := r.decode(&commands); err != nil {
		return response{}, err
	}
	s.mu.Lock()
	defer s.unlock()
	guild := parseID(r.PathValue("guild"))
	if slices.ContainsFunc(s.commands[guild], isEntryPoint) && !slices.ContainsFunc(commands, isEntryPoint) {
		return response{}, &apiError{50240, "You cannot remove this app's Entry Point command in a bulk update", http.StatusBadRequest, true, nil}
	}
	if err := s.register(guild, commands); err != nil {
		return response{}, err
	}
	return ok(append([]Command{}, commands...))
}

func (s *Server) deleteCommand(r *request) (response, *apiError) {
	guild, id := parseID(r.PathValue("guild")), parseID(r.PathValue("command"))
	s.mu.Lock()
	defer s.unlock()
	rest := slices.DeleteFunc(slices.Clone(s.commands[guild]), func(c Command) bool { return c.ID == id })
	if len(rest) == len(s.commands[guild]) {
		return response{}, notFound(10063, "Unknown application command")
	}
	return noContent(), s.register(guild, rest)
}

// register replaces the commands of a server, or the global ones for 0.
func (s *Server) register(guild ID, commands []Command) *apiError {
	if guild != 0 && s.installedIn(guild) == nil {
		return missingAccess()
	}
	if err := checkCommands(commands); err != nil {
		return err
	}
	var usages []Usage
	for i := range commands {
		c := &commands[i]
		c.ID, c.AppID, c.GuildID, c.Type = s.ids.next(), s.AppID, guild, max(c.Type, slashCommand)
		if old := slices.IndexFunc(s.commands[guild], func(old Command) bool { return old.Name == c.Name }); old >= 0 {
			c.ID = s.commands[guild][old].ID
		}
		if c.Type == slashCommand {
			usages = append(usages, c.usagesUnder(c.Name, c.root())...)
		}
	}
	s.commands[guild], s.usages[guild] = commands, usages
	if len(usages) == 0 {
		delete(s.usages, guild)
	}
	return nil
}

func checkCommands(commands []Command) *apiError {
	var c checker
	c.count("commands", len(commands), 0, 100)
	seen := map[string]bool{}
	for _, command := range commands {
		c.require(command.Type <= slashCommand || isEntryPoint(command), "command type %d is not supported", command.Type)
		c.require(!seen[command.Name], "command %q is registered twice", command.Name)
		seen[command.Name] = true
		for _, context := range command.Contexts {
			c.count("context", context, inGuild, inOtherDM)
		}
		for _, install := range command.IntegrationTypes {
			c.count("integration type", install, guildInstall, userInstall)
		}
		c.count("characters in /"+command.Name, c.option(command.root()), 0, 8000)
	}
	return c.err
}

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)

// option checks o and all under it, and returns their size in characters.
func (c *checker) option(o Option) int {
	size := c.localized("name", o.Name, o.Names, 32) +
		c.localized("description of "+o.Name, o.Description, o.Descriptions, 100) + c.choices(o.Choices)
	c.name(o.Name)
	for _, name := range o.Names {
		c.name(name)
	}
	c.require(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", o.Name)
	c.require(!o.Required || !o.branches(), "subcommand %s is marked required", o.Name)
	c.require(o.Type == StringOption || o.Type == IntegerOption || o.Type == NumberOption ||
		!o.Autocomplete && len(o.Choices) == 0, "the type of %s takes no choices", o.Name)
	c.require(o.Type <= SubcommandGroup || len(o.Options) == 0, "parameter %s has options", o.Name)
	c.count("max_length of "+o.Name, o.MaxLength, 0, 6000)
	c.count("options of "+o.Name, len(o.Options), 0, 25)
	seen := map[string]bool{}
	for i, sub := range o.Options {
		c.count("type of "+sub.Name, int(sub.Type), 1, 11)
		c.require(!seen[sub.Name], "%s has two options named %s", o.Name, sub.Name)
		seen[sub.Name] = true
		c.require(sub.branches() == o.Options[0].branches(), "%s mixes subcommands and parameters", o.Name)
		c.require(o.Type != Subcommand || !sub.branches(), "subcommand %s has subcommands", o.Name)
		c.require(o.Type != SubcommandGroup || sub.Type == Subcommand, "group %s holds more than subcommands", o.Name)
		c.require(i == 0 || !sub.Required || o.Options[i-1].Required, "required option %s follows an optional one", sub.Name)
		size += c.option(sub)
	}
	return size
}

func (c *checker) name(name string) {
	c.require(commandName.MatchString(name) && name == strings.ToLower(name), "%q is not a valid name", name)
}
