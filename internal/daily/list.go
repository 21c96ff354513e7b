package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
)

// entry is a finished try on its way into one server's scores. Every server where its player asks for it lists it.
type entry struct {
	Guild  records.GuildID `cbor:"1,keyasint" json:"-"`
	Name   string          `cbor:"2,keyasint" json:"name"` // the player's there
	Day    calendar.Day    `cbor:"3,keyasint" json:"day"`
	Turns  int             `cbor:"4,keyasint" json:"turns"`
	Par    int             `cbor:"5,keyasint" json:"par"`
	Streak int             `cbor:"6,keyasint" json:"streak"`      // over all servers
	Away   bool            `cbor:"7,keyasint,omitempty" json:"-"` // it was begun elsewhere, so this server's usage lacks it
	At     time.Time       `cbor:"8,keyasint" json:"counts_at"`   // never before its day
	Took   time.Duration   `cbor:"9,keyasint,omitempty" json:"nanoseconds,omitempty"`
}

// Waiting holds the tries whose day has yet to come in a server. Its job is [ListWaiting].
var Waiting = records.Declare(records.Spec[entry]{
	Name: "daily_results_waiting", Key: "g{server}d{user}{id}", Lock: players.LockOf, Stage: records.Early,
	Due: func(e entry) time.Time { return e.At },
})

func (p *player) keyOf(e entry) records.Key {
	return records.Key{Guild: e.Guild, User: p.id, ID: uint64(e.Day)}
}

func (p *player) entryOf(s *match.Step, t *try, guild records.GuildID) entry {
	review := t.m.Game.Review()
	return entry{guild, s.Caller.Name, t.Day, review.Turns, review.Par, p.Streak.Length, guild != t.m.Guild, s.Now, t.m.Took()}
}

func (e entry) result(streak int) scores.Daily {
	return scores.Daily{Day: e.Day, Turns: e.Turns, Par: e.Par, Took: e.Took, Streak: streak, At: e.At}
}

// ListWaiting lists a try whose day has come. It counts from that midnight, even if the bot was down then.
func ListWaiting(ctx context.Context, db records.DB, key records.Key, now time.Time) error {
	return Waiting.Update(ctx, db, key, func(w records.Writer) error {
		if record, err := Waiting.Find(w, key); err != nil || !record.Sound() {
			return cmp.Or(err, Waiting.Drop(w, record))
		}
		return changePlayer(w, key.User, now, func(p *player) error { return p.listWaiting(key.Guild) })
	})
}

func (p *player) listWaiting(guild records.GuildID) error {
	waiting, err := Waiting.Scan(p.tx, Waiting.Under(records.Key{Guild: guild, User: p.id}, records.User))
	for _, record := range waiting {
		if err == nil && record.Sound() && !record.Value.At.After(p.now) {
			err = cmp.Or(Waiting.Drop(p.tx, record), p.listOrWait(record.Value))
		}
	}
	return err
}

// list takes the earlier days first, since a server's scores never go back.
func (p *player) list(e entry) error {
	if err := p.listWaiting(e.Guild); err != nil {
		return err
	}
	return p.listOrWait(e)
}

// listOrWait counts a try in a server, or has it wait until its day has come there.
// It does so once, so that what an admin has reset stays reset.
func (p *player) listOrWait(e entry) error {
	server, err := p.settingsIn(e.Guild)
	if err != nil {
		return err
	}
	if e.Day > server.Today(p.now) {
		e.At = server.Midnight(e.Day)
		return Waiting.Put(p.tx, p.keyOf(e), e)
	}
	listed, err := p.listingFor(e)
	if err != nil || listed.Day >= e.Day {
		return err
	}
	listed.Day = e.Day
	p.Streak.Listings = append(slices.DeleteFunc(p.Streak.Listings, func(l listing) bool { return l.Guild == e.Guild }), listed)
	who := scores.Person{ID: p.id, Name: e.Name}
	if e.Away {
		if err := scores.CountGame(p.tx, e.Guild, e.At, who); err != nil {
			return err
		}
	}
	return scores.RecordDaily(p.tx, e.Guild, who, e.result(e.Streak-listed.Cleared))
}

// listingFor returns what an entry's server has counted of the streak so far.
func (p *player) listingFor(e entry) (listing, error) {
	i := slices.IndexFunc(p.Streak.Listings, func(l listing) bool { return l.Guild == e.Guild })
	if i < 0 {
		return listing{Guild: e.Guild}, nil
	}
	listed := p.Streak.Listings[i]
	last, err := scores.LastDaily(p.tx, e.Guild, p.id)
	if last.Day == 0 {
		listed.Cleared = e.Streak - 1
	}
	return listed, err
}

// listHere lists a finished try in the caller's server, and has its board tell what that server's scores hold.
func (p *player) listHere(s *match.Step, t *try) error {
	if !t.finished() {
		return nil
	}
	e := p.entryOf(s, t, s.Caller.Guild)
	server, err := p.settingsIn(e.Guild)
	if err := cmp.Or(err, p.list(e)); err != nil {
		return err
	}
	today := server.Today(s.Now)
	t.Board = Board{Day: t.Day, NextReady: today > t.Day}
	if t.Day > today {
		listed, err := p.listingFor(e)
		t.Streak, t.League, t.CountsAt = e.Streak-listed.Cleared, new(e.result(0).LeaguePoints()), server.Midnight(t.Day)
		return err
	}
	last, err := scores.LastDaily(p.tx, e.Guild, p.id)
	if last.Day == t.Day { // or it has been reset since
		t.Streak, t.League = last.Streak, &last.League
	}
	return err
}
