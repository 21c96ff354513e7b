package bot

import (
	"cmp"
	"context"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

func init() {
	onCommand("memory-admin recap", (*printer).DescribeRecap, privately(configureRecap),
		option{name: "channel", describe: (*printer).DescribeRecapChannel, kind: discord.OptionChannel},
		option{name: "role", describe: (*printer).DescribeRecapRole, kind: discord.OptionRole},
		option{name: "off", describe: (*printer).DescribeRecapOff, kind: discord.OptionBool},
	)
	onDue(recap.Records, func(ctx context.Context, b *Bot, key records.Key) error {
		return recap.Poster{DB: b.db, Client: b.client, Texts: b.texts, Log: b.log, Now: b.options.Now}.Serve(ctx, key)
	})
}

func configureRecap(ctx context.Context, r *request) (discord.Message, error) {
	_, hasChannel := r.Channels["channel"]
	_, hasRole := r.Roles["role"]
	var text markup.Lines
	var err error
	switch off := r.Options["off"] == "true"; {
	case off && (hasChannel || hasRole):
		err = refuse(r.say.RecapOffAlone())
	case off:
		text.Add(r.say.RecapTurnedOff())
		err = recap.Update(ctx, r.db, r.guild(), r.options.Now(), func(stored *recap.Recap, _ settings.Server, _ scores.Summary) {
			stored.TurnOff()
		})
	case hasChannel:
		text, err = turnRecapOn(ctx, r)
	case hasRole:
		err = refuse(r.say.RecapNeedsChannel())
	default:
		text, err = showRecap(ctx, r)
		text.Add(markup.Small(r.say.RecapHowTo()))
	}
	return discord.Message{Content: text.String()}, err
}

func turnRecapOn(ctx context.Context, r *request) (text markup.Lines, err error) {
	channel, role := r.Channels["channel"], r.Roles["role"]
	if err := checkBotIsMember(ctx, r, channel); err != nil {
		return nil, err
	}
	obstacles := channelObstacles(ctx, r, channel)
	if role.ID != 0 {
		obstacles.Add(roleObstacles(ctx, r, role)...)
	}
	if len(obstacles) > 0 {
		return nil, refuse(obstacles.String() + "\n" + r.say.RecapUnchanged())
	}
	chosen := recap.Recap{
		Channel: channel.ID, InThread: channel.Parent != 0,
		Role: role.ID, Locale: cmp.Or(r.GuildLocale, r.Locale),
	}
	now := r.options.Now()
	err = recap.Update(ctx, r.db, r.guild(), now, func(stored *recap.Recap, server settings.Server, summary scores.Summary) {
		text = markup.Lines{r.say.RecapTurnedOn(markup.Channels(channel.ID), markup.When(server.Midnight(server.Today(now)+1)))}
		if chosen.Role != 0 {
			text.Add(r.say.RecapRoleChosen(markup.Role(chosen.Role)))
		} else if stored.Role != 0 {
			text.Add(r.say.RecapRoleDropped(markup.Role(stored.Role)))
		}
		stored.TurnOn(chosen, summary)
	})
	return text, err
}

// roleObstacles says why a role must not be given, or why the bot cannot give it.
func roleObstacles(ctx context.Context, r *request, role discord.Role) (obstacles markup.Lines) {
	link := markup.Role(role.ID)
	switch {
	case role.ID == discord.RoleID(r.Guild):
		return markup.Lines{r.say.RecapRoleEveryone()}
	case role.Managed:
		return markup.Lines{r.say.RecapRoleManaged(link)}
	case recap.Powerful(role):
		return markup.Lines{r.say.RecapRolePowerful(link)}
	}
	var own []discord.RoleID
	roles, err := r.client.Roles(ctx, r.Guild)
	if err == nil {
		own, err = r.client.BotRoles(ctx, r.Guild)
	}
	if err != nil {
		return markup.Lines{r.say.RecapRolesUnread()}
	}
	// The interaction's permissions will not do: in a channel, Manage Roles means only that channel's settings.
	if allowed, highest := roles.Of(r.Guild, r.MemberRoles); !r.Permissions.Has(discord.Administrator) {
		if !allowed.Has(discord.ManageRoles) {
			return markup.Lines{r.say.RecapYouLackRoles()}
		} else if !highest.Above(role) {
			return markup.Lines{r.say.RecapRoleAboveYou(link)}
		}
	}
	allowed, highest := roles.Of(r.Guild, own)
	if !allowed.Has(discord.ManageRoles) {
		obstacles.Add(r.say.RecapLacksRoles())
	}
	if !highest.Above(role) {
		obstacles.Add(r.say.RecapRoleAboveMe(link))
	}
	return obstacles
}

// showRecap writes the recap's lines of the settings.
func showRecap(ctx context.Context, r *request) (markup.Lines, error) {
	stored, err := recap.Of(r.read(ctx), r.guild())
	return stored.Describe(r.say), err
}
