package bot

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/render"
	"memorybot/internal/ui/zones"
	"memorybot/storage"
)

const (
	// maxChannels keeps the list within one message.
	maxChannels = 50
	// useDefault, typed as a setting's value, clears it.
	useDefault = "default"
)

// adminOnly checks the permission again, since a server can show the command to anyone.
func adminOnly(q query) query {
	return func(ctx context.Context, x *exchange) (discord.Response, error) {
		switch {
		case x.Guild == 0:
			return discord.Response{}, refusal(x.say().ServerOnly())
		case !x.Permissions.Has(discord.ManageGuild):
			return discord.Response{}, refusal(x.say().NotAdmin())
		default:
			return q(ctx, x)
		}
	}
}

func (b *Bot) settings(ctx context.Context, x *exchange) (discord.Response, error) {
	return b.configure(ctx, x, func(s *storage.Settings) error {
		return cmp.Or(setDelay(x, s), setTimezone(x, s), b.setLanguage(x, s))
	})
}

func meansDefault(text string) bool { return strings.EqualFold(strings.TrimSpace(text), useDefault) }

func setDelay(x *exchange, s *storage.Settings) error {
	text, given := x.Options[commands.RevealDelay]
	if !given {
		return nil
	}
	if meansDefault(text) {
		s.RevealDelay = 0
		return nil
	}
	delay, err := clock.ParseDuration(text)
	if err != nil || delay < clock.MinRevealDelay || delay > clock.MaxRevealDelay {
		return refusal(x.say().BadDelay())
	}
	s.RevealDelay = delay
	return nil
}

func setTimezone(x *exchange, s *storage.Settings) error {
	text, given := x.Options[commands.Timezone]
	if !given {
		return nil
	}
	name, known := zones.Find(text)
	if !known && !meansDefault(text) {
		return refusal(x.say().BadTimezone())
	}
	s.Timezone = name
	return nil
}

func (b *Bot) setLanguage(x *exchange, s *storage.Settings) error {
	switch code, given := x.Options[commands.Language]; {
	case !given:
	case code == commands.AutoLanguage:
		s.Language = ""
	case slices.Contains(b.texts.Locales(), i18n.Locale(code)):
		s.Language = code
	default:
		return refusal(x.say().BadOption(commands.Language))
	}
	return nil
}

func (b *Bot) channels(ctx context.Context, x *exchange) (discord.Response, error) {
	return b.configure(ctx, x, func(s *storage.Settings) error {
		if x.Options[commands.Clear] == "true" {
			s.Channels = nil
		}
		if channel, given := x.Channels[commands.Remove]; given {
			at := slices.Index(s.Channels, storage.ChannelID(channel.ID))
			if at < 0 {
				return refusal(x.say().ChannelNotListed())
			}
			s.Channels = slices.Delete(s.Channels, at, at+1)
		}
		if channel, given := x.Channels[commands.Add]; given && !slices.Contains(s.Channels, storage.ChannelID(channel.ID)) {
			if channel.Category {
				return refusal(x.say().ChannelIsCategory())
			}
			if len(s.Channels) >= maxChannels {
				return refusal(x.say().TooManyChannels(maxChannels))
			}
			s.Channels = append(s.Channels, storage.ChannelID(channel.ID))
		}
		return nil
	})
}

// configure shows the settings, after changing them if the command has options.
// The change is all or nothing.
func (b *Bot) configure(ctx context.Context, x *exchange, change func(*storage.Settings) error) (discord.Response, error) {
	guild := storage.GuildID(x.Guild)
	shown := render.ServerSettings{DefaultDelay: b.options.RevealDelay, JustSaved: len(x.Options) > 0}
	now := b.options.Now()
	var before storage.Day
	if shown.JustSaved {
		if err := b.store.UpdateSettings(ctx, guild, now, func(s *storage.Settings) error {
			before = s.Today(now)
			return change(s)
		}); err != nil {
			return discord.Response{}, err
		}
	}
	var err error
	shown.Settings, err = b.store.Settings(ctx, guild)
	shown.Today = shown.Settings.Today(now)
	shown.DateMoved = shown.JustSaved && shown.Today != before
	shown.LanguageName = b.texts.For(i18n.Locale(shown.Language)).LanguageName()
	return discord.Response{Kind: discord.Reply, Message: render.Settings(x.say(), shown)}, err
}

func askReset(_ context.Context, x *exchange) (discord.Response, error) {
	return discord.Response{Kind: discord.Reply, Message: render.AskReset(x.say(), person(x.Users[commands.Player]))}, nil
}

// reset clears one player's scores or, for nobody, the whole server's.
func (b *Bot) reset(player game.Player) query {
	return func(ctx context.Context, x *exchange) (discord.Response, error) {
		guild := storage.GuildID(x.Guild)
		b.log.Info("an admin is resetting scores", "guild", guild, "admin", x.User.ID, "player", player)
		if player == game.Nobody {
			return done(x.say().ResetDoneAll()), b.store.ResetGuild(ctx, guild)
		}
		return done(x.say().ResetDonePlayer()), b.store.ResetPlayer(ctx, guild, player)
	}
}

// done replaces a question and its buttons with the result.
func done(text string) discord.Response {
	return discord.Response{Kind: discord.Update, Message: render.Private(text)}
}
