package render

import (
	"strconv"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/internal/ui/zones"
	"memorybot/storage"
)

// ServerSettings is a server's settings, with what stands in for those it has not chosen.
type ServerSettings struct {
	storage.Settings
	DefaultDelay time.Duration
	LanguageName string
	JustSaved    bool
	Today        storage.Day
	DateMoved    bool // by the change of time zone that was just saved
}

// Settings draws a server's settings for its admin.
func Settings(say *i18n.Printer, s ServerSettings) discord.Message {
	var text markup.Lines
	if s.JustSaved {
		text.Add(say.SettingsSaved())
	}
	if s.DateMoved {
		text.Add(say.SettingDateMoved())
	}
	if s.Damaged {
		text.Add(say.SettingsDamaged())
	}
	setting := func(chosen bool, value, otherwise string) string {
		if chosen {
			return value
		}
		return say.AsDefault(otherwise)
	}
	text.Add(
		markup.Bold(say.SettingsTitle()),
		say.SettingDelay(setting(s.RevealDelay != 0, seconds(s.RevealDelay), seconds(s.DefaultDelay))),
		say.SettingTimezone(setting(s.Timezone != "", "`"+zones.Name(s.Timezone)+"`", "`UTC`")),
		say.SettingDate(s.Today.String()),
		say.SettingLanguage(setting(s.Language != "", s.LanguageName+" (`"+s.Language+"`)", say.ChoiceAuto())),
		say.SettingChannels(setting(len(s.Channels) > 0, markup.Channels(s.Channels...), say.AnyChannel())),
	)
	return Private(text.String())
}

func seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) + "s" }

// AskReset asks before clearing one player's scores or, for nobody, everyone's.
func AskReset(say *i18n.Printer, who storage.Person) discord.Message {
	question := say.ResetAskAll()
	if who.ID != game.Nobody {
		question = say.ResetAskPlayer(markup.Name(say, who.Name))
	}
	return confirm(say, question, say.ButtonConfirmReset(), button.ID{Kind: button.ConfirmReset, User: who.ID})
}

// Privacy says what is stored, and offers to export or delete it.
func Privacy(say *i18n.Printer) discord.Message {
	return Private(say.Privacy(),
		press(say.ButtonExport(), discord.StylePrimary, button.ID{Kind: button.Export}),
		press(say.ButtonDelete(), discord.StyleDanger, button.ID{Kind: button.Delete}),
	)
}

// AskDelete asks before deleting the reader's data.
func AskDelete(say *i18n.Printer) discord.Message {
	return confirm(say, say.DeleteAsk(), say.ButtonConfirmDelete(), button.ID{Kind: button.ConfirmDelete})
}

func confirm(say *i18n.Printer, question, yes string, id button.ID) discord.Message {
	return Private(question,
		press(yes, discord.StyleDanger, id),
		press(say.ButtonCancel(), discord.StyleSecondary, button.ID{Kind: button.Cancel}),
	)
}
