package bot

import (
	"cmp"
	"slices"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// maxChannels keeps the list within one message.
const maxChannels = 50

func init() {
	onCommand("memory-admin channels", (*printer).DescribeChannels, privately(configure(readChannels)),
		option{name: "add", describe: (*printer).DescribeAdd, kind: discord.OptionChannel},
		option{name: "remove", describe: (*printer).DescribeRemove, kind: discord.OptionChannel},
		option{name: "clear", describe: (*printer).DescribeClear, kind: discord.OptionBool},
	)
}

func readChannels(r *request, s *settings.Server) error {
	if r.Options["clear"] == "true" {
		s.Channels = nil
	}
	if channel, given := r.Channels["remove"]; given {
		at := slices.Index(s.Channels, records.ChannelID(channel.ID))
		if at < 0 {
			return refuse(r.say.ChannelNotListed())
		}
		s.Channels = slices.Delete(s.Channels, at, at+1)
	}
	switch channel, given := r.Channels["add"]; {
	case !given, slices.Contains(s.Channels, records.ChannelID(channel.ID)):
	case channel.Category:
		return refuse(r.say.ChannelIsCategory())
	case len(s.Channels) >= maxChannels:
		return refuse(r.say.TooManyChannels(maxChannels))
	default:
		s.Channels = append(s.Channels, records.ChannelID(channel.ID))
	}
	return nil
}

// showChannels cuts a list short that would not fit one message with the lines above it.
func showChannels(say *printer, channels []records.ChannelID, above markup.Lines) string {
	line := say.SettingChannels(cmp.Or(markup.Channels(channels...), say.AsDefault(say.AnyChannel())))
	for n := len(channels) - 1; n > 0 && markup.Length(above.String(), line)-1 > markup.MaxMessage; n-- {
		line = say.SettingChannels(markup.Channels(channels[:n]...) + " " + say.MorePlayers(len(channels)-n))
	}
	return line
}
