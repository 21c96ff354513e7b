package fakediscord

import (
	"cmp"
	"strconv"
	"time"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that a game bot may care about.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	ManageMessages  Permissions = 1 << 13
	AttachFiles     Permissions = 1 << 15
	MentionEveryone Permissions = 1 << 17
	ManageRoles     Permissions = 1 << 28
	ManageThreads   Permissions = 1 << 34
	SendInThreads   Permissions = 1 << 38
	UseExternalApps Permissions = 1 << 50

	// View Channel, Send Messages, Attach Files, Read History and Use Commands.
	everyday Permissions = 1<<10 | 1<<11 | 1<<15 | 1<<16 | 1<<31
)

// Has reports whether p grants all of want.
func (p Permissions) Has(want Permissions) bool { return p&Administrator != 0 || p&want == want }

// MarshalText writes the decimal string that Discord uses.
func (p Permissions) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(p), 10), nil
}

// UnmarshalText reads the decimal string that Discord uses.
func (p *Permissions) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*p = Permissions(n)
	return err
}

// Profile describes a user.
type Profile struct {
	Name        string      // the display name
	Nick        string      // replaces Name in servers, if set
	Locale      string      // en-US by default
	Permissions Permissions // beyond the everyday ones, in every server
	Denied      Permissions // everyday ones that they lack
	Bot         bool
	// OwnInstall means that the user has the app only on their own account. In a
	// server their replies are private, unless they have UseExternalApps and SendMessages.
	OwnInstall bool
}

// User is a member of every server of the stand-in.
type User struct {
	ID      ID
	server  *Server
	profile Profile
}

// NewUser adds a user.
func (s *Server) NewUser(p Profile) *User {
	u := &User{ID: s.ids.next(), server: s, profile: p}
	u.profile.Locale = cmp.Or(p.Locale, defaultLocale)
	s.mu.Lock()
	defer s.unlock()
	s.users[u.ID] = u
	return u
}

// Profile returns the user's current profile.
func (u *User) Profile() Profile {
	u.server.mu.Lock()
	defer u.server.mu.Unlock()
	return u.profile
}

// SetProfile renames the user, or changes their language or permissions.
func (u *User) SetProfile(p Profile) {
	p.Locale = cmp.Or(p.Locale, defaultLocale)
	u.server.mu.Lock()
	defer u.server.unlock()
	u.profile = p
}

// Mention is how a message, or a user option, names the user.
func (u *User) Mention() string { return "<@" + u.ID.String() + ">" }

// GuildOptions describe a server.
type GuildOptions struct {
	// Locale is the server's language: en-US by default.
	Locale string
	// OpenCommands is an admin's override that lets everyone run every command,
	// whatever permissions it was registered with.
	OpenCommands bool
	// UserInstalled means that the server has not added the app: members bring it.
	UserInstalled bool
	// CommandsOnly means that the server has added the app without its bot user.
	CommandsOnly bool
	// ForcePrivate makes every reply ephemeral, as such a server can.
	ForcePrivate bool
}

// Guild is a Discord server.
type Guild struct {
	ID ID
	// Everyone is the role of all members. BotRole is the bot's own, with no permissions at first.
	Everyone, BotRole *Role

	server *Server
	opts   GuildOptions
	roles  []*Role
	left   map[ID]bool
}

// NewGuild adds a server. The first falls on shard 0, the second on shard 1 and
// so on in rotation, for up to 16 shards.
func (s *Server) NewGuild(opts GuildOptions) *Guild {
	const everyShardCount = 720720 // the least multiple of 1 to 16
	opts.Locale = cmp.Or(opts.Locale, defaultLocale)
	s.mu.Lock()
	defer s.unlock()
	millis := (s.AppID>>timeShift/everyShardCount-1)*everyShardCount + ID(len(s.guilds))
	g := &Guild{ID: millis << timeShift, server: s, opts: opts}
	g.Everyone = g.addRole(g.ID, RoleOptions{Name: "@everyone"})
	g.BotRole = g.addRole(g.ID+1, RoleOptions{Name: "Memory", Position: 10, Managed: true})
	g.BotRole.holders[s.AppID] = true
	s.guilds = append(s.guilds, g)
	return g
}

type channelType int

const (
	textChannel     channelType = 0
	dmChannel       channelType = 1
	groupChannel    channelType = 3
	categoryChannel channelType = 4
	threadChannel   channelType = 11
	privateThread   channelType = 12
	mediaChannel    channelType = 16
)

// Channel is a server's channel, a thread, a DM or a group DM.
type Channel struct {
	ID     ID
	Name   string
	Guild  *Guild   // nil outside servers
	Parent *Channel // set for threads

	server       *Server
	kind         channelType
	archived     bool
	botInvited   bool // to a private thread
	botAllowed   Permissions
	overrides    map[ID]override // by member
	edits        []time.Time     // those within Options.EditWindow
	messages     []*Message      // oldest first
	interactions []ID            // oldest first; only with Options.Keep
}

// NewChannel adds a text channel.
func (g *Guild) NewChannel(name string) *Channel {
	return g.server.add(&Channel{Name: name, Guild: g, kind: textChannel})
}

// NewCategory adds a heading for channels, which a channel option can name too.
func (g *Guild) NewCategory(name string) *Channel {
	return g.server.add(&Channel{Name: name, Guild: g, kind: categoryChannel})
}

// NewMediaChannel adds a channel whose posts are threads.
func (g *Guild) NewMediaChannel(name string) *Channel {
	return g.server.add(&Channel{Name: name, Guild: g, kind: mediaChannel})
}

// SetInstalled adds the app to the server, or removes it and its commands there.
func (g *Guild) SetInstalled(installed bool) {
	s := g.server
	s.mu.Lock()
	defer s.unlock()
	g.opts.UserInstalled = !installed
	if !installed {
		delete(s.commands, g.ID)
		delete(s.usages, g.ID)
	}
}

func (g *Guild) hasBot() bool { return !g.opts.UserInstalled && !g.opts.CommandsOnly }

// NewThread adds a thread under a server's channel.
func (c *Channel) NewThread(name string) *Channel {
	return c.server.add(&Channel{Name: name, Guild: c.Guild, Parent: c, kind: threadChannel})
}

// NewPrivateThread adds a thread that the bot sees only if it is invited, or may manage threads.
func (c *Channel) NewPrivateThread(name string) *Channel {
	return c.server.add(&Channel{Name: name, Guild: c.Guild, Parent: c, kind: privateThread})
}

// SetBotInvited adds the bot to a private thread, or removes it.
func (c *Channel) SetBotInvited(invited bool) {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.botInvited = invited
}

// NewDM adds a direct conversation with the bot.
func (s *Server) NewDM() *Channel { return s.add(&Channel{kind: dmChannel}) }

// NewGroupDM adds a conversation among users, where only an app that they have
// installed themselves works.
func (s *Server) NewGroupDM() *Channel { return s.add(&Channel{kind: groupChannel}) }

func (s *Server) add(c *Channel) *Channel {
	c.ID, c.server, c.botAllowed = s.ids.next(), s, AttachFiles
	s.mu.Lock()
	defer s.unlock()
	s.channels[c.ID] = c
	return c
}

// Mention is how a message, or a channel option, names the channel.
func (c *Channel) Mention() string { return "<#" + c.ID.String() + ">" }

// SetArchived archives or reopens a thread. An archived thread refuses commands
// and edits but not deletions, and a new message reopens it.
func (c *Channel) SetArchived(archived bool) {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.archived = archived
}

// SetBotAccess decides whether the bot may post, edit and delete through the
// channel's own routes. At first it may not.
func (c *Channel) SetBotAccess(allowed bool) {
	if allowed {
		c.SetBotPermissions(everyday)
	} else {
		c.SetBotPermissions(AttachFiles)
	}
}

// SetBotPermissions sets what the bot may do in the channel, beyond what its
// roles allow. At first that is AttachFiles alone.
func (c *Channel) SetBotPermissions(p Permissions) {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.botAllowed = p
}

type override struct{ allow, deny Permissions }

// SetMemberPermissions gives and takes a member's permissions in this channel alone.
func (c *Channel) SetMemberPermissions(u *User, allow, deny Permissions) {
	c.server.mu.Lock()
	defer c.server.unlock()
	put(&c.overrides, u.ID, override{allow, deny})
}

func (c *Channel) botPermissions() Permissions {
	switch {
	case c.Guild == nil:
		return c.botAllowed
	case c.Guild.opts.UserInstalled:
		return c.botAllowed & AttachFiles
	default:
		return c.botAllowed | c.Guild.membership(c.server.AppID).permissions
	}
}

// Remove deletes the channel, so that the bot's calls find no such channel.
func (c *Channel) Remove() {
	c.server.mu.Lock()
	defer c.server.unlock()
	delete(c.server.channels, c.ID)
}

func (c *Channel) guildID() ID {
	if c.Guild == nil {
		return 0
	}
	return c.Guild.ID
}

// bringsApp reports whether the app is in a channel only through the user's account.
func (u *User) bringsApp(in *Channel) bool {
	return u.profile.OwnInstall || in.kind == groupChannel || in.Guild != nil && in.Guild.opts.UserInstalled
}

func (u *User) permissions(in *Channel) Permissions {
	p := u.profile.Permissions | (everyday|SendInThreads)&^u.profile.Denied
	if in.Guild == nil {
		return p
	}
	p |= in.Guild.membership(u.ID).permissions
	if !u.profile.OwnInstall && !in.Guild.opts.ForcePrivate {
		p |= UseExternalApps
	}
	here := in.overrides[u.ID]
	return p&^here.deny | here.allow
}

func (u *User) forcedPrivate(in *Channel) bool {
	return in.Guild != nil && (in.Guild.opts.ForcePrivate || u.bringsApp(in) && !u.permissions(in).Has(UseExternalApps|SendMessages))
}

// Discord's interaction contexts and ways of installing an app.
const (
	inGuild, inBotDM, inOtherDM = 0, 1, 2
	guildInstall, userInstall   = 0, 1
)

func (c *Channel) context() int {
	switch c.kind {
	case dmChannel:
		return inBotDM
	case groupChannel:
		return inOtherDM
	default:
		return inGuild
	}
}
