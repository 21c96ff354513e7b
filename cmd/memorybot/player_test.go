package main

import (
	"context"
	"fmt"
	"strings"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

const patience = testkit.Patience

// channelGame is one player in one channel of a stand-in.
type channelGame struct {
	discord *fakediscord.Server
	channel *fakediscord.Channel
	player  *fakediscord.User
}

func newChannelGame(discord *fakediscord.Server) channelGame {
	return channelGame{
		discord: discord,
		channel: discord.NewGuild(fakediscord.GuildOptions{}).NewChannel("general"),
		player:  discord.NewUser(fakediscord.Profile{Name: "Player"}),
	}
}

func (g channelGame) send(line string) (fakediscord.Message, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	answer, err := g.player.Type(g.channel, line).Wait(ctx)
	return answer.Message, err
}

// follow sends a command whose answer must be a board.
func (g channelGame) follow(line string) (*play.Game, error) {
	board, err := g.send(line)
	if err != nil {
		return nil, err
	}
	return play.Follow(board)
}

// playToEnd finds every pair of the running game.
func (g channelGame) playToEnd() error {
	running, err := g.follow("/memory board")
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for !running.Board.Complete() {
		matched, err := running.Turn(ctx, g.player, play.Typing)
		if err != nil {
			return err
		}
		if answer := running.Message.Content; matched && !running.Board.Complete() && !strings.Contains(answer, "Cards match!") {
			return fmt.Errorf("want a match, got %q", answer)
		}
	}
	return nil
}

func waitUntil(holds func() bool) bool { return testkit.Within(patience, holds) }
