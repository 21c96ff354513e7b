package bot

import (
	"cmp"
	"context"
	"errors"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
)

// checkBotIsMember refuses a post of the bot's own in a server that has only its commands.
func checkBotIsMember(ctx context.Context, r *request, channel discord.Channel) error {
	if channel.AppPermissions != nil { // Discord gives them only for a member
		return nil
	}
	link, err := r.client.InviteURL(ctx)
	return cmp.Or(err, refuse(r.say.RecapBotAbsent("<"+link+">")))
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
	// After any other failure the choice stands, and the admin can read later of a post that failed.
	switch locked, err := r.client.ThreadLocked(ctx, channel.ID); {
	case errors.Is(err, discord.ErrForbidden):
		return markup.Lines{r.say.RecapNotInThread(link)}
	case locked:
		return markup.Lines{r.say.RecapThreadLocked()}
	default:
		return nil
	}
}
