package fakediscord

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// RoleOptions describe a role.
type RoleOptions struct {
	Name        string      `json:"name"`
	Position    int         `json:"position"` // @everyone has 0, and the bot's role 10 at first
	Permissions Permissions `json:"permissions"`
	Managed     bool        `json:"managed"`     // by an integration, so that nobody can give it
	Mentionable bool        `json:"mentionable"` // even without MentionEveryone
}

// Role is a server's role. Its holders gain its permissions.
type Role struct {
	ID    ID
	Guild *Guild

	opts    RoleOptions
	holders map[ID]bool
}

// NewRole adds a role that nobody holds.
func (g *Guild) NewRole(opts RoleOptions) *Role {
	g.server.mu.Lock()
	defer g.server.unlock()
	return g.addRole(g.server.ids.next(), opts)
}

func (g *Guild) addRole(id ID, opts RoleOptions) *Role {
	r := &Role{ID: id, Guild: g, opts: opts, holders: map[ID]bool{}}
	g.roles = append(g.roles, r)
	return r
}

// Roles lists the server's roles, oldest first.
func (g *Guild) Roles() []*Role {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	return slices.Clone(g.roles)
}

// Mention is how a message, or a role option, names the role.
func (r *Role) Mention() string { return "<@&" + r.ID.String() + ">" }

// Options returns the role as it is now.
func (r *Role) Options() RoleOptions {
	r.Guild.server.mu.Lock()
	defer r.Guild.server.mu.Unlock()
	return r.opts
}

// Edit changes the role, as an admin would. change must not use the stand-in.
func (r *Role) Edit(change func(*RoleOptions)) {
	r.Guild.server.mu.Lock()
	defer r.Guild.server.unlock()
	change(&r.opts)
}

// Delete removes the role from its server and its holders.
func (r *Role) Delete() {
	g := r.Guild
	g.server.mu.Lock()
	defer g.server.unlock()
	g.roles = slices.DeleteFunc(g.roles, func(other *Role) bool { return other == r })
	clear(r.holders)
}

// SetRole gives or takes a role, as an admin would.
func (u *User) SetRole(r *Role, held bool) {
	u.server.mu.Lock()
	defer u.server.unlock()
	r.holders[u.ID] = held
}

// HasRole reports whether the user has been given the role.
func (u *User) HasRole(r *Role) bool {
	u.server.mu.Lock()
	defer u.server.mu.Unlock()
	return r.holders[u.ID]
}

// Leave takes the user's roles in a server, and makes the bot's calls find no
// such member there.
func (u *User) Leave(g *Guild) {
	u.server.mu.Lock()
	defer u.server.unlock()
	put(&g.left, u.ID, true)
	for _, r := range g.roles {
		delete(r.holders, u.ID)
	}
}

// Join undoes Leave, but gives no role back.
func (u *User) Join(g *Guild) {
	u.server.mu.Lock()
	defer u.server.unlock()
	delete(g.left, u.ID)
}

// membership is what a member's roles add up to.
type membership struct {
	roles       []ID // without @everyone
	permissions Permissions
	highest     int
}

func (g *Guild) membership(member ID) membership {
	s := membership{roles: []ID{}, permissions: g.Everyone.opts.Permissions}
	for _, r := range g.roles {
		if r.holders[member] {
			s.roles = append(s.roles, r.ID)
			s.permissions |= r.opts.Permissions
			s.highest = max(s.highest, r.opts.Position)
		}
	}
	return s
}

func (s *Server) resolveRole(in *Channel, text string, resolved *wireResolved) (ID, error) {
	if in.Guild != nil {
		for _, r := range in.Guild.roles {
			if text == r.Mention() || text == r.ID.String() || strings.EqualFold(strings.TrimPrefix(text, "@"), strings.TrimPrefix(r.opts.Name, "@")) {
				put(&resolved.Roles, r.ID, wireRole{r.ID, r.opts})
				return r.ID, nil
			}
		}
	}
	return 0, fmt.Errorf("takes a role of this server, and there is no %q", text)
}

// guildOf finds the server that a request names, and checks any member that it names.
func (s *Server) guildOf(r *request) (*Guild, *apiError) {
	g := s.installedIn(parseID(r.PathValue("guild")))
	if g == nil {
		return nil, notFound(10004, "Unknown Guild")
	}
	if id := parseID(r.PathValue("member")); r.PathValue("member") != "" && id != s.AppID && (s.users[id] == nil || g.left[id]) {
		return nil, notFound(10007, "Unknown Member")
	}
	return g, nil
}

func (s *Server) listRoles(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, err := s.guildOf(r)
	if err != nil {
		return response{}, err
	}
	var roles []wireRole
	for _, role := range g.roles {
		roles = append(roles, wireRole{role.ID, role.opts})
	}
	return ok(roles)
}

func (s *Server) getMember(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, err := s.guildOf(r)
	if err != nil {
		return response{}, err
	}
	id := parseID(r.PathValue("member"))
	member := wireMember{User: s.botUser(), Roles: g.membership(id).roles, JoinedAt: id.Time().UTC()}
	if u := s.users[id]; u != nil {
		member.User, member.Nick = u.wire(), u.profile.Nick
	}
	return ok(member)
}

func (s *Server) setMemberRole(r *request) (response, *apiError) {
	s.mu.Lock()
	defer s.unlock()
	g, err := s.guildOf(r)
	if err != nil {
		return response{}, err
	}
	i := slices.IndexFunc(g.roles, func(role *Role) bool { return role.ID == parseID(r.PathValue("role")) })
	if i < 0 || g.roles[i] == g.Everyone {
		return response{}, notFound(10011, "Unknown Role")
	}
	role, bot := g.roles[i], g.membership(s.AppID)
	if !bot.permissions.Has(ManageRoles) || role.opts.Position >= bot.highest || role.opts.Managed {
		return response{}, missingPermissions()
	}
	role.holders[parseID(r.PathValue("member"))] = r.Method == http.MethodPut
	return noContent(), nil
}
