// Package fakediscordtest ties a stand-in for Discord to a test.
package fakediscordtest

import (
	"context"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/testkit"
)

// Start opens a stand-in that closes with the test, and fails the test if the
// bot commits a violation.
func Start(t testing.TB, opts fakediscord.Options) *fakediscord.Server {
	t.Helper()
	discord, err := fakediscord.Start(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		discord.Close()
		for _, violation := range discord.Violations() {
			t.Errorf("the bot broke a rule of Discord's: %s", violation)
		}
	})
	return discord
}

// Answer waits for an interaction's answer, visible or silent, or ends the test.
func Answer(t testing.TB, i *fakediscord.Interaction) fakediscord.Answer {
	t.Helper()
	return await(t, i.Wait)
}

// Visible is Answer, but waits past a silent acknowledgement.
func Visible(t testing.TB, i *fakediscord.Interaction) fakediscord.Answer {
	t.Helper()
	return await(t, i.WaitVisible)
}

func await(t testing.TB, wait func(context.Context) (fakediscord.Answer, error)) fakediscord.Answer {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	defer cancel()
	answer, err := wait(ctx)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

// Until waits for a condition on the stand-in's state, or ends the test saying
// what did not happen.
func Until(t testing.TB, discord *fakediscord.Server, what string, holds func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	defer cancel()
	if err := discord.Until(ctx, holds); err != nil {
		t.Fatalf("waiting until %s: %v", what, err)
	}
}
