package bot

import (
	"cmp"
	"context"
	"errors"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/recap"
	"memorybot/internal/render"
	"memorybot/storage"
)

func init() {
	onCommand("memory-admin recap", (*printer).DescribeRecap, privately(configureRecap),
		option{name: "channel", describe: (*printer).DescribeRecapChannel, kind: discord.OptionChannel},
		option{name: "role", describe: (*printer).DescribeRecapRole, kind: discord.OptionRole},
		option{name: "off", describe: (*printer).DescribeRecapOff, kind: discord.OptionBool},
	)
}

// postRecaps runs until ctx ends.
func (b *Bot) postRecaps(ctx context.Context) {
	recap.Run(ctx, recap.Options{Store: b.store, Client: b.client, Log: b.log, Now: b.options.Now, Draw: b.drawRecap})
}

func (b *Bot) drawRecap(locale i18n.Locale, news storage.Summary) discord.Message {
	say := b.texts.For(locale)
	post := render.Recap(say, news)
	post.Rows = render.Row(helpDailyButton.Button(say.ButtonPlayToday(), discord.StyleSuccess, struct{}{}))
	return post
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
		err = r.store.UpdateRecap(ctx, r.guild(), r.options.Now(), func(stored *storage.Recap, _ storage.Settings, _ storage.Summary) {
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
	if channel.AppPermissions == nil { // Discord gives them only for a member
		link, err := r.client.InviteURL(ctx)
		return nil, cmp.Or(err, refuse(r.say.RecapBotAbsent("<"+link+">")))
	}
	obstacles := channelObstacles(ctx, r, channel)
	if role.ID != 0 {
		obstacles.Add(roleObstacles(ctx, r, role)...)
	}
	if len(obstacles) > 0 {
		return nil, refuse(obstacles.String() + "\n" + r.say.RecapUnchanged())
	}
	chosen := storage.Recap{
		Channel: storage.ChannelID(channel.ID), InThread: channel.Parent != 0,
		Role: storage.RoleID(role.ID), Locale: cmp.Or(r.GuildLocale, r.Locale),
	}
	now := r.options.Now()
	err = r.store.UpdateRecap(ctx, r.guild(), now, func(stored *storage.Recap, settings storage.Settings, summary storage.Summary) {
		text = markup.Lines{r.say.RecapTurnedOn(markup.Channels(channel.ID), markup.When(settings.Midnight(settings.Today(now)+1)))}
		if chosen.Role != 0 {
			text.Add(r.say.RecapRoleChosen(markup.Role(chosen.Role)))
		} else if stored.Role != 0 {
			text.Add(r.say.RecapRoleDropped(markup.Role(stored.Role)))
		}
		recap.TurnOn(stored, chosen, summary)
	})
	return text, err
}

// channelObstacles says what keeps the bot from posting in a channel, and how to mend it.
func channelObstacles(ctx context.Context, r *request, channel discord.Channel) markup.Lines {
	link, allowed := markup.Channels(channel.ID), channel.AppPermissions
	if channel.Category || channel.Forum {
		return markup.Lines{r.say.RecapNotText(link)}
	}
	send, sendName, setIn := discord.SendMessages, r.say.PermissionSend(), link
	if channel.Parent != 0 { // a thread has no permissions of its own
		send, sendName, setIn = discord.SendInThreads, r.say.PermissionSendInThreads(), markup.Channels(channel.Parent)
	}
	var missing markup.Lines
	if !allowed.Has(discord.ViewChannel) {
		missing.Add(r.say.RecapLacks(r.say.PermissionView(), setIn))
	}
	if !allowed.Has(send) {
		missing.Add(r.say.RecapLacks(sendName, setIn))
	}
	if len(missing) > 0 {
		return append(missing, r.say.RecapGrantInChannel())
	}
	if channel.Parent == 0 || allowed.Has(discord.ManageThreads) {
		return nil
	}
	// After any other failure the recap is turned on, and the settings tell of a post that fails.
	switch locked, err := r.client.ThreadLocked(ctx, channel.ID); {
	case errors.Is(err, discord.ErrForbidden):
		return markup.Lines{r.say.RecapNotInThread(link)}
	case locked:
		return markup.Lines{r.say.RecapThreadLocked()}
	default:
		return nil
	}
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
	stored, err := r.store.Recap(ctx, r.guild())
	return render.RecapSettings(r.say, stored), err
}
