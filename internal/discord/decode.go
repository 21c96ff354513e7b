package discord

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// Discord's limit is two levels of subcommand.
const maxNesting = 8

var errNotAnInteraction = errors.New("the payload is not an interaction: it lacks a type, an id or a token")

// decodeInteraction reads the few fields that the bot uses and skips the rest,
// so nothing that Discord adds later can make it fail. Strings that outlive
// the interaction are cloned, or each would keep the whole payload in memory.
func decodeInteraction(payload []byte, received time.Time) (*Interaction, error) {
	in := &Interaction{Received: received}
	var data gjson.Result
	var guest bool // the app is not installed where it is being used
	for key, value := range gjson.ParseBytes(payload).ForEach {
		switch key.Str {
		case "id":
			in.ID = InteractionID(number(value))
		case "token":
			in.Token = Token(text(value))
		case "type":
			in.Kind = InteractionKind(value.Int())
		case "guild_id":
			in.Guild = GuildID(number(value))
		case "channel_id":
			in.Channel = cmp.Or(in.Channel, ChannelID(number(value)))
		case "channel":
			channel := decodeChannel(value)
			in.Channel, in.ParentChannel = cmp.Or(channel.ID, in.Channel), channel.Parent
		case "member":
			in.User = decodeUser(value.Get("user"), value)
			in.Permissions = Permissions(number(value.Get("permissions")))
			in.MemberRoles = decodeRoleIDs(value.Get("roles"))
		case "app_permissions":
			in.AppPermissions = Permissions(number(value))
		case "user":
			in.User = cmp.Or(in.User, decodeUser(value, gjson.Result{}))
		case "context":
			in.Alone = Context(value.Int()) == ContextBotDM
		case "authorizing_integration_owners":
			guest = value.Get("1").Exists() && !value.Get("0").Exists()
		case "locale":
			in.Locale = text(value)
		case "guild_locale":
			in.GuildLocale = text(value)
		case "message":
			in.decodeMessage(value)
		case "data":
			data = value
		}
	}
	in.RepliesPrivate = guest && in.Guild != 0 && (!in.Permissions.Has(useExternalApps) || in.mayOnlyRead())
	switch in.Kind {
	case kindPing:
		return in, nil
	case KindCommand, KindAutocomplete:
		in.decodeCommand(data)
	case KindComponent:
		in.CustomID = text(data.Get("custom_id"))
		for _, value := range data.Get("values").Array() {
			in.Values = append(in.Values, text(value))
		}
	case KindForm:
		in.CustomID = text(data.Get("custom_id"))
		in.Values = []string{text(data.Get("components.0.component.value"))}
	}
	if in.Kind == 0 || in.ID == 0 || in.Token == "" {
		return nil, errNotAnInteraction
	}
	return in, nil
}

// mayOnlyRead reports whether the member sees the channel, but cannot write in it.
func (in *Interaction) mayOnlyRead() bool {
	send := SendMessages
	if in.ParentChannel != 0 {
		send = SendInThreads
	}
	return in.Permissions.Has(ViewChannel) && !in.Permissions.Has(send)
}

func (in *Interaction) decodeMessage(message gjson.Result) {
	for key, value := range message.ForEach {
		switch key.Str {
		case "id":
			in.Message = MessageID(number(value))
		case "flags":
			in.MessagePrivate = value.Int()&flagPrivate != 0
		case "content":
			in.MessageText = text(value)
		case "interaction_metadata":
			in.MessageUser = UserID(number(value.Get("user.id")))
		}
	}
}

func (in *Interaction) decodeCommand(data gjson.Result) {
	in.Command = text(data.Get("name"))
	options := data.Get("options")
	for range maxNesting {
		first := options.Get("0")
		if kind := OptionKind(first.Get("type").Int()); kind != OptionSubcommand && kind != OptionGroup {
			break
		}
		in.Command += " " + first.Get("name").Str
		options = first.Get("options")
	}
	resolved := data.Get("resolved")
	for _, option := range options.Array() {
		name, value := text(option.Get("name")), option.Get("value")
		put(&in.Options, name, strings.Clone(value.String()))
		if option.Get("focused").Bool() {
			in.Focused = name
		}
		switch OptionKind(option.Get("type").Int()) {
		case OptionUser:
			id := UserID(number(value))
			user := decodeUser(resolved.Get("users."+id.String()), resolved.Get("members."+id.String()))
			user.ID = id
			put(&in.Users, name, user)
		case OptionChannel:
			id := ChannelID(number(value))
			channel := decodeChannel(resolved.Get("channels." + id.String()))
			channel.ID = id
			put(&in.Channels, name, channel)
		case OptionRole:
			id := RoleID(number(value))
			role := decodeRole(resolved.Get("roles." + id.String()))
			role.ID = id
			put(&in.Roles, name, role)
		case OptionAttachment:
			file := resolved.Get("attachments." + strconv.FormatUint(number(value), 10))
			put(&in.Attachments, name, Attachment{Name: text(file.Get("filename")), Size: file.Get("size").Int(), URL: text(file.Get("url"))})
		default:
		}
	}
}

func decodeUser(user, member gjson.Result) User {
	name := cmp.Or(member.Get("nick").Str, user.Get("global_name").Str, user.Get("username").Str)
	return User{ID: UserID(number(user.Get("id"))), Name: strings.Clone(name), Bot: user.Get("bot").Bool()}
}

func decodeChannel(channel gjson.Result) Channel {
	const categoryType, firstThreadType, lastThreadType, forumType, mediaType = 4, 10, 12, 15, 16
	c := Channel{ID: ChannelID(number(channel.Get("id"))), Name: text(channel.Get("name")), Permissions: Permissions(number(channel.Get("permissions")))}
	kind := channel.Get("type").Int()
	c.Category, c.Forum = kind == categoryType, kind == forumType || kind == mediaType
	if allowed := channel.Get("app_permissions"); allowed.Type == gjson.String {
		c.AppPermissions = new(Permissions(number(allowed)))
	}
	// The parent of any other channel is its category.
	if kind >= firstThreadType && kind <= lastThreadType {
		c.Parent = ChannelID(number(channel.Get("parent_id")))
	}
	return c
}

// number reads an id or a bit set, which Discord sends as a string. Anything
// else is zero.
func number(value gjson.Result) uint64 {
	n, err := strconv.ParseUint(value.String(), 10, 64)
	if err != nil {
		return 0
	}
	return n
}

func text(value gjson.Result) string { return strings.Clone(value.Str) }

func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}
