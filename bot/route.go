package bot

import (
	"context"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/ops/metrics"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// A move changes a room. It runs inside the room's transaction, perhaps twice.
type move func(*match.Step) (match.Answer, error)

// A query is any other request. It runs on a goroutine of its own.
type query func(context.Context, *exchange) (discord.Response, error)

// route is how to serve an interaction: by a move in a room, or by a query.
type route struct {
	move  move
	query query
	// daily moves take place in the member's private room, and need the store's secret.
	daily bool
	// own moves take place in the member's own room in this channel.
	own  bool
	card bool // the press is on a card
	// The likely answer, in case it must be deferred before it is known.
	kind    discord.ResponseKind
	private bool
}

func posts(m move) route     { return route{move: m, kind: discord.Reply} }
func updates(m move) route   { return route{move: m, kind: discord.Update} }
func public(q query) route   { return route{query: q, kind: discord.Reply} }
func private(q query) route  { return route{query: q, kind: discord.Reply, private: true} }
func replaces(q query) route { return route{query: q, kind: discord.Update} }

func refuses(err error) route {
	return private(func(context.Context, *exchange) (discord.Response, error) { return discord.Response{}, err })
}

// receive is the one entry for both transports. It never blocks.
func (b *Bot) receive(in *discord.Interaction, respond discord.Responder) {
	x := &exchange{Interaction: in, bot: b, respond: respond}
	var r route
	if err := safely(func() error { r = b.route(x); return nil }); err != nil {
		r = refuses(err)
	}
	x.arrived = b.options.Now()
	x.sent = in.Received.Add(-b.ages.of(in.ID, x.arrived))
	x.room = storage.RoomID{Owner: game.Player(in.User.ID)}
	if r.move != nil && !r.daily {
		x.room = channelRoom(in)
		if r.own = r.own || in.RepliesPrivate && r.kind == discord.Reply; r.own {
			x.room.Owner = game.Player(in.User.ID)
		}
	}
	switch outcome := b.door.enter(in, x.room); outcome {
	case metrics.OK:
		x.entered = true
	case metrics.Duplicate:
		x.ignore()
		return
	default:
		b.tasks.start(func(ctx context.Context) { b.turnAway(ctx, x, outcome) })
		return
	}
	x.watch(r.kind, r.private)
	if r.move != nil || in.Kind == discord.KindComponent { // a room judges every press for a double tap
		b.lanes.submit(x.room, request{x, r})
	} else {
		b.tasks.start(func(ctx context.Context) { b.serve(ctx, x, r.query) })
	}
}

func channelRoom(in *discord.Interaction) storage.RoomID {
	return storage.RoomID{Guild: storage.GuildID(in.Guild), Channel: storage.ChannelID(in.Channel)}
}

func (b *Bot) route(x *exchange) route {
	switch x.Kind {
	case discord.KindCommand:
		return b.routeCommand(x)
	case discord.KindAutocomplete:
		return route{query: b.suggest, kind: discord.Choices}
	case discord.KindComponent:
		if id, err := button.Parse(x.CustomID); err == nil {
			r := b.routePress(x, id)
			r.own, r.card = id.Private, id.Kind == button.Card || id.Kind == button.DailyCard || id.Kind == button.Menu
			return r
		}
	}
	return refuses(refusal(x.say().Unknown()))
}

func (b *Bot) routeCommand(x *exchange) route {
	switch x.Command {
	case commands.Start:
		return start(x)
	case commands.Pick:
		return posts(typeCards(x))
	case commands.Quit:
		return posts((*match.Step).Quit)
	case commands.Board:
		return posts((*match.Step).Board)
	case commands.Daily:
		return route{move: (*match.Step).Daily, daily: true, kind: discord.Reply, private: true}
	case commands.Leaderboard:
		return b.leaderboard(x)
	case commands.Stats:
		return public(b.stats)
	case commands.Privacy:
		return private(says(discord.Reply, render.Privacy(x.say())))
	case commands.Help:
		return private(says(discord.Reply, render.Private(x.say().Help())))
	case commands.Settings:
		return private(adminOnly(b.settings))
	case commands.Channels:
		return private(adminOnly(b.channels))
	case commands.Reset:
		return private(adminOnly(askReset))
	default:
		return refuses(refusal(x.say().Unknown()))
	}
}

func (b *Bot) routePress(x *exchange, id button.ID) route {
	at := func(action func(*match.Step, match.ID) (match.Answer, error)) move {
		return func(s *match.Step) (match.Answer, error) { return action(s, id.Table) }
	}
	switch id.Kind {
	case button.Card:
		return updates(pressCard(id))
	case button.DailyCard:
		return route{move: pressCard(id), daily: true, kind: discord.Update}
	case button.Menu:
		return chooseCard(x, id)
	case button.Quit:
		return updates(at((*match.Step).AskQuit))
	case button.ConfirmQuit:
		return updates(at((*match.Step).ConfirmQuit))
	case button.KeepPlaying:
		return updates(at((*match.Step).KeepPlaying))
	case button.Join:
		return updates(at((*match.Step).Join))
	case button.Leave:
		return updates(at((*match.Step).Leave))
	case button.Begin:
		return updates(at((*match.Step).Begin))
	case button.Accept:
		return updates(at((*match.Step).Accept))
	case button.Decline:
		return updates(at((*match.Step).Decline))
	case button.Share:
		return route{move: at((*match.Step).Share), daily: true, kind: discord.Reply}
	case button.Again:
		return playAgain(x, id)
	case button.PreviousPage, button.NextPage:
		return b.turnPage(x, id)
	case button.Export:
		return private(b.export)
	case button.Delete:
		return replaces(says(discord.Update, render.AskDelete(x.say())))
	case button.ConfirmDelete:
		return replaces(b.deleteCaller)
	case button.ConfirmReset:
		return replaces(adminOnly(b.reset(id.User)))
	case button.Cancel:
		return replaces(says(discord.Update, render.Private(x.say().Cancelled())))
	}
	return refuses(refusal(x.say().Unknown()))
}

func says(kind discord.ResponseKind, m discord.Message) query {
	return func(context.Context, *exchange) (discord.Response, error) {
		return discord.Response{Kind: kind, Message: m}, nil
	}
}

func (b *Bot) serve(ctx context.Context, x *exchange, q query) {
	if x.abandoned(ctx) {
		return
	}
	var response discord.Response
	err := safely(func() (err error) {
		response, err = q(ctx, x)
		return err
	})
	if err != nil {
		b.decline(ctx, x, err)
		return
	}
	_, _ = x.answer(ctx, metrics.OK, response) // it logs a failure, and nothing else depends on it
}
