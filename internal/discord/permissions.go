package discord

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the bot asks about.
const (
	Administrator   Permissions = 1 << 3
	ManageGuild     Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	ManageMessages  Permissions = 1 << 13
	AttachFiles     Permissions = 1 << 15
	MentionEveryone Permissions = 1 << 17
	ManageRoles     Permissions = 1 << 28
	ManageThreads   Permissions = 1 << 34
	SendInThreads   Permissions = 1 << 38

	useExternalApps Permissions = 1 << 50
)

// Moderation is every power to manage or moderate a server. Discord keeps
// splitting such powers into new bits, so it includes those that are yet unknown.
const Moderation = Administrator | ManageGuild | ManageMessages | ManageRoles | ManageThreads |
	1<<1 | 1<<2 | 1<<40 | // kick, ban and time out members
	1<<22 | 1<<23 | 1<<24 | // mute, deafen and move them
	1<<4 | 1<<27 | 1<<29 | // manage channels, nicknames and webhooks
	1<<30 | 1<<43 | 1<<33 | 1<<44 | // manage and create emoji, and events
	1<<7 | 1<<19 | 1<<41 | // view the audit log, insights and earnings
	MentionEveryone | 1<<51 | 1<<52 | // pin messages, and bypass slowmode
	^Permissions(1<<53-1)

// Has reports whether p includes all of want. An administrator has everything.
func (p Permissions) Has(want Permissions) bool {
	return p&Administrator != 0 || p&want == want
}
