package doctor

import (
	"context"
	"errors"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/host/config"
)

// patience bounds all the calls to Discord together.
const patience = 9 * time.Second

// maxSkew allows for the whole seconds in which Discord tells the time.
const maxSkew = 5 * time.Second

// Discord checks the token, the application's set-up, the registered commands
// and the clock.
func (r *Report) Discord(ctx context.Context, cfg *config.Config, wanted []discord.Command) {
	token, err := cfg.Token()
	var client *discord.Client
	if err == nil {
		client, err = discord.NewClient(discord.ClientOptions{APIURL: cfg.Discord.APIURL, Token: discord.Token(token)})
	}
	if err != nil {
		r.Fail("token", "%v", err)
		r.Skip("commands", "needs a token")
		r.Skip("clock", "needs a token")
		return
	}
	defer client.Close()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	switch app, err := client.Application(ctx); {
	case errors.Is(err, discord.ErrTokenRejected):
		r.Fail("token", "%s", Public(discord.ErrTokenRejected.Error()))
		r.Skip("commands", "needs a token that Discord accepts")
	case err != nil:
		r.Fail("token", "could not be tried: %v; check the network, the clock and discord.api_url (%s)", err, cfg.Discord.APIURL)
		r.Skip("commands", "needs Discord")
	default:
		r.OK("token", "belongs to %q; invite it with %s", app.Name, discord.InviteURL(app.ID))
		r.delivery(ctx, client, cfg.Discord, app)
		r.commands(ctx, client, discord.GuildID(cfg.Discord.GuildID), wanted)
	}
	r.clock(ctx, client)
}

// delivery checks that Discord sends interactions the way the bot expects them.
func (r *Report) delivery(ctx context.Context, client *discord.Client, settings config.Discord, app discord.Application) {
	const check = "delivery"
	switch overHTTP := settings.Transport == config.TransportHTTP; {
	case overHTTP && app.EndpointURL == "":
		r.Fail(check, "Discord has no address to call; with the bot running, set Interactions Endpoint URL in the developer portal to its public /interactions")
	case overHTTP:
		r.OK(check, "Discord calls %q", app.EndpointURL)
	case app.EndpointURL != "":
		r.Fail(check, "Discord calls %q and sends the gateway nothing; clear Interactions Endpoint URL in the developer portal, or set discord.transport to http", app.EndpointURL)
	default:
		info, err := client.GatewayBot(ctx)
		switch {
		case err != nil:
			r.Fail(check, "%v; try again in a minute", err)
		case info.LoginsRemaining < info.LoginsTotal/2:
			r.Warn(check, "only %d of today's %d logins are left; look for a restart loop, or another program with this token", info.LoginsRemaining, info.LoginsTotal)
		default:
			r.OK(check, "by gateway, with %d of today's %d logins left", info.LoginsRemaining, info.LoginsTotal)
		}
	}
}

func (r *Report) commands(ctx context.Context, client *discord.Client, guild discord.GuildID, wanted []discord.Command) {
	const check = "commands"
	var where any = Public("globally")
	if guild != 0 {
		where = "in server " + guild.String()
	}
	registered, err := client.Commands(ctx, guild)
	var global []discord.Command
	if err == nil && guild != 0 {
		global, err = client.Commands(ctx, 0)
	}
	switch {
	case errors.Is(err, discord.ErrForbidden):
		r.Fail(check, "cannot be read %s; invite the bot with the link above, and check discord.guild_id", where)
	case err != nil:
		r.Fail(check, "%v; try again in a minute", err)
	case len(registered) == 0:
		r.Fail(check, "none are registered %s; `memorybot run` registers them", where)
	case !discord.CommandsMatch(registered, wanted):
		r.Fail(check, "those registered %s are not this version's; restart the bot, and stop any other program that uses this token", where)
	case len(global) > 0:
		r.Fail(check, "are registered both %s and globally; restart the bot, which removes the global ones", where)
	default:
		r.OK(check, "are registered %s and up to date", where)
	}
}

func (r *Report) clock(ctx context.Context, client *discord.Client) {
	const check = "clock"
	asked := time.Now()
	theirs, err := client.ServerTime(ctx)
	if err != nil {
		r.Skip(check, Public("needs Discord; this machine says "+asked.UTC().Format(time.RFC3339)))
		return
	}
	// Discord read its clock at some moment during the call, so only a time
	// outside the call shows that the clocks differ.
	ahead, behind := asked.Sub(theirs), time.Until(theirs)
	const fix = "turn on time synchronisation, as with `timedatectl set-ntp true`"
	switch {
	case ahead > maxSkew:
		r.Fail(check, "is %s ahead of Discord's; %s", ahead.Round(time.Second), fix)
	case behind > maxSkew:
		r.Fail(check, "is %s behind Discord's; %s", behind.Round(time.Second), fix)
	default:
		r.OK(check, "agrees with Discord's")
	}
}
