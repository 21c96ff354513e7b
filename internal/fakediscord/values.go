package fakediscord

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// commandData checks a line as Discord's client does, and encodes it. While the
// user is still typing, what is missing or wrong is left out instead.
func (s *Server) commandData(by *User, in *Channel, line Line, typing bool) (*wireData, error) {
	usage := line.Usage
	for name := range line.Args {
		if _, known := usage.Parameter(name); !known {
			return nil, fmt.Errorf("/%s has no option %q", usage.Path, name)
		}
	}
	data := &wireData{ID: usage.command.ID, Name: usage.command.Name, Type: 1, GuildID: usage.command.GuildID}
	for _, o := range usage.Options {
		text := line.Args[o.Name]
		if typing && o.Name == line.Focus {
			data.Options = append(data.Options, wireOption{Name: o.Name, Type: o.Type, Value: text, Focused: true})
			continue
		}
		if text == "" && !o.Required {
			continue
		}
		value, err := s.optionValue(by, in, o, text, &data.Resolved)
		if err == nil {
			data.Options = append(data.Options, wireOption{Name: o.Name, Type: o.Type, Value: value})
		} else if !typing {
			return nil, fmt.Errorf("option %s %w", o.Name, err)
		}
	}
	kind := Subcommand
	for _, name := range slices.Backward(strings.Fields(usage.Path)[1:]) {
		data.Options = []wireOption{{Name: name, Type: kind, Options: data.Options}}
		kind = SubcommandGroup
	}
	return data, nil
}

// optionValue returns the JSON string, number or boolean that text stands for.
func (s *Server) optionValue(by *User, in *Channel, o Option, text string, resolved *wireResolved) (any, error) {
	if text == "" {
		return nil, fmt.Errorf("needs a value: %s", o.Description)
	}
	if len(o.Choices) > 0 {
		var err error
		if text, err = choose(o.Choices, text); err != nil {
			return nil, err
		}
	}
	switch o.Type {
	case StringOption:
		if n := utf8.RuneCountInString(text); n < o.MinLength || n > 6000 || o.MaxLength > 0 && n > o.MaxLength {
			return nil, fmt.Errorf("cannot be %d characters long", n)
		}
		return text, nil
	case IntegerOption, NumberOption:
		return number(o, text)
	case BoolOption:
		flag, err := strconv.ParseBool(text)
		if err != nil {
			return nil, fmt.Errorf("takes true or false, not %q", text)
		}
		return flag, nil
	case UserOption:
		return s.resolveUser(in, text, resolved)
	case ChannelOption:
		return s.resolveChannel(by, in, text, o.ChannelTypes, resolved)
	case RoleOption:
		return s.resolveRole(in, text, resolved)
	case AttachmentOption:
		return s.resolveAttachment(text, resolved)
	default:
		return nil, fmt.Errorf("has type %d, which the stand-in cannot fill in", o.Type)
	}
}

func choose(choices []Choice, text string) (string, error) {
	var values []string
	for _, c := range choices {
		if Spelling(text) == Spelling(string(c.Value)) || Spelling(text) == Spelling(c.Name) {
			return string(c.Value), nil
		}
		values = append(values, string(c.Value))
	}
	return "", fmt.Errorf("takes one of %s, not %q", strings.Join(values, ", "), text)
}

func number(o Option, text string) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || math.IsNaN(n) || math.Abs(n) > 1<<53:
		return 0, fmt.Errorf("takes a number, not %q", text)
	case o.Type == IntegerOption && n != math.Trunc(n):
		return 0, fmt.Errorf("takes a whole number, not %q", text)
	case o.MinValue != nil && n < *o.MinValue:
		return 0, fmt.Errorf("must be at least %v", *o.MinValue)
	case o.MaxValue != nil && n > *o.MaxValue:
		return 0, fmt.Errorf("must be at most %v", *o.MaxValue)
	}
	return n, nil
}

func (s *Server) resolveUser(in *Channel, text string, resolved *wireResolved) (ID, error) {
	for _, u := range s.users {
		if text != u.Mention() && text != u.ID.String() && !strings.EqualFold(strings.TrimPrefix(text, "@"), u.profile.Name) {
			continue
		}
		put(&resolved.Users, u.ID, u.wire())
		if in.Guild != nil {
			put(&resolved.Members, u.ID, u.wireMember(in))
		}
		return u.ID, nil
	}
	return 0, fmt.Errorf("takes a member, and there is no %q", text)
}

func (s *Server) resolveChannel(by *User, in *Channel, text string, types []int, resolved *wireResolved) (ID, error) {
	for _, c := range s.channels {
		named := text == c.Mention() || text == c.ID.String() || strings.TrimPrefix(text, "#") == c.Name
		if named && c.Guild != nil && c.Guild == in.Guild && (len(types) == 0 || slices.Contains(types, int(c.kind))) {
			channel := c.wire()
			channel.Permissions = new(by.permissions(c))
			if c.Guild.hasBot() {
				channel.AppPermissions = new(c.botPermissions())
			}
			put(&resolved.Channels, c.ID, channel)
			return c.ID, nil
		}
	}
	return 0, fmt.Errorf("takes a channel of this server, and there is no suitable %q", text)
}

func (s *Server) menuData(by *User, in *Channel, menu Component, values []string) (*wireData, error) {
	data := &wireData{ComponentType: menu.Type, CustomID: menu.CustomID, Values: []string{}}
	for _, value := range values {
		var id ID
		var err error
		switch menu.Type {
		case UserSelect:
			id, err = s.resolveUser(in, value, &data.Resolved)
			value = id.String()
		case ChannelSelect:
			id, err = s.resolveChannel(by, in, value, nil, &data.Resolved)
			value = id.String()
		default:
			if !slices.ContainsFunc(menu.Options, func(o SelectOption) bool { return o.Value == value }) {
				err = fmt.Errorf("does not offer %q", value)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("the menu %w", err)
		}
		data.Values = append(data.Values, value)
	}
	return data, nil
}

func put[V any](m *map[ID]V, id ID, value V) {
	if *m == nil {
		*m = map[ID]V{}
	}
	(*m)[id] = value
}
