package e2e

import (
	"fmt"
	"testing"

	"memorybot/bot"
	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
)

func TestButtonsOfARunningGameWorkAfterARestart(t *testing.T) {
	t.Parallel()
	for name, transport := range map[string]bot.Transport{"gateway": bot.Gateway, "http": bot.HTTP} {
		for _, process := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/process=%t", name, process), func(t *testing.T) {
				t.Parallel()
				r := rig.Start(t, rig.Options{Transport: transport, Process: process})
				ann := r.Member("Ann")
				g := r.Follow(ann.Type(r.Channel(), "/memory start"))
				if _, err := g.Turn(r.Context(), ann, play.Typing); err != nil {
					t.Fatal(err)
				}
				r.Restart()
				r.Settle(g)
				if err := g.Finish(r.Context(), ann, play.Pressing); err != nil {
					t.Fatal(err)
				}
				r.Settle(g)
			})
		}
	}
}
