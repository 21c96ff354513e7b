package loadtest

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
)

// Input is how the players turn their cards.
type Input string

// The inputs.
const (
	Pressed Input = "pressed"
	Typed   Input = "typed"
	Mixed   Input = "mixed" // either, move by move, and some games are quit
)

// player plays game after game in one channel, with a perfect memory.
type player struct {
	config  Config
	who     *fakediscord.User
	channel *fakediscord.Channel
	race    *fakediscord.Message // if set, the player has one try in it instead
	tally   *tally
}

func (p player) play(ctx context.Context) {
	for ctx.Err() == nil {
		err := p.playGame(ctx)
		if err != nil && ctx.Err() == nil {
			p.tally.fail(err)
			_ = clock.Sleep(ctx, time.Second)
			_ = p.quit(ctx) // if the game stays, the next start fails and is counted
		}
		if p.race != nil {
			return
		}
	}
}

func (p player) playGame(ctx context.Context) error {
	p.think(ctx)
	board, err := p.begin(ctx)
	if err != nil {
		return err
	}
	game, err := play.Follow(board)
	if err != nil {
		return err
	}
	for !game.Board.Complete() {
		p.think(ctx)
		if p.config.Input == Mixed && p.race == nil && rand.IntN(100) == 0 {
			return p.quit(ctx)
		}
		if err := p.move(ctx, game); err != nil {
			return err
		}
	}
	p.tally.finish()
	return nil
}

func (p player) begin(ctx context.Context) (fakediscord.Message, error) {
	if p.race == nil {
		return p.command(ctx, "memory start")
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, err := p.who.Press(*p.race, "Play").Wait(ctx)
	return answer.Message, err
}

func (p player) move(ctx context.Context, game *play.Game) error {
	input := play.Pressing
	if p.config.Input == Typed || p.config.Input == Mixed && rand.IntN(2) == 0 {
		input = play.Typing
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// A typed miss may have been deleted by now, and nobody can press that.
	if _, stands := p.channel.Message(game.Message.ID); !stands {
		input = play.Typing
	}
	answer, err := game.Flip(ctx, p.who, input, game.Next())
	if err == nil {
		p.tally.move(answer.Took)
	}
	return err
}

func (p player) quit(ctx context.Context) error {
	_, err := p.command(ctx, "memory quit")
	return err
}

func (p player) command(ctx context.Context, path string) (fakediscord.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, err := p.who.Command(p.channel, path, nil).Wait(ctx)
	return answer.Message, err
}

// think varies, so that the channels do not move in step.
func (p player) think(ctx context.Context) {
	if mean := p.config.Think; mean > 0 {
		_ = clock.Sleep(ctx, mean/2+rand.N(mean))
	}
}

// tally counts moves while it is open, and failures from the very start.
type tally struct {
	mu            sync.Mutex
	opened        time.Time
	took          []time.Duration
	games, edits  int
	failed, wrong int
	firstError    error
}

func (t *tally) open() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.opened, t.took, t.games, t.edits = time.Now(), nil, 0, 0
}

func (t *tally) move(took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.took = append(t.took, took)
}

func (t *tally) edit() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.edits++
}

func (t *tally) finish() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.games++
}

func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if errors.Is(err, fakediscord.ErrFailed) || errors.Is(err, context.DeadlineExceeded) {
		t.failed++
	} else {
		t.wrong++
	}
	if t.firstError == nil {
		t.firstError = err
	}
}

func (t *tally) close() (into Play) {
	t.mu.Lock()
	defer t.mu.Unlock()
	into.Elapsed, into.Moves, into.Games, into.Edits = time.Since(t.opened), len(t.took), t.games, t.edits
	into.Failed, into.Wrong, into.FirstError = t.failed, t.wrong, t.firstError
	if slices.Sort(t.took); len(t.took) > 0 {
		into.P50, into.P99 = t.took[len(t.took)/2], t.took[len(t.took)*99/100]
	}
	return into
}
