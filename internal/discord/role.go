package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"
)

// Role is a server's role. The ID of @everyone is the server's own.
type Role struct {
	ID          RoleID
	Name        string
	Position    int
	Permissions Permissions
	Managed     bool // by an integration, so that nobody can give it
	Mentionable bool // by anyone, and not only with MentionEveryone
}

// Above reports whether r outranks other. Of two at one position, the older does.
func (r Role) Above(other Role) bool {
	return r.Position > other.Position || r.Position == other.Position && r.ID < other.ID
}

// Roles are all of a server's roles.
type Roles []Role

// Find returns the role with an id.
func (roles Roles) Find(id RoleID) (Role, bool) {
	if i := slices.IndexFunc(roles, func(r Role) bool { return r.ID == id }); i >= 0 {
		return roles[i], true
	}
	return Role{}, false
}

// Of returns the server-wide permissions and the highest role of a member who
// holds these roles and @everyone.
func (roles Roles) Of(guild GuildID, held []RoleID) (permissions Permissions, highest Role) {
	highest, _ = roles.Find(RoleID(guild))
	permissions = highest.Permissions
	for _, role := range roles {
		if slices.Contains(held, role.ID) {
			permissions |= role.Permissions
			if role.Above(highest) {
				highest = role
			}
		}
	}
	return permissions, highest
}

// Roles fetches a server's roles.
func (c *Client) Roles(ctx context.Context, guild GuildID) (Roles, error) {
	const op = "list the server's roles"
	data, err := c.do(ctx, request{op: op, method: http.MethodGet, path: "/guilds/" + guild.String() + "/roles"})
	if err != nil {
		return nil, err
	}
	list := gjson.ParseBytes(data)
	if !list.IsArray() {
		return nil, unreadable(op)
	}
	var roles Roles
	for _, role := range list.Array() {
		roles = append(roles, decodeRole(role))
	}
	return roles, nil
}

// MemberRoles fetches the roles that a member holds, apart from @everyone.
func (c *Client) MemberRoles(ctx context.Context, guild GuildID, user UserID) ([]RoleID, error) {
	const op = "fetch a member"
	data, err := c.do(ctx, request{op: op, method: http.MethodGet, path: memberPath(guild, user)})
	if err != nil {
		return nil, err
	}
	roles := gjson.GetBytes(data, "roles")
	if !roles.IsArray() {
		return nil, unreadable(op)
	}
	return decodeRoleIDs(roles), nil
}

// BotRoles is [Client.MemberRoles] for the bot itself.
func (c *Client) BotRoles(ctx context.Context, guild GuildID) ([]RoleID, error) {
	if _, err := c.applicationID(ctx); err != nil { // which also learns the bot's user
		return nil, err
	}
	return c.MemberRoles(ctx, guild, UserID(c.botUser.Load()))
}

// AddRole gives a member a role. The bot needs [ManageRoles] and a higher role.
func (c *Client) AddRole(ctx context.Context, guild GuildID, user UserID, role RoleID) error {
	_, err := c.do(ctx, request{op: "give a role", method: http.MethodPut, path: memberPath(guild, user) + "/roles/" + role.String()})
	return err
}

// RemoveRole undoes [Client.AddRole], and needs the same.
func (c *Client) RemoveRole(ctx context.Context, guild GuildID, user UserID, role RoleID) error {
	_, err := c.do(ctx, request{op: "take a role back", method: http.MethodDelete, path: memberPath(guild, user) + "/roles/" + role.String()})
	return err
}

func memberPath(guild GuildID, user UserID) string {
	return "/guilds/" + guild.String() + "/members/" + user.String()
}

func decodeRole(role gjson.Result) Role {
	return Role{
		ID: RoleID(number(role.Get("id"))), Name: text(role.Get("name")), Position: int(role.Get("position").Int()),
		Permissions: Permissions(number(role.Get("permissions"))), Managed: role.Get("managed").Bool(),
		Mentionable: role.Get("mentionable").Bool(),
	}
}

func decodeRoleIDs(list gjson.Result) (ids []RoleID) {
	for _, id := range list.Array() {
		ids = append(ids, RoleID(number(id)))
	}
	return ids
}
