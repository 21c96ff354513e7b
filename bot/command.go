package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
)

// The names and values of commands and options are a promise: add to them, and change none.
const (
	playCommand  = "memory"
	adminCommand = "memory-admin"
	// maxTyped bounds what a member can type into an option with suggestions.
	maxTyped = 100
)

// command is a subcommand of /memory or /memory-admin.
type command struct {
	describe i18n.Text
	handle   handler
	options  []option
}

// onCommand declares a subcommand by its full name, such as "memory pick". One
// of /memory-admin runs only for a server's admins.
func onCommand(name string, describe i18n.Text, handle handler, options ...option) {
	if _, taken := commands[name]; taken {
		panic("two commands have the name " + name)
	}
	commands[name] = command{describe, handle, options}
}

// groups holds the descriptions of groups of subcommands, by full name.
var groups = map[string]i18n.Text{}

// onGroup declares a group, such as "memory-admin deck" for the command "memory-admin deck add".
func onGroup(name string, describe i18n.Text) { groups[name] = describe }

// option is a value that a member gives with a command.
type option struct {
	name     string
	describe i18n.Text
	kind     discord.OptionKind // the default is text
	required bool
	most     int // of an integer, which is then at least 1
	choices  func(*i18n.Catalogue) []discord.Choice
	suggest  func(ctx context.Context, r *request, typed string) ([]discord.Choice, error)
}

// choicesOf offers values, each under its name in the member's language. The
// command receives the value as fmt.Sprint writes it.
func choicesOf[T any](values []T, name func(*printer, T) string) func(*i18n.Catalogue) []discord.Choice {
	return func(texts *i18n.Catalogue) (choices []discord.Choice) {
		for _, value := range values {
			choice := discord.Choice{Value: fmt.Sprint(value)}
			choice.Name, choice.NameLocalizations = translate(texts, func(say *printer) string { return name(say, value) })
			choices = append(choices, choice)
		}
		return choices
	}
}

// readOption parses an option, and leaves value alone if it was not given.
func readOption[T any](r *request, o option, parse func(string) (T, error), value *T) (err error) {
	if text, given := r.Options[o.name]; given {
		if *value, err = parse(text); err != nil {
			return refuse(r.say.BadOption(o.name))
		}
	}
	return nil
}

func (c command) suggest(r *request) (engine.Route, error) {
	i := slices.IndexFunc(c.options, func(o option) bool { return o.name == r.Focused && o.suggest != nil })
	if i < 0 {
		return engine.Route{}, errUnknown
	}
	return engine.Route{Expect: discord.Choices, Query: func(ctx context.Context) (discord.Response, error) {
		choices, err := c.options[i].suggest(ctx, r, r.Options[r.Focused])
		return discord.Response{Kind: discord.Choices, Choices: choices}, err
	}}, nil
}

// Commands returns the slash commands in every language, as a running bot registers them with Discord.
func Commands() (json.RawMessage, error) {
	definitions, err := define()
	if err != nil {
		return nil, err
	}
	return json.Marshal(definitions)
}

func define() ([]discord.Command, error) {
	texts, err := i18n.Load() // not a bot's own, which would then keep these texts in every language
	if err != nil {
		return nil, err
	}
	play := discord.Command{
		Name: playCommand, Options: subcommands(texts, playCommand),
		Contexts:         []discord.Context{discord.ContextGuild, discord.ContextBotDM, discord.ContextOtherDM},
		IntegrationTypes: []discord.IntegrationType{discord.InstallGuild, discord.InstallUser},
	}
	admin := discord.Command{
		Name: adminCommand, Options: subcommands(texts, adminCommand), DefaultMemberPermissions: discord.ManageGuild,
		Contexts: []discord.Context{discord.ContextGuild}, IntegrationTypes: []discord.IntegrationType{discord.InstallGuild},
	}
	play.Description, play.DescriptionLocalizations = translate(texts, (*printer).DescribeMemory)
	admin.Description, admin.DescriptionLocalizations = translate(texts, (*printer).DescribeAdmin)
	return []discord.Command{play, admin}, nil
}

func subcommands(texts *i18n.Catalogue, parent string) (all []discord.Option) {
	for _, fullName := range slices.Concat(slices.Sorted(maps.Keys(commands)), slices.Sorted(maps.Keys(groups))) {
		name, below := strings.CutPrefix(fullName, parent+" ")
		if !below || strings.Contains(name, " ") {
			continue
		}
		if describe := groups[fullName]; describe != nil {
			group := option{name: name, describe: describe, kind: discord.OptionGroup}.define(texts)
			group.Options = subcommands(texts, fullName)
			all = append(all, group)
			continue
		}
		c := commands[fullName]
		sub := option{name: name, describe: c.describe, kind: discord.OptionSubcommand}.define(texts)
		for _, o := range c.options {
			sub.Options = append(sub.Options, o.define(texts))
		}
		all = append(all, sub)
	}
	return all
}

func (o option) define(texts *i18n.Catalogue) discord.Option {
	d := discord.Option{Kind: cmp.Or(o.kind, discord.OptionString), Name: o.name, Required: o.required, Min: min(1, o.most), Max: o.most}
	d.Description, d.DescriptionLocalizations = translate(texts, o.describe)
	if o.choices != nil {
		d.Choices = o.choices(texts)
	}
	if o.suggest != nil {
		d.Autocomplete, d.MaxLength = true, maxTyped
	}
	return d
}

func translate(texts *i18n.Catalogue, text i18n.Text) (english string, others discord.Localizations) {
	english, others = text(texts.For(i18n.English)), discord.Localizations{}
	for _, locale := range texts.Locales() {
		if translated := text(texts.For(locale)); translated != english {
			others[string(locale)] = translated
		}
	}
	return english, others
}
