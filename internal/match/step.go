package match

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/msgsync"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

// Step is one transaction's worth of change to a room.
type Step struct {
	*Room
	At       RoomID
	Tx       records.Writer
	Now      time.Time
	Settings settings.Server // of the server
	Caller   Caller          // zero when only time has passed
	Seeds    Seeds

	stored  records.Record[Stored]
	outage  time.Time // the last moment at which members could not move
	endings []Ended
	wake    []RoomID
	channel *Room // see Channel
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
	Elsewhere RoomID
}

// Reply answers with a message that is no board.
func Reply(message discord.Message) Answer {
	return Answer{Reply: discord.Response{Kind: discord.Reply, Message: message}}
}

// Seeds are a request's random numbers.
type Seeds struct {
	Match        ID
	Deal, Memory game.Seed
}

// DrawSeeds comes before the transaction, so that a second run of it deals the same cards.
func DrawSeeds() (seeds Seeds) {
	var id [8]byte
	for _, random := range [][]byte{seeds.Deal[:], seeds.Memory[:], id[:]} {
		_, _ = rand.Read(random) // never fails
	}
	seeds.Match = ID(binary.BigEndian.Uint64(id[:])>>16 + 1) // short, since every button carries it
	return seeds
}

// Caller is the member behind an interaction.
type Caller struct {
	ID        game.Player
	Name      string
	Moderator bool
	Guild     records.GuildID
	Channel   records.ChannelID
	Parent    records.ChannelID // of a thread
	Locale    i18n.Locale       // for a board that this member causes
	Token     discord.Token
	Unseen    bool              // nobody else sees the replies to this member
	Pressed   discord.MessageID // zero for a typed command
	OnPrivate bool              // the pressed message is private
}

func (s *Step) callerOf(in *discord.Interaction) Caller {
	c := Caller{
		ID: game.Player(in.User.ID), Name: in.User.Name, Moderator: in.Permissions.Has(discord.ManageMessages),
		Guild: records.GuildID(in.Guild), Channel: records.ChannelID(in.Channel), Parent: records.ChannelID(in.ParentChannel),
		Locale: PublicLocale(in, s.Settings), Token: in.Token, Unseen: in.RepliesPrivate, Pressed: in.Message, OnPrivate: in.MessagePrivate,
	}
	if s.Private() {
		c.Locale = i18n.Locale(in.Locale)
	}
	return c
}

// PublicLocale is the language of what the whole channel reads.
func PublicLocale(in *discord.Interaction, server settings.Server) i18n.Locale {
	return i18n.Locale(cmp.Or(server.Language, in.GuildLocale, in.Locale))
}

func (c Caller) person() Person { return Person{ID: c.ID, Name: c.Name} }

// Private reports whether only the room's owner sees its boards.
func (s *Step) Private() bool { return s.At.Owner != game.Nobody }

// Show answers with the match: a press in its own message, a command in a new one.
func (s *Step) Show(m *Match) (Answer, error) {
	if s.Caller.Pressed == 0 {
		return s.Post(m)
	}
	if s.Caller.Unseen && !s.Private() && slices.Contains(m.Sync.Deleted, s.Caller.Pressed) {
		m.Sync.Touch() // a new board from this member would be hidden from the rest
		return Answer{}, nil
	}
	return s.answer(m, m.Sync.Press(s.Caller.Pressed, s.Caller.Token, s.Now))
}

// Post answers with the match in a new message.
func (s *Step) Post(m *Match) (Answer, error) {
	return s.answer(m, m.Sync.Post(s.Caller.Token, 0, s.Now))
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
	if err := s.chooseDisplay(m, job.Action == msgsync.Post); err != nil {
		return Answer{}, err
	}
	if p := m.person(s.Caller.ID); p != nil {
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
	if m := s.Match(id); m != nil && m.Closing == OutOfTime {
		return nil, i18n.Refuse(m.Setup.Mode.Traits().TimeUp)
	}
	return nil, s.Ended()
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
	return p, scores.RefreshName(s.Tx, m.Guild, p.stored())
}

// Open adds a match with the caller as its starter.
func (s *Step) Open(plan Plan) (*Match, error) {
	m := &Match{ID: s.Seeds.Match, Setup: plan.Setup, Hand: plan.Hand, Starter: s.Caller.ID, Guild: s.Caller.Guild, Active: s.Now}
	m.Sync.Private = s.Private()
	s.Matches = append(s.Matches, m)
	_, err := s.meet(m)
	return m, err
}

// Wake has another room take a step once this one is stored.
func (s *Step) Wake(other RoomID) { s.wake = append(s.wake, other) }

// Channel reads the channel's room from a member's own there, as [Peek] does.
func (s *Step) Channel() (*Room, error) {
	if s.channel == nil {
		rooms, err := Peek(s.Tx, s.At.Public())
		if err != nil {
			return nil, err
		}
		s.channel = rooms[0]
	}
	return s.channel, nil
}
