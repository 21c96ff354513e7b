package match

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/msgsync"
	"memorybot/storage"
)

// Step is one transaction's worth of change to a room.
type Step struct {
	*Room
	At       storage.RoomID
	Tx       *storage.Tx
	Now      time.Time
	Settings storage.Settings // of the server
	Caller   Caller           // zero when only time has passed
	Seeds    Seeds
	Hand     *cards.Hand // for the match that the step opens, if its Setup names a deck

	outage  time.Time // the last moment at which members could not move
	endings []Ended
	wake    []storage.RoomID
	channel *Room // see peekRace
}

// A Move is what a request does to a room. If it fails with an *i18n.Refusal it
// must have changed nothing. It may run again when its transaction is retried,
// so it must do no I/O but through the Step's Tx.
type Move func(*Step) (Answer, error)

// Answer is how to answer a request. The zero Answer acknowledges a press in silence.
type Answer struct {
	Board *Call            // shows a match
	Reply discord.Response // is for anything else
	// Elsewhere is the room in which to make the move instead. Nothing is answered yet.
	Elsewhere storage.RoomID
}

// Seeds are a request's random numbers.
type Seeds struct {
	Match        ID
	Deal, Memory game.Seed
}

// Caller is the member behind an interaction.
type Caller struct {
	ID        game.Player
	Name      string
	Moderator bool
	Guild     storage.GuildID
	Channel   storage.ChannelID
	Parent    storage.ChannelID // of a thread
	Locale    i18n.Locale       // for a board that this member causes
	Token     discord.Token
	Unseen    bool              // nobody else sees the replies to this member
	Pressed   discord.MessageID // zero for a typed command
	OnPrivate bool              // the pressed message is private
}

func (s *Step) callerOf(in *discord.Interaction) Caller {
	c := Caller{
		ID: game.Player(in.User.ID), Name: in.User.Name, Moderator: in.Permissions.Has(discord.ManageMessages),
		Guild: storage.GuildID(in.Guild), Channel: storage.ChannelID(in.Channel), Parent: storage.ChannelID(in.ParentChannel),
		Locale: PublicLocale(in, s.Settings), Token: in.Token, Unseen: in.RepliesPrivate, Pressed: in.Message, OnPrivate: in.MessagePrivate,
	}
	if s.private() {
		c.Locale = i18n.Locale(in.Locale)
	}
	return c
}

// PublicLocale is the language of what the whole channel reads.
func PublicLocale(in *discord.Interaction, settings storage.Settings) i18n.Locale {
	return i18n.Locale(cmp.Or(settings.Language, in.GuildLocale, in.Locale))
}

func (c Caller) person() Person { return Person{ID: c.ID, Name: c.Name} }

// private reports whether only the room's owner sees its boards.
func (s *Step) private() bool { return s.At.Owner != game.Nobody }

// show answers with the match: a press in its own message, a command in a new one.
func (s *Step) show(m *Match) (Answer, error) {
	if s.Caller.Pressed == 0 {
		return s.post(m, 0)
	}
	if s.Caller.Unseen && !s.private() && slices.Contains(m.Sync.Deleted, s.Caller.Pressed) {
		m.Sync.Touch() // a new board from this member would be hidden from the rest
		return Answer{}, nil
	}
	return s.answer(m, m.Sync.Press(s.Caller.Pressed, s.Caller.Token, s.Now))
}

// post answers with the match in a new message, which is deleted after linger unless that is zero.
func (s *Step) post(m *Match, linger time.Duration) (Answer, error) {
	return s.answer(m, m.Sync.Post(s.Caller.Token, linger, s.Now))
}

func (s *Step) answer(m *Match, job msgsync.Job) (Answer, error) {
	m.Locale, m.UsedIn = s.Caller.Locale, s.Caller.Channel
	m.PutAway, m.PutAwayAt = false, time.Time{}
	s.noteUse(m)
	if m.Sync.Private && m.Phase == Playing {
		if _, firstUp := m.Game.View().First(); firstUp {
			m.PutAwayAt = s.Now.Add(longestReveal)
		}
	}
	if p := m.person(s.Caller.ID); p != nil {
		// A press on a board reads the preferences only the first time, so that it costs no more than it must.
		if p.Used.IsZero() || job.Action == msgsync.Post {
			preferences, err := s.Tx.Preferences(p.ID)
			if err != nil {
				return Answer{}, err
			}
			p.Words = preferences.Words
		}
		p.Used = s.Now
	}
	call, err := s.call(m, job)
	return Answer{Board: &call}, err
}

// find returns the open match with this id.
func (s *Step) find(id ID) (*Match, error) {
	if m := s.Match(id); m != nil && m.Phase != Closed {
		return m, nil
	}
	if m := s.Match(id); m != nil && m.Try != nil && m.Try.Shows.Ends.IsZero() {
		return nil, i18n.Refuse((*printer).RaceOver)
	}
	return nil, s.ended()
}

// meet returns the caller's entry at the match, and keeps their name current.
func (s *Step) meet(m *Match) (*Person, error) {
	p := m.person(s.Caller.ID)
	if p != nil && p.Name == s.Caller.Name {
		return p, nil
	}
	if p == nil {
		m.People = append(m.People, s.Caller.person())
		p = &m.People[len(m.People)-1]
	}
	p.Name = s.Caller.Name
	return p, s.Tx.RefreshName(m.Guild, p.stored())
}

// open adds a match with the caller as its starter.
func (s *Step) open(setup Setup) (*Match, error) {
	m := &Match{ID: s.Seeds.Match, Setup: setup, Hand: s.Hand, Starter: s.Caller.ID, Guild: s.Caller.Guild, Active: s.Now}
	m.Sync.Private = s.private()
	s.Matches = append(s.Matches, m)
	_, err := s.meet(m)
	return m, err
}
