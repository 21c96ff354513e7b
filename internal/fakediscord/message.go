package fakediscord

import (
	"encoding/json"
	"slices"
	"time"
)

// Message is a message of the bot's at one moment. Its slices are shared, so
// treat them as read-only.
type Message struct {
	ID         ID
	Channel    *Channel
	User       *User  // whose interaction it answers, and who alone sees it if ephemeral; nil for the bot's own post
	Command    string // what that user typed; empty after a press
	Pressed    ID     // the message whose button they pressed; zero after a command
	Content    string
	Rows       [][]Component
	Files      []File
	Ephemeral  bool
	Silent     bool // sent without a push notification
	NoPreviews bool // links in it show no preview
	Thinking   bool // the placeholder of a deferred reply
	Pings      []ID // users whom any version mentioned on purpose
	RolePings  []ID // roles that it pinged when it was new; an edit pings none

	Created time.Time
	Changed time.Time // when this version appeared
	Deleted time.Time // zero while the message stands
	Earlier []Version // oldest first

	interaction ID
	embeds      int
	components  json.RawMessage // as the bot sent them
}

// Version is what a message showed until it was edited.
type Version struct {
	Content string
	Rows    [][]Component
	Shown   time.Time
}

// File is an attachment.
type File struct {
	ID          ID
	Name        string
	Description string // alt text
	Data        []byte
}

// ComponentType tells buttons from menus.
type ComponentType int

// The components that the stand-in knows.
const (
	actionRow     ComponentType = 1
	Button        ComponentType = 2
	StringSelect  ComponentType = 3
	UserSelect    ComponentType = 5
	ChannelSelect ComponentType = 8
	textInput     ComponentType = 4
	label         ComponentType = 18
)

// ButtonStyle is a button's colour.
type ButtonStyle int

// Discord's button styles.
const (
	Primary ButtonStyle = iota + 1
	Secondary
	Success
	Danger
	Link
)

// Component is a button or a select menu.
type Component struct {
	Type        ComponentType  `json:"type"`
	CustomID    string         `json:"custom_id,omitempty"`
	Label       string         `json:"label,omitempty"`
	Emoji       *Emoji         `json:"emoji,omitempty"`
	Style       ButtonStyle    `json:"style,omitempty"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   *int           `json:"max_values,omitempty"`
}

// SelectOption is a line of a select menu.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// valueRange is how many values a menu takes.
func (c Component) valueRange() (least, most int) {
	least, most = 1, 1
	if c.MinValues != nil {
		least = *c.MinValues
	}
	if c.MaxValues != nil {
		most = *c.MaxValues
	}
	return least, most
}

// Components lists the message's buttons and menus in reading order.
func (m Message) Components() []Component { return slices.Concat(m.Rows...) }

// Component finds the first button or menu with this custom id, label or
// placeholder.
func (m Message) Component(name string) (Component, bool) {
	for _, row := range m.Rows {
		for _, c := range row {
			if name != "" && (c.CustomID == name || c.Label == name || c.Placeholder == name) {
				return c, true
			}
		}
	}
	return Component{}, false
}

// Messages returns what viewer now sees in the channel, oldest first. A nil
// viewer sees the public messages.
func (c *Channel) Messages(viewer *User) []Message {
	return slices.DeleteFunc(c.History(), func(m Message) bool {
		return !m.Deleted.IsZero() || m.Ephemeral && m.User != viewer
	})
}

// History returns every message that the channel has held, oldest first, with
// the deleted and the private ones.
func (c *Channel) History() []Message {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	all := make([]Message, len(c.messages))
	for i, m := range c.messages {
		all[i] = *m
	}
	return all
}

// Message returns a message's current version, and whether it still stands.
func (c *Channel) Message(id ID) (Message, bool) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	if m := c.undeleted(id); m != nil {
		return *m, true
	}
	return Message{}, false
}

// Delete removes a message as a moderator would, and reports whether it stood.
func (c *Channel) Delete(id ID) bool {
	c.server.mu.Lock()
	defer c.server.unlock()
	m := c.undeleted(id)
	if m != nil {
		c.remove(m)
	}
	return m != nil
}

func (c *Channel) undeleted(id ID) *Message {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id && m.Deleted.IsZero() {
			return m
		}
	}
	return nil
}

func (c *Channel) post(m *Message) {
	c.archived = false
	c.messages = append(c.messages, m)
	if keep := c.server.opts.Keep; keep > 0 && len(c.messages) > keep {
		c.remove(slices.MinFunc(c.messages, func(a, b *Message) int { return a.Changed.Compare(b.Changed) }))
	}
}

func (c *Channel) edit(m *Message, d *draft) *apiError {
	if c.archived {
		return threadArchived()
	}
	next := d.applyTo(*m)
	next.Changed = c.server.opts.Now()
	if next.empty() {
		return emptyMessage()
	}
	if c.server.opts.Keep == 0 {
		next.Earlier = append(m.Earlier, Version{m.Content, m.Rows, m.Changed}) //nolint:gocritic // next replaces m
	}
	*m = next
	return nil
}

func (c *Channel) remove(m *Message) {
	m.Deleted = c.server.opts.Now()
	if c.server.opts.Keep > 0 {
		c.messages = slices.DeleteFunc(c.messages, func(other *Message) bool { return other == m })
	}
}

func (m Message) empty() bool {
	return m.Content == "" && m.embeds == 0 && len(m.Rows) == 0 && len(m.Files) == 0
}
