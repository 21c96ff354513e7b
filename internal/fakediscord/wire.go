package fakediscord

import (
	"encoding/json"
	"time"
)

// What the stand-in sends. Fields that no bot needs are here too, so that a
// payload costs about as much to decode as Discord's.

type wireInteraction struct {
	ID             ID              `json:"id"`
	AppID          ID              `json:"application_id"`
	Type           interactionType `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Data           *wireData       `json:"data,omitempty"`
	GuildID        ID              `json:"guild_id,omitempty"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	ChannelID      ID              `json:"channel_id"`
	Channel        wireChannel     `json:"channel"`
	Member         *wireMember     `json:"member,omitempty"`
	User           *wireUser       `json:"user,omitempty"`
	Message        *wireMessage    `json:"message,omitempty"`
	Locale         string          `json:"locale"`
	AppPermissions Permissions     `json:"app_permissions"`
	Context        int             `json:"context"`
	Owners         map[int]ID      `json:"authorizing_integration_owners"`
	Entitlements   [0]ID           `json:"entitlements"`
	UploadLimit    int             `json:"attachment_size_limit"`
}

type wireData struct {
	ID            ID            `json:"id,omitempty"`
	Name          string        `json:"name,omitempty"`
	Type          int           `json:"type,omitempty"`
	GuildID       ID            `json:"guild_id,omitempty"`
	Options       []wireOption  `json:"options,omitempty"`
	ComponentType ComponentType `json:"component_type,omitempty"`
	CustomID      string        `json:"custom_id,omitempty"`
	Values        []string      `json:"values,omitzero"`
	Resolved      wireResolved  `json:"resolved,omitzero"`
	Components    []wireLabel   `json:"components,omitempty"`
}

type wireLabel struct {
	Type      ComponentType `json:"type"`
	Component wireTextInput `json:"component"`
}

type wireTextInput struct {
	Type     ComponentType `json:"type"`
	CustomID string        `json:"custom_id"`
	Value    string        `json:"value"`
}

type wireRole struct {
	ID ID `json:"id"`
	RoleOptions
}

type wireOption struct {
	Name    string       `json:"name"`
	Type    OptionType   `json:"type"`
	Value   any          `json:"value,omitempty"`
	Focused bool         `json:"focused,omitempty"`
	Options []wireOption `json:"options,omitempty"`
}

type wireResolved struct {
	Users       map[ID]*wireUser      `json:"users,omitempty"`
	Members     map[ID]*wireMember    `json:"members,omitempty"`
	Channels    map[ID]wireChannel    `json:"channels,omitempty"`
	Roles       map[ID]wireRole       `json:"roles,omitempty"`
	Attachments map[ID]wireAttachment `json:"attachments,omitempty"`
}

type wireUser struct {
	ID            ID      `json:"id"`
	Username      string  `json:"username"`
	GlobalName    string  `json:"global_name,omitempty"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	PublicFlags   int     `json:"public_flags"`
	Bot           bool    `json:"bot,omitempty"`
}

type wireMember struct {
	User        *wireUser   `json:"user,omitempty"`
	Nick        string      `json:"nick,omitempty"`
	Roles       []ID        `json:"roles"`
	JoinedAt    time.Time   `json:"joined_at"`
	Permissions Permissions `json:"permissions,omitempty"`
	Deaf        bool        `json:"deaf"`
	Mute        bool        `json:"mute"`
	Pending     bool        `json:"pending"`
	Flags       int         `json:"flags"`
}

type wireChannel struct {
	ID       ID          `json:"id"`
	Type     channelType `json:"type"`
	Name     string      `json:"name,omitempty"`
	GuildID  ID          `json:"guild_id,omitempty"`
	ParentID ID          `json:"parent_id,omitempty"`
	Flags    int         `json:"flags"`
	NSFW     bool        `json:"nsfw"`

	// Only as an option's value: the caller's, and the bot's.
	Permissions    *Permissions `json:"permissions,omitempty"`
	AppPermissions *Permissions `json:"app_permissions,omitempty"`
}

type wireMessage struct {
	ID              ID               `json:"id"`
	Type            int              `json:"type"`
	ChannelID       ID               `json:"channel_id"`
	AppID           ID               `json:"application_id"`
	WebhookID       ID               `json:"webhook_id"`
	Author          *wireUser        `json:"author"`
	Content         string           `json:"content"`
	Components      json.RawMessage  `json:"components"`
	Attachments     []wireAttachment `json:"attachments"`
	Embeds          [0]embed         `json:"embeds"`
	Mentions        [0]wireUser      `json:"mentions"`
	MentionRoles    [0]ID            `json:"mention_roles"`
	MentionEveryone bool             `json:"mention_everyone"`
	Pinned          bool             `json:"pinned"`
	TTS             bool             `json:"tts"`
	Flags           int              `json:"flags"`
	Timestamp       time.Time        `json:"timestamp"`
	Edited          time.Time        `json:"edited_timestamp,omitzero"`
	Origin          wireOrigin       `json:"interaction_metadata,omitzero"`
}

type wireAttachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Size        int    `json:"size"`
	Description string `json:"description,omitempty"`
	URL         string `json:"url,omitempty"`
}

type wireOrigin struct {
	ID   ID              `json:"id"`
	Type interactionType `json:"type"`
	User *wireUser       `json:"user"`
}

// The methods below read guarded state: call them with the server's lock held.

func (u *User) wire() *wireUser {
	return &wireUser{ID: u.ID, Username: "user" + u.ID.String(), GlobalName: u.profile.Name, Discriminator: "0", Bot: u.profile.Bot}
}

func (u *User) wireMember(in *Channel) *wireMember {
	return &wireMember{Nick: u.profile.Nick, Roles: in.Guild.membership(u.ID).roles, JoinedAt: u.ID.Time().UTC(), Permissions: u.permissions(in)}
}

func (c *Channel) wire() wireChannel {
	w := wireChannel{ID: c.ID, Type: c.kind, Name: c.Name, GuildID: c.guildID()}
	if c.Parent != nil {
		w.ParentID = c.Parent.ID
	}
	return w
}

func (f File) wire() wireAttachment {
	return wireAttachment{ID: f.ID, Filename: f.Name, Size: len(f.Data), Description: f.Description}
}

func (s *Server) botUser() *wireUser {
	return &wireUser{ID: s.AppID, Username: "Memory", Discriminator: "0", Bot: true}
}

func (s *Server) wireMessage(m *Message) *wireMessage {
	const commandReply = 20
	w := &wireMessage{
		ID: m.ID, Type: commandReply, ChannelID: m.Channel.ID, AppID: s.AppID, WebhookID: s.AppID, Author: s.botUser(),
		Content: m.Content, Components: m.components, Attachments: []wireAttachment{}, Timestamp: m.Created.UTC(),
	}
	if m.User != nil {
		w.Origin = wireOrigin{ID: m.interaction, Type: commandInteraction, User: m.User.wire()}
		if m.Command == "" {
			w.Origin.Type = componentInteraction
		}
	}
	if w.Components == nil {
		w.Components = json.RawMessage("[]")
	}
	for _, f := range m.Files {
		w.Attachments = append(w.Attachments, f.wire())
	}
	if m.Changed.After(m.Created) {
		w.Edited = m.Changed.UTC()
	}
	if m.Ephemeral {
		w.Flags |= flagEphemeral
	}
	if m.NoPreviews {
		w.Flags |= flagNoPreviews
	}
	if m.Silent {
		w.Flags |= flagSilent
	}
	if m.Thinking {
		w.Flags |= flagLoading
	}
	return w
}

func (s *Server) wireInteraction(e *interactionState, data *wireData, on *Message) *wireInteraction {
	in := e.channel
	w := &wireInteraction{
		ID: e.id, AppID: s.AppID, Type: e.kind, Token: e.token, Version: 1, Data: data,
		GuildID: in.guildID(), ChannelID: in.ID, Channel: in.wire(), Locale: e.user.profile.Locale,
		Context: in.context(), Owners: map[int]ID{guildInstall: in.guildID()}, UploadLimit: maxUpload, AppPermissions: in.botPermissions(),
	}
	if e.user.bringsApp(in) {
		w.Owners = map[int]ID{userInstall: e.user.ID}
	}
	if in.Guild == nil {
		w.User = e.user.wire()
	} else {
		w.GuildLocale, w.Member = in.Guild.opts.Locale, e.user.wireMember(in)
		w.Member.User = e.user.wire()
	}
	if on != nil {
		w.Message = s.wireMessage(on)
	}
	return w
}

// encode marshals one of the stand-in's own types, which cannot fail.
func encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
