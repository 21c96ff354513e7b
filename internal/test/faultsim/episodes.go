package faultsim

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"memorybot/game"
	"memorybot/internal/fakediscord"
)

// An episode is a fault that strikes the whole bot, once in a run. It is judged
// in channels of its own, where Discord behaves and no kill falls, so that the
// bot has no excuse there. Play in the other channels goes on through it.

const (
	crowdSize = 40
	// longestDetour bounds how long one press of a crowd takes to reach the bot.
	longestDetour = 300 * time.Millisecond
	// pauseLength is three times Discord's deadline.
	pauseLength = 9 * time.Second
	// outageLength outlasts a short turn, and a miss with time to hide it.
	outageLength = shortTurn + 3*time.Second
	// episodeReveal keeps a miss up until the outage has surely begun.
	episodeReveal = 2 * time.Second
)

// crowd has dozens of members press at once. Their presses arrive in another
// order than that of their ids.
func (s *simulation) crowd() {
	r := s.episodeRoom("crowd")
	board := s.deal(r, "mode:open")
	s.Tamper(func(payload []byte) []byte {
		time.Sleep(rand.N(longestDetour))
		return payload
	})
	defer s.Tamper(nil)
	presses := make([]*attempt, crowdSize)
	var crowd sync.WaitGroup
	for i := range presses {
		// Four cards hold two pairs at most, so every scorer fits on the board.
		who, card := s.newPerson(), game.Card{Col: i % 4}
		a := newPress(who, board.answer.Message, card.String(), card)
		presses[i] = a
		crowd.Go(func() { a.follow(s.t.Context(), who.Press(board.answer.Message, card.String())) })
	}
	crowd.Wait()
	r.attempts = append(r.attempts, presses...)
	r.episodeCheck = func(seen *record) { seen.checkAnswered(presses) }
}

// pause stops every process for longer than Discord waits, while members send
// commands that would each change a game.
func (s *simulation) pause() {
	type order struct {
		room *room
		line string
	}
	orders := []order{
		{s.episodeRoom("paused pick"), "/memory pick 0,0 0,1"},
		{s.episodeRoom("paused quit"), "/memory quit"},
		{s.episodeRoom("paused start"), "/memory start"},
	}
	for _, o := range orders[:2] {
		s.deal(o.room, "mode:solo")
		s.send(o.room, "/memory pick 1,0 1,1", game.Card{Row: 1}, game.Card{Row: 1, Col: 1})
	}
	for _, b := range s.bots {
		b.Pause()
		defer b.Resume()
	}
	s.log.add(nil, "every process is paused for %v", pauseLength)
	for _, o := range orders {
		o.room.typed(s.t.Context(), o.room.starter, o.line)
		o.room.episodeCheck = (*record).checkUnchanged
	}
	time.Sleep(pauseLength)
}

// outage makes the store unwritable while two misses show and a turn's clock runs.
func (s *simulation) outage() {
	typed, pressed, versus := s.episodeRoom("outage typed"), s.episodeRoom("outage pressed"), s.episodeRoom("outage versus")
	s.missPair(typed)
	board, miss := s.missPair(pressed)
	s.Glance()
	board = s.press(pressed, pressed.starter, board.answer.Message, miss[0].String(), miss[0])
	challenge := s.deal(versus, "opponent:"+versus.invited.Mention())
	turn := s.press(versus, versus.invited, challenge.answer.Message, "Accept")
	s.press(pressed, pressed.starter, board.answer.Message, miss[1].String(), miss[1])
	_, miss = typed.lastMiss()
	s.send(typed, fmt.Sprintf("/memory pick %v %v", miss[0], miss[1]), miss...)

	mend := s.breakStore()
	down := period{from: time.Now()}
	s.log.add(nil, "the store cannot be written")
	if turn.snapshot.mover == versus.invited.Profile().Name {
		versus.starter, versus.invited = versus.invited, versus.starter
	}
	s.send(versus, "/memory pick 0,0", game.Card{})
	time.Sleep(outageLength - time.Since(down.from))
	down.until = time.Now()
	mend()
	s.log.add(nil, "the store works again")
	s.send(versus, "/memory pick 0,0", game.Card{})

	typed.episodeCheck = func(seen *record) { seen.checkHiddenBy(down.until) }
	pressed.episodeCheck = typed.episodeCheck
	versus.episodeCheck = func(seen *record) { seen.checkNoTimeOut(down) }
}

// episodeRoom adds a channel that the injector leaves alone.
func (s *simulation) episodeRoom(name string) *room {
	r := s.addRoom(s.calm, name, []*fakediscord.User{s.newPerson(), s.newPerson()})
	r.doubleRate = 0
	return r
}

func (s *simulation) deal(r *room, options string) *attempt {
	a := s.send(r, "/memory start size:3x4 "+options)
	if a.snapshot.game == 0 {
		s.t.Fatalf("%s: no game was dealt: %v", r.channel.Name, a)
	}
	return a
}

// missPair deals a game and plays until two cards are known not to match.
func (s *simulation) missPair(r *room) (*attempt, []game.Card) {
	for { // a first turn matches by luck once in 11 deals
		s.deal(r, "mode:solo")
		s.send(r, "/memory pick 0,0 0,1", game.Card{}, game.Card{Col: 1})
		if a, miss := r.lastMiss(); a.snapshot.game == 0 {
			s.t.Fatalf("%s: a move was not made: %v", r.channel.Name, a)
		} else if len(miss) == 2 {
			return a, miss
		}
		s.send(r, "/memory quit")
	}
}

func (r *room) lastMiss() (*attempt, []game.Card) {
	a := r.attempts[len(r.attempts)-1]
	return a, a.snapshot.cards(missed)
}

func (s *simulation) send(r *room, line string, cards ...game.Card) *attempt {
	a := r.typed(s.t.Context(), r.starter, line, cards...)
	<-a.done
	return a
}

func (s *simulation) press(r *room, who *fakediscord.User, m fakediscord.Message, button string, cards ...game.Card) *attempt {
	a := r.press(s.t.Context(), who, m, button, cards...)
	<-a.done
	return a
}
