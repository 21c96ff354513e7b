package demo

import (
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// guild is the Discord server that the demo shows.
type guild struct {
	players  []*fakediscord.User // the first is its admin
	channels []*fakediscord.Channel
	direct   map[*fakediscord.User]*fakediscord.Channel // each player's messages with the bot
	roles    []*fakediscord.Role                        // highest first
	emoji    []fakediscord.Emoji
}

// newGuild sets a server up as its admin would for the recap: the bot may post
// in every channel, and may give the Champion role, which lies below its own.
// Half of the members have the Players role, for an event to ping.
func newGuild(discord *fakediscord.Server) guild {
	server := discord.NewGuild(fakediscord.GuildOptions{})
	server.BotRole.Edit(func(o *fakediscord.RoleOptions) { o.Permissions = fakediscord.ManageRoles })
	botPosition := server.BotRole.Options().Position
	admin := server.NewRole(fakediscord.RoleOptions{
		Name: "Admin", Position: botPosition + 1,
		Permissions: fakediscord.ManageServer | fakediscord.ManageMessages | fakediscord.ManageRoles,
	})
	champion := server.NewRole(fakediscord.RoleOptions{Name: "Champion", Position: botPosition - 1})
	players := server.NewRole(fakediscord.RoleOptions{Name: "Players", Position: botPosition - 2, Mentionable: true})

	g := guild{roles: []*fakediscord.Role{admin, server.BotRole, champion, players, server.Everyone}, direct: map[*fakediscord.User]*fakediscord.Channel{}}
	for _, number := range []string{"One", "Two", "Three", "Four", "Five", "Six"} {
		player := discord.NewUser(fakediscord.Profile{Name: "Player " + number})
		g.players, g.direct[player] = append(g.players, player), discord.NewDM()
	}
	g.players[0].SetRole(admin, true)
	for _, player := range g.players[:3] {
		player.SetRole(players, true)
	}
	for _, name := range []string{"general", "games"} {
		channel := server.NewChannel(name)
		channel.SetBotPermissions(fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.AttachFiles)
		g.channels = append(g.channels, channel)
	}
	for _, name := range []string{"wave", "party"} {
		g.emoji = append(g.emoji, server.NewEmoji(name))
	}
	return g
}

// pings reports whether a message notified a player, by name or through a role.
func (g guild) pings(m fakediscord.Message, player *fakediscord.User) bool {
	return slices.Contains(m.Pings, player.ID) || slices.ContainsFunc(g.roles, func(role *fakediscord.Role) bool {
		return slices.Contains(m.RolePings, role.ID) && player.HasRole(role)
	})
}

// mentionable is a member, channel or role: how a message names it, and how that is shown.
type mentionable struct {
	kind      fakediscord.OptionType
	tag, name string
}

func (g guild) mentionables() []mentionable {
	var all []mentionable
	for _, player := range g.players {
		all = append(all, mentionable{fakediscord.UserOption, player.Mention(), "@" + player.Profile().Name})
	}
	for _, channel := range g.channels {
		all = append(all, mentionable{fakediscord.ChannelOption, channel.Mention(), "#" + channel.Name})
	}
	for _, role := range g.roles {
		all = append(all, mentionable{fakediscord.RoleOption, role.Mention(), "@" + strings.TrimPrefix(role.Options().Name, "@")})
	}
	return all
}
