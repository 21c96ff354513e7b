// Package commands defines the slash commands, as Discord is told of them.
// Their names and values are a promise: add to them, and change none.
package commands

import (
	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// The commands, as an interaction names them.
const (
	Start       = "memory start"
	Pick        = "memory pick"
	Quit        = "memory quit"
	Board       = "memory board"
	Daily       = "memory daily"
	Leaderboard = "memory leaderboard"
	Stats       = "memory stats"
	Privacy     = "memory privacy"
	Help        = "memory help"
	Settings    = "memory-admin settings"
	Channels    = "memory-admin channels"
	Reset       = "memory-admin reset"
)

// The names of the options.
const (
	Size        = "size"
	Style       = "style"
	Faces       = "faces"
	Mode        = "mode"
	Opponent    = "opponent"
	Computer    = "computer"
	Card        = "card"
	By          = "by"
	Period      = "period"
	Player      = "player"
	RevealDelay = "reveal_delay"
	Timezone    = "timezone"
	Language    = "language"
	Add         = "add"
	Remove      = "remove"
	Clear       = "clear"
)

// The values of Mode, and the value of Language that follows the server.
const (
	ModeOpen     = "open"
	ModeSolo     = "solo"
	ModeVersus   = "versus"
	AutoLanguage = "auto"
)

type say = i18n.Printer

// All returns the commands, in every language of the catalogue.
func All(catalogue *i18n.Catalogue) []discord.Command {
	d := definer{catalogue}
	memory := d.command("memory", (*say).DescribeMemory, d.playing()...)
	memory.Contexts = []discord.Context{discord.ContextGuild, discord.ContextBotDM, discord.ContextOtherDM}
	memory.IntegrationTypes = []discord.IntegrationType{discord.InstallGuild, discord.InstallUser}

	admin := d.command("memory-admin", (*say).DescribeAdmin, d.managing()...)
	admin.DefaultMemberPermissions = discord.ManageGuild
	admin.Contexts = []discord.Context{discord.ContextGuild}
	admin.IntegrationTypes = []discord.IntegrationType{discord.InstallGuild}
	return []discord.Command{memory, admin}
}

func (d definer) playing() []discord.Option {
	size := d.choose(Size, (*say).DescribeSize, choicesOf(d, game.Sizes(), SizeName)...)
	card := d.suggest(Card, (*say).DescribeCard)
	card.Required = true
	return []discord.Option{
		d.subcommand(Start, (*say).DescribeStart,
			size,
			d.choose(Style, (*say).DescribeStyle, choicesOf(d, game.Styles(), StyleName)...),
			d.choose(Faces, (*say).DescribeFaces, choicesOf(d, game.FaceSets(), FacesName)...),
			d.choose(Mode, (*say).DescribeMode,
				d.choice(ModeOpen, (*say).ChoiceOpen), d.choice(ModeSolo, (*say).ChoiceSolo), d.choice(ModeVersus, (*say).ChoiceVersus)),
			d.option(discord.OptionUser, Opponent, (*say).DescribeOpponent),
			d.choose(Computer, (*say).DescribeComputer, choicesOf(d, game.Levels(), LevelName)...),
		),
		d.subcommand(Pick, (*say).DescribePick, card),
		d.subcommand(Quit, (*say).DescribeQuit),
		d.subcommand(Board, (*say).DescribeBoard),
		d.subcommand(Daily, (*say).DescribeDaily),
		d.subcommand(Leaderboard, (*say).DescribeLeaderboard,
			d.choose(By, (*say).DescribeBy, choicesOf(d,
				[]storage.By{storage.ByPoints, storage.ByRating, storage.ByPar, storage.ByDaily, storage.ByStreak}, ByName)...),
			d.choose(Period, (*say).DescribePeriod, choicesOf(d,
				[]storage.Period{storage.AllTime, storage.ThisMonth, storage.ThisWeek}, PeriodName)...),
			size,
		),
		d.subcommand(Stats, (*say).DescribeStats, d.option(discord.OptionUser, Player, (*say).DescribePlayer)),
		d.subcommand(Privacy, (*say).DescribePrivacy),
		d.subcommand(Help, (*say).DescribeHelp),
	}
}

func (d definer) managing() []discord.Option {
	languages := []discord.Choice{d.choice(AutoLanguage, (*say).ChoiceAuto)}
	for _, locale := range d.Locales() {
		languages = append(languages, discord.Choice{Name: d.For(locale).LanguageName(), Value: string(locale)})
	}
	add := d.option(discord.OptionChannel, Add, (*say).DescribeAdd)
	return []discord.Option{
		d.subcommand(Settings, (*say).DescribeSettings,
			d.option(discord.OptionString, RevealDelay, (*say).DescribeDelay),
			d.suggest(Timezone, (*say).DescribeTimezone),
			d.choose(Language, (*say).DescribeLanguage, languages...),
		),
		d.subcommand(Channels, (*say).DescribeChannels,
			add,
			d.option(discord.OptionChannel, Remove, (*say).DescribeRemove),
			d.option(discord.OptionBool, Clear, (*say).DescribeClear),
		),
		d.subcommand(Reset, (*say).DescribeReset, d.option(discord.OptionUser, Player, (*say).DescribeResetPlayer)),
	}
}
