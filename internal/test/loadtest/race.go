package loadtest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"memorybot/internal/fakediscord"
)

// startRace starts one race that outlasts any run.
func startRace(ctx context.Context, discord *fakediscord.Server) (*fakediscord.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	channel, host := discord.NewGuild(fakediscord.GuildOptions{}).NewChannel("race"), discord.NewUser(fakediscord.Profile{Name: "Host"})
	answer, err := host.Command(channel, "memory race", fakediscord.Args{"duration": "10m"}).Wait(ctx)
	if err != nil {
		return nil, fmt.Errorf("start the race: %w", err)
	}
	return &answer.Message, nil
}

// racers makes n members, all in the race's channel.
func racers(discord *fakediscord.Server, race *fakediscord.Message, n int) iter.Seq2[*fakediscord.User, *fakediscord.Channel] {
	return func(yield func(*fakediscord.User, *fakediscord.Channel) bool) {
		for i := range n {
			if !yield(discord.NewUser(fakediscord.Profile{Name: fmt.Sprint("Player", i)}), race.Channel) {
				return
			}
		}
	}
}

// checkStandings waits until the race's message counts every player.
func checkStandings(ctx context.Context, discord *fakediscord.Server, race *fakediscord.Message, players int) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var shown fakediscord.Message
	err := discord.Until(ctx, func() bool {
		shown, _ = race.Channel.Message(race.ID)
		return strings.Contains(shown.Content, fmt.Sprintf(" %d player", players))
	})
	if err != nil {
		return errors.New("the race does not count every player:\n" + shown.Content)
	}
	return nil
}
