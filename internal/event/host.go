package event

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strconv"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/render"
	"memorybot/internal/schedule"
	"memorybot/internal/settings"
)

const (
	firstPause = 250 * time.Millisecond
	// longestPause is how long an event may hold its place in the line between two tries. It leaves room for many within a nonce's lifetime.
	longestPause = 4 * time.Second
	// longestBackOff is how far back in the line an event goes whose post keeps failing.
	longestBackOff = time.Minute
)

// Host posts the events' rounds. All its fields are required.
type Host struct {
	DB     records.DB
	Client *discord.Client
	Texts  *i18n.Catalogue
	Log    *slog.Logger
	Now    func() time.Time
	// Deal draws the cards of a round. It fails with [ErrNoDeck] if they cannot be had until an admin acts.
	Deal func(context.Context, records.GuildID, Event) (match.Plan, error)
}

// ErrNoDeck means that an event's deck or lesson has gone, or no longer fills its board.
var ErrNoDeck = errors.New("the event's deck cannot be dealt")

// Serve posts an event's next round if that is due, and otherwise puts the event off until something is.
func (h Host) Serve(ctx context.Context, key records.Key) error {
	if err := h.serve(ctx, key); !errors.Is(err, ErrUnknown) {
		return err
	}
	return nil // it has been removed meanwhile
}

func (h Host) serve(ctx context.Context, key records.Key) error {
	var due Event
	var wanted bool
	err := h.take(ctx, key, func(t *turn) (err error) {
		wanted, err = t.advance()
		due = *t.Event
		return err
	})
	if err != nil || !wanted {
		return err
	}
	var plan match.Plan
	var dealErr error
	if due.Tonight.Claim.Tries == 0 {
		if plan, dealErr = h.Deal(ctx, key.Guild, due); dealErr != nil && !errors.Is(dealErr, ErrNoDeck) {
			return dealErr
		}
	}
	// The round's time begins to run with its claim, so the wait for Discord's rate comes first.
	if ctx, err = h.Client.AwaitTurn(ctx); err != nil {
		return err
	}
	var p *post
	seeds := match.DrawSeeds()
	err = h.take(ctx, key, func(t *turn) error {
		p = nil
		wanted, err := t.advance()
		switch {
		case err != nil || !wanted || *t.Event != due: // the next call starts afresh
		case dealErr != nil:
			err = t.giveUp(NoDeck)
		default:
			p, err = t.openAndClaim(plan, seeds)
		}
		return err
	})
	if err != nil || p == nil {
		return err
	}
	id, failure := h.send(ctx, due, p)
	return h.settle(ctx, key, p, id, failure)
}

func (h Host) send(ctx context.Context, e Event, p *post) (discord.MessageID, error) {
	ctx, cancel := context.WithDeadline(ctx, p.deadline)
	defer cancel()
	message := render.Match(h.Texts.For(p.snapshot.Locale), &p.snapshot)
	message.Silent = !p.first
	if p.first {
		message.PingRole = e.Role
	}
	return h.Client.Post(ctx, discord.ChannelID(e.Channel), message, "e"+strconv.FormatUint(uint64(p.Round), 36))
}

// settle stores what became of a post, and says when to try again.
func (h Host) settle(ctx context.Context, key records.Key, p *post, id discord.MessageID, failure error) error {
	var pause time.Duration
	err := h.take(ctx, key, func(t *turn) error {
		pause = 0
		final, err := t.note(p, id, failure)
		if err != nil {
			return err
		} else if final {
			_, err = t.advance()
			return err
		}
		backOff, asked := max(firstPause, t.now.Sub(t.Tonight.Failing.Time())), discord.RetryAfter(failure)
		if t.Tonight.Claim.Tries > 0 || asked > 0 && asked <= longestPause { // at the back of a long line its nonce would lapse
			pause = max(min(backOff, longestPause), min(asked, discord.NonceLifetime))
		} else {
			t.Due = records.InstantOf(t.now.Add(max(min(backOff, longestBackOff), asked)))
		}
		return nil
	})
	if discord.Final(failure) {
		h.Log.Info("Discord refused an event's post", "guild", key.Guild, "error", failure)
		failure = nil
	}
	if err != nil {
		return err
	}
	return schedule.Pause{For: pause, Cause: failure}
}

// take gives an event a turn, or fails with ErrUnknown. One that has had its only evening is deleted.
func (h Host) take(ctx context.Context, key records.Key, act func(*turn) error) error {
	return Records.Update(ctx, h.DB, key, func(w records.Writer) error {
		stored, err := Records.Find(w, key)
		if err != nil || !stored.Found {
			return cmp.Or(err, ErrUnknown)
		} else if stored.Damaged {
			return Records.Drop(w, stored)
		}
		e := stored.Value
		t := &turn{Event: &e, w: w, room: roomOf(stored), now: h.Now()}
		if t.server, err = settings.Of(w, key.Guild); err != nil {
			return err
		} else if t.line, err = lines.Get(w, records.Key{}); err != nil {
			return err
		}
		switch err := act(t); {
		case err != nil || e == stored.Value:
			return err
		case e.Day == 0 && e.Problem == Fine:
			return Records.Drop(w, stored)
		default:
			return Records.Replace(w, stored, e)
		}
	})
}
