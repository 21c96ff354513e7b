package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"memorybot/internal/standin"
)

// patience is far more than anything needs, even on a busy machine.
const patience = 45 * time.Second

var boardRow = regexp.MustCompile(`(?m)^\d \|(.*)$`)

// channelGame is one player in one channel of a stand-in.
type channelGame struct {
	discord *standin.Server
	channel *standin.Channel
	player  *standin.User
}

func newChannelGame(discord *standin.Server) channelGame {
	return channelGame{
		discord: discord,
		channel: discord.NewGuild(standin.GuildOptions{}).NewChannel("general"),
		player:  discord.NewUser(standin.Profile{Name: "Player"}),
	}
}

func (g channelGame) send(line string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	answer, err := g.player.Type(g.channel, line).Wait(ctx)
	return answer.Content, err
}

// playToEnd looks at every card of a fresh 4×4 board, then picks the pairs.
func (g channelGame) playToEnd() error {
	card := func(i int) string { return fmt.Sprintf("%d,%d", i/4, i%4) }
	places := map[string][]string{}
	for i := 0; i < 16; i += 2 {
		answer, err := g.send("/memory pick " + card(i) + " " + card(i+1))
		var faces []string
		for _, row := range boardRow.FindAllStringSubmatch(answer, -1) {
			faces = append(faces, strings.Fields(strings.ReplaceAll(row[1], "|", " "))...)
		}
		if len(faces) != 16 {
			return errors.Join(err, fmt.Errorf("want a board, got %q", answer))
		}
		if faces[i] != faces[i+1] {
			places[faces[i]] = append(places[faces[i]], card(i))
			places[faces[i+1]] = append(places[faces[i+1]], card(i+1))
		}
	}
	for _, pair := range places {
		if answer, err := g.send("/memory pick " + strings.Join(pair, " ")); !strings.Contains(answer, "Cards match!") {
			return errors.Join(err, fmt.Errorf("want a match, got %q", answer))
		}
	}
	return nil
}

func waitUntil(holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
