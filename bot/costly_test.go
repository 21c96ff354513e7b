package bot

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"memorybot/internal/discord"
)

func TestAFileCountsUntilItHasBeenUploaded(t *testing.T) {
	export := costly(func(context.Context, *request) (discord.Message, error) {
		return discord.Message{Files: []discord.File{{Data: make([]byte, 5<<20)}}}, nil // over a server's share
	})
	for name, upload := range map[string]time.Duration{"confirmed": time.Second, "never confirmed": time.Hour} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := &request{Bot: &Bot{}, Interaction: &discord.Interaction{Guild: 1}}
				answering, cancel := context.WithTimeout(t.Context(), upload)
				defer cancel()
				if _, err := export(answering, r); err != nil {
					t.Fatal(err)
				}
				began := time.Now()
				pass, err := r.gate.Enter(t.Context(), r.party(), time.Hour)
				if err != nil {
					t.Fatal(err)
				}
				pass.Leave()
				if waited, want := time.Since(began), min(upload, uploadTime); waited != want {
					t.Errorf("the server's next work waited %v, want %v", waited, want)
				}
			})
		})
	}
}
