package storage

import (
	"context"
	"errors"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// RoleID is a server's role.
type RoleID uint64

// Recap is a server's daily post and its champions' role: what the admin chose,
// and how far the bot has got. The zero value is off.
type Recap struct {
	Channel  ChannelID `cbor:"1,keyasint,omitempty"` // zero if it is off
	Role     RoleID    `cbor:"2,keyasint,omitempty"`
	Locale   string    `cbor:"3,keyasint,omitempty"` // the server's own, when it was turned on
	InThread bool      `cbor:"10,keyasint,omitempty"`

	PostProblem RecapProblem `cbor:"4,keyasint,omitempty"`
	PostRetry   Day          `cbor:"11,keyasint,omitempty"` // no post is tried before this day
	// RoleProblem says that the role is gone. Format 2 kept its holders' problems here too.
	RoleProblem RecapProblem `cbor:"5,keyasint,omitempty"`

	Done     RecapDates   `cbor:"6,keyasint,omitzero"`
	Claim    RecapClaim   `cbor:"7,keyasint,omitzero"`
	Holders  []RoleHolder `cbor:"8,keyasint,omitempty"`
	Failures int          `cbor:"9,keyasint,omitempty"` // of calls to Discord, in a row

	// Due is when [Store.DueRecaps] lists the server; the zero time is never.
	Due time.Time `cbor:"-"`
}

// RecapProblem is why Discord did not take a post or a change of role.
type RecapProblem int

// The problems. They are stored, so add to the end.
const (
	RecapFine         RecapProblem = iota
	RecapGone                      // the channel or the role was deleted
	RecapForbidden                 // the bot lacks a permission, or has left the server
	RecapRefused                   // the last post alone was refused, as for its text
	RecapRolePowerful              // the role has gained a power to manage or moderate
	RecapDamaged                   // the stored record could not be read
	RecapThreadLocked
	RecapTwoFactor  // the server requires 2FA, which the application's owner lacks
	RecapMemberAway // the champion has left the server
)

// RecapDates are a day's post, and the first days of the latest week and month
// whose champions have been named.
type RecapDates struct {
	Day   Day `cbor:"1,keyasint,omitempty"`
	Week  Day `cbor:"2,keyasint,omitempty"`
	Month Day `cbor:"3,keyasint,omitempty"`
}

// RecapClaim is a post that may have been sent, and is not known to have landed.
type RecapClaim struct {
	Dates   RecapDates `cbor:"1,keyasint,omitzero"` // what is done if it has
	Channel ChannelID  `cbor:"2,keyasint,omitempty"`
	Since   int64      `cbor:"3,keyasint,omitempty"` // the first try, in Unix milliseconds
	Tries   int        `cbor:"4,keyasint,omitempty"` // those that may have landed
}

// RoleHolder is someone who may have been given a role, or is owed it. Discord
// lists a role's members only to privileged bots.
type RoleHolder struct {
	User    game.Player `cbor:"1,keyasint"`
	Role    RoleID      `cbor:"2,keyasint"`
	Settled bool        `cbor:"3,keyasint,omitempty"` // Discord has taken the grant
	Ungiven bool        `cbor:"4,keyasint,omitempty"` // no grant can have landed, so there is nothing to take back
	Former  bool        `cbor:"7,keyasint,omitempty"` // the role is to be taken back

	Problem RecapProblem `cbor:"5,keyasint,omitempty"` // why Discord refused the last call
	RetryAt int64        `cbor:"6,keyasint,omitempty"` // the next try after that, in Unix seconds
}

type recapRecord struct {
	Recap
	DueAt instant `cbor:"15,keyasint,omitempty"`
}

// stalled reports whether a recap waits for something that may pass, but is never due.
func (r recapRecord) stalled() bool {
	return r.DueAt == 0 && (r.PostProblem == RecapForbidden || r.RoleProblem == RecapForbidden || r.RoleProblem == RecapRolePowerful)
}

// firstInLine is a due time before that of any post.
const firstInLine instant = 1

func recapKey(g GuildID) key                { return inGuild(g, kindRecap) }
func recapDueKey(at instant, g GuildID) key { return space(spaceRecapsDue).id(uint64(at)).guild(g) }

func loadRecap(r kv.Reader, guild GuildID) (Recap, error) {
	record, found, err := load[recapRecord](r, recapKey(guild))
	if record.Due = record.DueAt.time(); found == damaged {
		record.PostProblem = RecapDamaged
	}
	return record.Recap, err
}

// changeRecap is the one way in which a recap changes. It needs the lock on the
// server's scores, so that the role follows every deletion and exclusion.
func changeRecap(w kv.Writer, guild GuildID, champions []Person, change func(*Recap)) error {
	recap, err := loadRecap(w, guild)
	if err != nil {
		return err
	}
	wasDue := instantOf(recap.Due)
	// The id of someone whose data is deleted waits for no later day: it gets one more try, and goes.
	deleted, err := recap.deletedHolders(w, guild)
	if err != nil {
		return err
	}
	for _, champion := range champions {
		deleted[champion.ID] = false // their record was lost to damage, and they would be tried without end
	}
	for i, holder := range recap.Holders {
		if deleted[holder.User] {
			recap.Holders[i].RetryAt = 0
		}
	}
	change(&recap)
	recap.Holders = slices.DeleteFunc(recap.Holders, func(h RoleHolder) bool { return deleted[h.User] && (h.Ungiven || h.RetryAt != 0) })
	if wasDue != 0 {
		w.Delete(recapDueKey(wasDue, guild))
	}
	if recap.Channel == 0 && len(recap.Holders) == 0 {
		w.Delete(recapKey(guild))
		return nil
	}
	due := instantOf(recap.Due)
	if due != 0 {
		mark(w, recapDueKey(due, guild))
	}
	return save(w, recapKey(guild), recapRecord{recap, due})
}

// deletedHolders finds the holders who have no scores in the server.
func (r *Recap) deletedHolders(reader kv.Reader, guild GuildID) (map[game.Player]bool, error) {
	keys := make([][]byte, len(r.Holders))
	for i, holder := range r.Holders {
		keys[i] = playerKey(guild, holder.User)
	}
	values, err := reader.Get(keys...)
	deleted := map[game.Player]bool{}
	for i, value := range values {
		deleted[r.Holders[i].User] = value == nil
	}
	return deleted, err
}

// Wake makes a recap due at once, ahead of any backlog of posts.
func (r *Recap) Wake() { r.Due = firstInLine.time() }

// Retry wakes a recap, and ends the wait of whatever Discord has refused.
func (r *Recap) Retry() {
	r.PostRetry, r.Failures = 0, 0
	for i := range r.Holders {
		r.Holders[i].RetryAt = 0
	}
	r.Wake()
}

// TurnOff leaves only what is needed to take the role back.
func (r *Recap) TurnOff() {
	*r = Recap{Holders: r.Holders}
	r.Retry()
}

// wakeRecap follows a change to who the champions are, or to when the day ends.
func wakeRecap(w kv.Writer, guild GuildID) error { return reviseRecap(w, guild, (*Recap).Wake) }

// reviseRecap changes a server's recap, if it has one that this release can read.
func reviseRecap(w kv.Writer, guild GuildID, change func(*Recap)) error {
	if guild == 0 {
		return nil
	}
	if err := lockScores(w, guild); err != nil {
		return err
	}
	switch _, found, err := load[recapRecord](w, recapKey(guild)); {
	case found == newer: // that release looks at it again at midnight
		return nil
	case found != intact:
		return err
	}
	return changeRecap(w, guild, nil, change)
}

func (s *Store) purgeRecap(ctx context.Context, guild GuildID) error {
	return s.db.Update(ctx, scoresLock(guild, 0), nil, func(w kv.Writer) error {
		return changeRecap(w, guild, nil, (*Recap).TurnOff)
	})
}

// rolesOf lists the roles that a user may have been given in a server.
func rolesOf(r kv.Reader, guild GuildID, user game.Player) (roles []exportRole, err error) {
	recap, err := loadRecap(r, guild)
	for _, holder := range recap.Holders {
		if holder.User == user && !holder.Ungiven {
			roles = append(roles, exportRole{holder.Role})
		}
	}
	return roles, err
}

type exportRole struct {
	Role RoleID `json:"role_id,string"`
}

// Recap reads a server's recap, without waiting for writers.
func (s *Store) Recap(ctx context.Context, guild GuildID) (Recap, error) {
	return view(ctx, s, func(r kv.Reader) (Recap, error) { return loadRecap(r, guild) })
}

// UpdateRecap saves what change makes of a server's recap, given the settings
// and the summary of the same moment. One that is off and has no holders is
// deleted. As with [Store.Update], change may run more than once. For guild 0
// it fails with [ErrNoGuild].
func (s *Store) UpdateRecap(ctx context.Context, guild GuildID, now time.Time, change func(*Recap, Settings, Summary)) error {
	if guild == 0 {
		return ErrNoGuild
	}
	expected := [][]byte{recapKey(guild), settingsKey(guild), activityKey(guild)}
	return s.db.Update(ctx, scoresLock(guild, 0), expected, func(w kv.Writer) error {
		settings, err := loadSettings(w, s.zones, guild)
		if err != nil {
			return err
		}
		summary, err := loadSummary(w, guild, settings.Today(now))
		if err != nil {
			return err
		}
		return changeRecap(w, guild, summary.LastWeek.First, func(r *Recap) { change(r, settings, summary) })
	})
}

// DueRecaps lists up to limit servers whose recap's Due is not after the given
// time, earliest first. A server stays listed until its Due changes.
func (s *Store) DueRecaps(ctx context.Context, by time.Time, limit int) ([]GuildID, error) {
	end := min(instantOf(by), endOfTime-1) + 1
	span := kv.Range{From: space(spaceRecapsDue), To: space(spaceRecapsDue).id(uint64(end)), Limit: limit}
	var guilds []GuildID
	var stale []key
	err := s.db.View(ctx, func(r kv.Reader) error {
		entries, err := scanKeys(r, span, slices.Clone[key])
		if err == nil {
			guilds, stale, err = sortRecapEntries(r, entries)
		}
		return err
	})
	for _, entry := range stale {
		err = errors.Join(err, s.db.Update(ctx, scoresLock(GuildID(entry.fromEnd(1)), 0), nil, func(w kv.Writer) error {
			_, stillStale, err := sortRecapEntries(w, []key{entry})
			if len(stillStale) > 0 {
				w.Delete(entry)
			}
			return err
		}))
	}
	return guilds, err
}

// sortRecapEntries sets apart the entries of the due index that a damaged record left behind.
func sortRecapEntries(r kv.Reader, entries []key) (guilds []GuildID, stale []key, err error) {
	if len(entries) == 0 {
		return nil, nil, nil
	}
	keys := make([][]byte, len(entries))
	for i, entry := range entries {
		keys[i] = recapKey(GuildID(entry.fromEnd(1)))
	}
	values, err := r.Get(keys...)
	if err != nil {
		return nil, nil, err
	}
	for i, entry := range entries {
		guild := GuildID(entry.fromEnd(1))
		record, found, _ := decode[recapRecord](keys[i], values[i])
		if found == newer || found == intact && slices.Equal(entry, recapDueKey(record.DueAt, guild)) {
			guilds = append(guilds, guild)
		} else {
			stale = append(stale, entry)
		}
	}
	return guilds, stale, nil
}

type leaseRecord struct {
	Owner uint64  `cbor:"1,keyasint"`
	Until instant `cbor:"2,keyasint"`
}

// LeaseRecaps makes owner the one process that serves recaps for the next term,
// and reports false if another is. A term of zero gives the lease up.
func (s *Store) LeaseRecaps(ctx context.Context, owner uint64, now time.Time, term time.Duration) (held bool, err error) {
	k := space(spaceRecapLease)
	err = s.db.Update(ctx, k, [][]byte{k}, func(w kv.Writer) error {
		lease, _, err := load[leaseRecord](w, k)
		left := lease.Until.time().Sub(now)
		// One that ends far ahead was taken by a clock that has since been put back.
		if held = lease.Owner == owner || left <= 0 || left > time.Minute; !held || err != nil {
			return err
		}
		if term == 0 {
			w.Delete(k)
			return nil
		}
		return save(w, k, leaseRecord{owner, instantOf(now.Add(term))})
	})
	return held && err == nil, err
}
