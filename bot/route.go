package bot

import (
	"context"
	"strings"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

// Features fill these from their init functions. Nothing changes them later.
var (
	commands = map[string]command{} // by full name, such as "memory pick"
	buttons  = map[string]handler{} // by the code of their kind
	jobs     = map[records.Timer]job{}
)

// printer gives the texts in one language.
type printer = i18n.Printer

// request is an interaction, with the bot that received it.
type request struct {
	*discord.Interaction
	*Bot
	say     *printer // in the member's own language, for private replies
	public  *printer // see publicVoice
	barred  bool     // the server allows no public message here; known once public is
	ownTurn bool     // see forSelf
}

func (r *request) guild() records.GuildID { return records.GuildID(r.Guild) }

func person(u discord.User) scores.Person {
	return scores.Person{ID: game.Player(u.ID), Name: u.Name}
}

// A handler reads a request and says how to serve it. It must not block, so the
// work itself is in the route. To refuse, it or that work returns refuse(...).
type handler func(*request) (engine.Route, error)

// refuse is an error that the member reads, privately. Take the words from request.say.
var refuse = i18n.Refused

// errUnknown refuses what no message or command of this release would send.
var errUnknown = i18n.Refuse((*printer).Unknown)

// onPress declares what a kind of button does.
func onPress[P any](kind button.Kind[P], handle func(*request, P) (engine.Route, error)) {
	if buttons[kind.Code] != nil {
		panic("two kinds of button have the code " + kind.Code)
	}
	buttons[kind.Code] = func(r *request) (engine.Route, error) {
		payload, ok := kind.Read(r.CustomID)
		if !ok {
			return engine.Route{}, errUnknown
		}
		return handle(r, payload)
	}
}

// onPlainPress is onPress for a button that carries nothing.
func onPlainPress(kind button.Plain, handle handler) {
	onPress(kind, func(r *request, _ struct{}) (engine.Route, error) { return handle(r) })
}

func init() { onPlainPress(button.Cancel, inPlace(says((*printer).Cancelled))) }

// onYes declares what the answer to a question does. One that comes too soon only asks again.
func onYes[P any](q button.Question[P], handle func(*request, P) (engine.Route, error)) {
	onPress(q.Consent(), func(r *request, c button.Consent[P]) (engine.Route, error) {
		if !c.TooSoon(r.Interaction) {
			return handle(r, c.About)
		}
		return inPlace(func(context.Context, *request) (discord.Message, error) {
			return q.AskAgain(r.say, r.Interaction, c.About), nil
		})(r)
	})
}

// A job serves a record whose due time has come: see schedule.Job.
type job func(context.Context, *Bot, records.Key) error

// onDue declares the job for a kind of record.
func onDue(kind records.Timer, do job) { jobs[kind] = do }

// read is for reading records outside a transaction.
func (b *Bot) read(ctx context.Context) records.Reader { return records.Latest(ctx, b.db) }

func (b *Bot) route(in *discord.Interaction) (engine.Route, error) {
	r := &request{Interaction: in, Bot: b, say: b.texts.For(i18n.Locale(in.Locale))}
	c, known := commands[in.Command]
	switch press := buttons[button.CodeOf(in.CustomID)]; {
	case press != nil:
		return press(r)
	case !known:
		return engine.Route{}, errUnknown
	case in.Kind == discord.KindAutocomplete:
		return c.suggest(r)
	case strings.HasPrefix(in.Command, adminCommand+" "):
		return forAdmins(c.handle)(r)
	default:
		return c.handle(r)
	}
}

// forAdmins checks the permission again, since a server can show the command to anyone.
func forAdmins(handle handler) handler {
	return func(r *request) (engine.Route, error) {
		switch {
		case r.Guild == 0:
			return engine.Route{}, refuse(r.say.ServerOnly())
		case !r.Permissions.Has(discord.ManageGuild):
			return engine.Route{}, refuse(r.say.NotAdmin())
		default:
			return handle(r)
		}
	}
}

// A view makes the message that answers a request. It may use the store, but changes no game.
type view func(context.Context, *request) (discord.Message, error)

// publicly answers with a message for the whole channel, or privately where the server allows none.
func publicly(v view) handler {
	return answers(discord.Reply, false, func(ctx context.Context, r *request) (discord.Message, error) {
		if _, err := r.publicVoice(ctx); err != nil {
			return discord.Message{}, err
		}
		return v(ctx, r)
	})
}

// privately answers with a message that only the member sees.
func privately(v view) handler { return answers(discord.Reply, true, v) }

// inPlace answers a press by replacing its message.
func inPlace(v view) handler { return answers(discord.Update, false, v) }

func answers(kind discord.ResponseKind, private bool, v view) handler {
	return func(r *request) (engine.Route, error) {
		return engine.Route{Expect: kind, Private: private, Query: func(ctx context.Context) (discord.Response, error) {
			message, err := v(ctx, r)
			message.Private = private || r.barred
			return discord.Response{Kind: kind, Message: message}, err
		}}, nil
	}
}

// says is the view of a fixed text.
func says(text i18n.Text) view {
	return func(_ context.Context, r *request) (discord.Message, error) {
		return discord.Message{Content: text(r.say)}, nil
	}
}

// posts makes a move whose answer is a new message.
func (r *request) posts(place match.Place, move match.Move) engine.Route {
	return engine.Route{Room: place.Room(r.Interaction), Move: move, Expect: discord.Reply, Private: place != match.InChannel}
}

// updates makes a move whose answer replaces the pressed message.
func (r *request) updates(place match.Place, move match.Move) engine.Route {
	return engine.Route{Room: place.Room(r.Interaction), Move: move, Expect: discord.Update}
}

// loading has a move wait for load, which runs before its transaction and may refuse it.
func loading(route engine.Route, load func(context.Context) error) engine.Route {
	var refusal error
	move := route.Move
	route.Move = func(s *match.Step) (match.Answer, error) {
		if refusal != nil {
			return match.Answer{}, refusal
		}
		return move(s)
	}
	route.Load = func(ctx context.Context) error {
		err := load(ctx)
		if is[*i18n.Refusal](err) {
			refusal, err = err, nil // any error from Load counts as the store's
		}
		return err
	}
	return route
}

// typed makes a move on the match that a typed command means, be it public or private.
func typed(act func(*match.Step, *match.Match) (match.Answer, error)) handler {
	return func(r *request) (engine.Route, error) { return r.posts(match.InChannel, match.Typed(act)), nil }
}

// onMatchPress declares a button that acts on the match above it.
func onMatchPress(kind button.Kind[button.Target], act func(*match.Step, match.ID) (match.Answer, error)) {
	onPress(kind, func(r *request, t button.Target) (engine.Route, error) {
		return r.updates(t.Place, func(s *match.Step) (match.Answer, error) { return act(s, t.Match) }), nil
	})
}

// publicVoice returns the language of what the whole channel reads.
func (r *request) publicVoice(ctx context.Context) (*printer, error) {
	if r.public != nil {
		return r.public, nil
	}
	server, err := settings.Of(r.read(ctx), r.guild())
	r.public = r.texts.For(match.PublicLocale(r.Interaction, server))
	if r.barred = !server.Allows(records.ChannelID(r.Channel), records.ChannelID(r.ParentChannel)); r.barred {
		r.public = r.say
	}
	return r.public, err
}
