package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// stepInput is the input of one transaction on a room.
type stepInput struct {
	room     storage.RoomID
	request  request // zero when only time has passed
	reports  []report
	own      []writeID
	stopping bool
	diverged bool // messages were changed while the store could not be written
}

// committed is its result.
type committed struct {
	deliveries   []delivery
	due          time.Time
	failingSince time.Time
	state, saved []byte // the room before and after the transaction
	revealing    bool

	damaged  bool // the stored room was lost
	repeated bool
	doubled  bool // the second half of a double tap
	refused  error
	answer   match.Answer
	public   i18n.Locale
}

// commit runs one step. It sees to every answer but those that show a table,
// which it returns as deliveries. Nothing is sent of what failed to commit.
func (b *Bot) commit(ctx context.Context, work stepInput) (committed, error) {
	var result committed
	if x := work.request.exchange; x != nil && x.abandoned(ctx) {
		work.request = request{}
	}
	began := time.Now()
	err := safely(func() error { return b.transact(ctx, work, &result) })
	b.metrics.Committed(time.Since(began))
	if result.damaged && err == nil {
		b.log.Error("a stored game was damaged and has been dropped", "guild", work.room.Guild, "channel", work.room.Channel)
	}

	x := work.request.exchange
	serve := func(q query) { b.tasks.start(func(ctx context.Context) { b.serve(ctx, x, q) }) }
	switch {
	case x == nil:
		if err != nil && ctx.Err() == nil {
			b.logFailure(err)
		}
	case err != nil || result.refused != nil:
		b.tasks.start(func(ctx context.Context) { b.decline(ctx, x, cmp.Or(err, result.refused)) })
	case result.repeated:
		x.ignore()
	case work.request.query != nil && !result.doubled:
		serve(work.request.query)
	case result.answer.Shared != nil:
		serve(func(context.Context, *exchange) (discord.Response, error) {
			return discord.Response{Kind: discord.Reply, Message: render.Shared(b.texts.For(result.public), result.answer.Shared)}, nil
		})
	case result.answer.Table == nil:
		serve(says(discord.DeferUpdate, discord.Message{}))
	}
	return result, err
}

func (b *Bot) transact(ctx context.Context, work stepInput, result *committed) (err error) {
	var luck match.Luck
	if work.request.exchange != nil {
		luck = drawLuck()
	}
	if work.request.daily && work.request.Kind == discord.KindCommand {
		if luck.Secret, err = b.store.Secret(ctx); err != nil {
			return err
		}
	}
	own := func(id match.ID, ticket msgsync.Ticket) bool {
		return slices.Contains(work.own, writeID{id, ticket, false})
	}

	return b.store.Update(ctx, work.room, func(tx *storage.Tx) error {
		*result = committed{}
		guild := work.room.Guild
		if x := work.request.exchange; x != nil {
			guild = storage.GuildID(x.Guild) // a private room has none of its own
		}
		s, damaged, err := openStep(tx, guild, b.options.Now())
		if err != nil {
			return err
		}
		s.Pace = match.Pace{RevealDelay: cmp.Or(s.Settings.RevealDelay, b.options.RevealDelay), TurnTimeout: b.options.TurnTimeout}
		s.Luck, s.Outage, s.Stopping, result.damaged = luck, b.outages.latest(), work.stopping, damaged
		if stored, err := tx.Room(); err == nil && !damaged {
			result.state = stored.State
		}
		for _, r := range work.reports {
			r.settle(s.Room)
		}
		if work.diverged {
			for _, t := range s.Tables {
				t.Mirror.Doubt()
			}
		}
		if err := s.Advance(own); err != nil {
			return err
		}
		if work.request.exchange != nil {
			if err := play(s, work.request, result); err != nil {
				return err
			}
		}
		calls, due, err := s.Save(own)
		for _, call := range calls {
			result.deliveries = append(result.deliveries, delivery{Call: call})
		}
		result.due, result.failingSince, result.revealing = due, s.FailingSince(), s.Revealing()
		saved, readErr := tx.Room()
		result.saved = saved.State
		return cmp.Or(err, readErr)
	})
}

// openStep loads a room. A damaged one is replaced by an empty one: it costs one game.
func openStep(tx *storage.Tx, guild storage.GuildID, now time.Time) (s *match.Step, damaged bool, err error) {
	s = &match.Step{Tx: tx, Now: now}
	stored, err := tx.Room()
	if err == nil {
		s.Room, err = match.Decode(stored)
	}
	if damaged = errors.Is(err, storage.ErrDamaged); damaged {
		s.Room = new(match.Room)
	} else if err != nil {
		return nil, false, err
	}
	s.Settings, err = tx.Settings(guild)
	return s, damaged, err
}

// play makes a request's move. A refusal is no error: the rest of the step still commits.
func play(s *match.Step, r request, result *committed) error {
	switch s.Note(r.ID) {
	case match.Repeated:
		result.repeated = true
		return nil
	case match.TooOld:
		result.refused = i18n.Refuse((*i18n.Printer).Busy)
		return nil
	case match.Fresh:
	}
	if result.doubled = r.Kind == discord.KindComponent && s.DoubleTap(r.Interaction, r.card); result.doubled {
		r.expect(discord.DeferUpdate, false)
	}
	if result.doubled || r.move == nil {
		return nil
	}
	result.public = r.publicLocale(s.Settings)
	s.Caller = match.Caller{
		ID: game.Player(r.User.ID), Name: r.User.Name, Moderator: r.Permissions.Has(discord.ManageMessages),
		Guild: storage.GuildID(r.Guild), Channel: storage.ChannelID(r.Channel), Parent: storage.ChannelID(r.ParentChannel),
		Locale: result.public, Token: r.Token, Pressed: r.Message, Unseen: r.RepliesPrivate,
	}
	if r.daily || r.own {
		s.Caller.Locale = i18n.Locale(r.Locale)
	}
	answer, err := r.move(s)
	if _, refused := r.wording(err); refused {
		result.refused = err
		r.expect(r.kind, true)
		return nil
	}
	result.answer = answer
	if err != nil || answer.Table == nil {
		return err
	}
	call, err := answer.Table.Call(answer.Job)
	result.deliveries = append(result.deliveries, delivery{Call: call, answers: r.exchange, ping: discord.UserID(answer.Ping)})
	r.expect(responseKind(call.Action), r.daily || r.own)
	return err
}

// publicLocale is the language of what the whole channel reads.
func (x *exchange) publicLocale(settings storage.Settings) i18n.Locale {
	return i18n.Locale(cmp.Or(settings.Language, x.GuildLocale, x.Locale))
}

func drawLuck() (luck match.Luck) {
	var random [2*len(luck.Deal) + 8]byte
	_, _ = rand.Read(random[:]) // never fails
	rest := random[copy(luck.Deal[:], random[:]):]
	rest = rest[copy(luck.Memory[:], rest):]
	luck.Table = match.ID(binary.BigEndian.Uint64(rest)>>16 + 1) // short, since every button carries it
	return luck
}
