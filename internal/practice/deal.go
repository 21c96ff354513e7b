package practice

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// A Dealer reads a deck and a member's progress. It does so before a transaction, so that no other move waits.
type Dealer struct {
	Records records.Reader
	Library library.Library
	Room    match.RoomID // the member's own in the channel
	Now     time.Time
}

// Deal is what a sitting goes on with: a board, or with none a summary.
type Deal struct {
	Course course `cbor:"1,keyasint"`
	Board  board  `cbor:"2,keyasint"`
	Focus  Focus  `cbor:"3,keyasint,omitempty"` // that is yet to be dealt
	// Watched says that the member is new to one of a server's decks, and must be told who sees their progress.
	Watched bool `cbor:"4,keyasint,omitempty"`
	// Known says that the deck is built in, so that Discord is sure to know its emoji.
	Known  bool      `cbor:"5,keyasint,omitempty"`
	NextAt time.Time `cbor:"6,keyasint,omitzero"` // when Board.Left.Next begins
}

// Find returns the deck that a wish means, and its lesson. Without a name it is the
// member's last of those that can be practised here, or else the server's default.
func (d Dealer) Find(ctx context.Context, wish Wish) (library.Source, cards.Lesson, error) {
	if wish.Deck != "" {
		source, err := d.Library.FindAgain(ctx, wish.Deck)
		if _, gone := errors.AsType[library.NoDeckError](err); gone {
			err = i18n.Refused(d.Library.Say.PracticeDeckGone(cards.Name(wish.Deck)))
		}
		return source, wish.Lesson, err
	}
	server, err := settings.Of(d.Records, d.Room.Guild)
	if err != nil {
		return library.Source{}, wish.Lesson, err
	}
	last, err := bookmarks.FindAll(d.Records, records.Key{User: d.Room.Owner}, records.Key{Guild: d.Room.Guild, User: d.Room.Owner})
	if err != nil {
		return library.Source{}, wish.Lesson, err
	} else if last[0].Value.At < last[1].Value.At {
		slices.Reverse(last)
	}
	usual := usualIn(server)
	for i, b := range last {
		if b.Value.UsualIn != 0 && b.Value.UsualIn == d.Room.Guild && usual.Deck != "" {
			last[i].Value.Course = usual
		}
	}
	for _, c := range []course{last[0].Value.Course, last[1].Value.Course, usual} {
		source, err := d.Library.FindAgain(ctx, c.Deck)
		if _, gone := errors.AsType[library.NoDeckError](err); !gone {
			return source, cmp.Or(wish.Lesson, c.Lesson), err
		}
	}
	return library.Source{}, wish.Lesson, i18n.Refuse((*i18n.Printer).PracticeWhich)
}

// First deals a sitting's first board.
func (d Dealer) First(ctx context.Context, wish Wish) (Deal, error) {
	return d.deal(ctx, wish, chooser{focus: wish.Focus}, Next, wish.Lesson.Name != "")
}

// Another deals what follows a press of a control. It returns the zero Deal if that was on a board that has gone.
func (d Dealer) Another(ctx context.Context, press Control) (Deal, error) {
	rooms, err := match.Peek(d.Records, d.Room)
	if err != nil {
		return Deal{}, err
	}
	t := sittingIn(rooms[0], press.Sitting)
	if t == nil || t.Number != press.Number {
		return Deal{}, nil
	}
	c := chooser{focus: t.Deal.Focus, before: t.Deal.Board.Prompts}
	for _, p := range c.before {
		if p.Reason == asked && !p.Found && !p.Missed {
			c.focus += Focus(markOf(cards.Pair{p.Face, t.Deal.Board.Answers[p.Answer]}))
		}
	}
	return d.deal(ctx, Wish{Deck: t.Deal.Course.Deck, Lesson: t.Deal.Course.Lesson}, c, press.Action, false)
}

// deal takes the whole deck for a lesson that it lacks, unless the member has just typed that.
func (d Dealer) deal(ctx context.Context, wish Wish, c chooser, action Action, lessonTyped bool) (deal Deal, err error) {
	source, lesson, err := d.Find(ctx, wish)
	if err != nil {
		return deal, err
	}
	deal = Deal{Course: course{Deck: source.Name, Guild: source.Shelf.Guild}, Known: source.BuiltIn()}
	key := deal.Course.key(d.Room.Owner)
	server, err := settings.Of(d.Records, d.Room.Guild)
	who, errWho := learners.Find(d.Records, key)
	if err := cmp.Or(err, errWho); err != nil {
		return deal, err
	}
	c.today, c.random = server.Today(d.Now), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if c.newLeft = who.Value.newLeft(c.today); action == More {
		c.newLeft = newADay
	}
	err = d.Library.Read(ctx, source, d.Library.Say.Locale(), func(whole deck.Deck) (err error) {
		if c.lesson, deal.Course.Lesson, err = d.Library.Part(source, whole, lesson); err != nil && lessonTyped {
			return err
		} else if err != nil {
			c.lesson, deal.Course.Lesson = whole, cards.Lesson{}
		}
		if c.memories, err = memoriesOf(d.Records, key); err != nil {
			return err
		}
		c.whole = whole
		line, counted := c.survey()
		if deal.Board.Left = counted; len(line) == 0 {
			return i18n.Refused(d.Library.Say.PracticeAlike(cards.Title(source.Name, deal.Course.Lesson)))
		} else if action != Stop && counted.Due+counted.New > 0 {
			deal.Board = c.board(line, counted)
		}
		return nil
	})
	if deal.Focus, deal.Watched = c.focus, key.Guild != 0 && !who.Found; deal.Board.Left.Next != 0 {
		deal.NextAt = server.Midnight(deal.Board.Left.Next)
	}
	return deal, err
}
