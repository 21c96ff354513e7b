package fakediscord

import (
	"fmt"
	"net/http"
	"slices"
)

// Emoji is the picture on a button or a menu's line. Only a server's own has an ID.
type Emoji struct {
	ID       ID     `json:"id,omitempty"`
	Name     string `json:"name"`
	Animated bool   `json:"animated,omitempty"`
}

// String is how a message's text holds the emoji.
func (e Emoji) String() string {
	switch {
	case e.ID == 0:
		return e.Name
	case e.Animated:
		return "<a:" + e.Name + ":" + e.ID.String() + ">"
	default:
		return "<:" + e.Name + ":" + e.ID.String() + ">"
	}
}

// NewEmoji adds a custom emoji, which the bot can use while it is in the server.
func (g *Guild) NewEmoji(name string) Emoji {
	e := Emoji{ID: g.server.ids.next(), Name: name}
	g.server.mu.Lock()
	defer g.server.unlock()
	g.server.emoji[e.ID] = g
	return e
}

// DeleteEmoji makes Discord refuse every message with the emoji on a component.
func (g *Guild) DeleteEmoji(e Emoji) {
	g.server.mu.Lock()
	defer g.server.unlock()
	delete(g.server.emoji, e.ID)
}

// checkEmoji's refusal is no violation: a bot cannot know that an emoji is gone.
func (s *Server) checkEmoji(rows [][]Component) *apiError {
	const fields = `{"components":{"%d":{"components":{"%d":{"emoji":{"id":{"_errors":[{"message":"Invalid emoji"}]}}}}}}}`
	for i, row := range rows {
		for j, c := range row {
			if s.unusable(c.Emoji) || slices.ContainsFunc(c.Options, func(o SelectOption) bool { return s.unusable(o.Emoji) }) {
				return &apiError{50035, "Invalid Form Body", http.StatusBadRequest, false, fmt.Appendf(nil, fields, i, j)}
			}
		}
	}
	return nil
}

func (s *Server) unusable(e *Emoji) bool {
	if e == nil || e.ID == 0 {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	owner := s.emoji[e.ID]
	return owner == nil || owner.opts.UserInstalled
}
