package fakediscord

import (
	"errors"
	"fmt"
	"slices"
)

// Type sends a line such as "/memory pick 2,3". Like the other actions it does
// not wait, and what Discord's client would not send fails in Wait.
func (u *User) Type(in *Channel, text string) *Interaction {
	line, err := u.Parse(in, text)
	if err != nil {
		return notSent(err)
	}
	return u.run(in, commandInteraction, line)
}

// Command sends a command such as "memory pick" with exactly these values.
func (u *User) Command(in *Channel, path string, args Args) *Interaction {
	line, err := u.Parse(in, "/"+path)
	if err != nil {
		return notSent(err)
	}
	line.Args = args
	return u.run(in, commandInteraction, line)
}

// Autocomplete asks for the choices for the option that ends a line such as
// "/memory pick card:2".
func (u *User) Autocomplete(in *Channel, text string) *Interaction {
	line, err := u.Parse(in, text)
	if err != nil {
		return notSent(err)
	}
	if focus, _ := line.Usage.Parameter(line.Focus); !focus.Autocomplete {
		return notSent(fmt.Errorf("%q does not end in an option with autocomplete", text))
	}
	return u.run(in, autocompleteInteraction, line)
}

func (u *User) run(in *Channel, kind interactionType, line Line) *Interaction {
	s := u.server
	s.mu.Lock()
	data, err := s.commandData(u, in, line, kind == autocompleteInteraction)
	archived := in.archived
	s.mu.Unlock()
	switch {
	case err != nil:
		return notSent(err)
	case archived:
		return notSent(errors.New("commands do not work in an archived thread"))
	}
	return s.begin(&interactionState{kind: kind, user: u, channel: in, command: line.String()}, data, nil)
}

// Press presses the button with this label or custom id. The message may be an
// old version, or deleted by now, as on a screen that lags.
func (u *User) Press(on Message, button string) *Interaction {
	c, err := u.usable(on, button)
	switch {
	case err != nil:
		return notSent(err)
	case c.Type != Button || c.Style == Link:
		return notSent(fmt.Errorf("%q is not a button that reaches the bot", button))
	}
	return u.use(on.Channel, on, &wireData{ComponentType: Button, CustomID: c.CustomID})
}

// Select chooses values in the menu with this placeholder or custom id. Menus
// of users and channels take what Args does.
func (u *User) Select(on Message, menu string, values ...string) *Interaction {
	c, err := u.usable(on, menu)
	if err != nil {
		return notSent(err)
	}
	if least, most := c.valueRange(); c.Type == Button || len(values) < least || len(values) > most {
		return notSent(fmt.Errorf("%q is not a menu that takes %d values", menu, len(values)))
	}
	u.server.mu.Lock()
	data, err := u.server.menuData(u, on.Channel, c, values)
	u.server.mu.Unlock()
	if err != nil {
		return notSent(err)
	}
	return u.use(on.Channel, on, data)
}

// Forge sends a press, or with values a selection, without checking that the
// message offers it or is in that channel.
func (u *User) Forge(in *Channel, on Message, customID string, values ...string) *Interaction {
	data := &wireData{ComponentType: Button, CustomID: customID}
	if len(values) > 0 {
		data.ComponentType, data.Values = StringSelect, slices.Clone(values)
	}
	on.Channel = in
	return u.use(in, on, data)
}

func (u *User) usable(on Message, name string) (Component, error) {
	c, found := on.Component(name)
	switch {
	case !found:
		return c, fmt.Errorf("there is no %q on the message %q", name, on.Content)
	case on.Ephemeral && on.User != u:
		return c, errors.New("that message is private to someone else")
	case c.Disabled:
		return c, fmt.Errorf("%q is disabled", name)
	}
	return c, nil
}

func (u *User) use(in *Channel, on Message, data *wireData) *Interaction {
	if current, stands := in.Message(on.ID); stands {
		on = current
	}
	return u.server.begin(&interactionState{kind: componentInteraction, user: u, channel: in, pressed: on.ID}, data, &on)
}
