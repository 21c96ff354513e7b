package commands

import (
	"fmt"
	"strings"

	"memorybot/internal/discord"
	"memorybot/internal/ui/i18n"
)

// maxTyped bounds what a member can type into an option.
const maxTyped = 100

// text is one of the catalogue's texts, in no language yet.
type text func(*say) string

// definer builds definitions with all their translations.
type definer struct{ *i18n.Catalogue }

func (d definer) translate(t text) (english string, others discord.Localizations) {
	english = t(d.For(i18n.English))
	for _, locale := range d.Locales() {
		if translated := t(d.For(locale)); translated != english {
			if others == nil {
				others = discord.Localizations{}
			}
			others[string(locale)] = translated
		}
	}
	return english, others
}

func (d definer) command(name string, describe text, subcommands ...discord.Option) discord.Command {
	c := discord.Command{Name: name, Options: subcommands}
	c.Description, c.DescriptionLocalizations = d.translate(describe)
	return c
}

func (d definer) option(kind discord.OptionKind, name string, describe text) discord.Option {
	o := discord.Option{Kind: kind, Name: name}
	o.Description, o.DescriptionLocalizations = d.translate(describe)
	return o
}

func (d definer) subcommand(fullName string, describe text, options ...discord.Option) discord.Option {
	_, name, _ := strings.Cut(fullName, " ")
	o := d.option(discord.OptionSubcommand, name, describe)
	o.Options = options
	return o
}

func (d definer) suggest(name string, describe text) discord.Option {
	o := d.option(discord.OptionString, name, describe)
	o.Autocomplete, o.MaxLength = true, maxTyped
	return o
}

func (d definer) choose(name string, describe text, choices ...discord.Choice) discord.Option {
	o := d.option(discord.OptionString, name, describe)
	o.Choices = choices
	return o
}

func (d definer) choice(value string, name text) discord.Choice {
	c := discord.Choice{Value: value}
	c.Name, c.NameLocalizations = d.translate(name)
	return c
}

func choicesOf[T comparable](d definer, values []T, name func(*say, T) string) []discord.Choice {
	var choices []discord.Choice
	for _, v := range values {
		choices = append(choices, d.choice(fmt.Sprint(v), func(p *say) string { return name(p, v) }))
	}
	return choices
}
