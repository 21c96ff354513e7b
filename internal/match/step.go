package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/msgsync"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// Step is one transaction's worth of change to a room.
type Step struct {
	*Room
	Tx       *storage.Tx
	Now      time.Time
	Settings storage.Settings // of the server
	Outage   time.Time        // the last moment at which members could not move
	Stopping bool             // the process is about to end
	Luck     Luck
	Caller   Caller // zero when only time has passed
}

// Luck is drawn before the transaction, which may run twice.
type Luck struct {
	Table        ID
	Deal, Memory game.Seed
	Secret       [32]byte // the store's, from which the daily deals come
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
}

func (c Caller) person() Person { return Person{ID: c.ID, Name: c.Name} }

// Answer is how to answer a request that was not refused. The zero Answer is a
// silent acknowledgement.
type Answer struct {
	Table  *Table
	Job    msgsync.Job // shows the Table
	Ping   game.Player // the one who is being invited
	Shared *Scene      // instead of a Table: a daily result to post
}

// show answers with the table: a press in its own message, a command in a new one.
func (s *Step) show(t *Table) (Answer, error) {
	if s.Caller.Pressed == 0 {
		return s.post(t, 0)
	}
	if s.Caller.Unseen && !t.Mirror.Private && slices.Contains(t.Mirror.Deleted, s.Caller.Pressed) {
		t.Mirror.Touch() // a new board from this member would be hidden from the rest
		return Answer{}, nil
	}
	t.Locale = s.Caller.Locale
	return Answer{Table: t, Job: t.Mirror.Press(s.Caller.Pressed, s.Caller.Token, s.Now)}, nil
}

func (s *Step) post(t *Table, linger time.Duration) (Answer, error) {
	t.Locale = s.Caller.Locale
	return Answer{Table: t, Job: t.Mirror.Post(s.Caller.Token, linger, s.Now)}, nil
}

// find returns the open table with this id or, for id zero, the channel's.
func (s *Step) find(id ID) (*Table, error) {
	if id == 0 {
		if t := s.Current(); t != nil {
			return t, nil
		}
		return nil, s.noGame()
	}
	if t := s.Table(id); t != nil && t.Phase != Closed {
		return t, nil
	}
	return nil, s.ended()
}

// meet returns the caller's entry at the table, and keeps their name current.
func (s *Step) meet(t *Table) (*Person, error) {
	p := t.person(s.Caller.ID)
	if p != nil && p.Name == s.Caller.Name {
		return p, nil
	}
	if p == nil {
		t.People = append(t.People, s.Caller.person())
		p = &t.People[len(t.People)-1]
	}
	p.Name = s.Caller.Name
	return p, s.Tx.RefreshName(t.Guild, p.stored())
}

// open adds a table with the caller as its starter.
func (s *Step) open(setup Setup) (*Table, error) {
	t := &Table{ID: s.Luck.Table, Setup: setup, Starter: s.Caller.ID, Guild: s.Caller.Guild, Active: s.Now}
	t.Mirror.Private = s.Caller.Unseen
	s.Tables = append(s.Tables, t)
	_, err := s.meet(t)
	return t, err
}
