package fakediscord_test

import (
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/bwmarrin/discordgo"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

// endpoint serves signed interactions, checked as discordgo checks Discord's.
func (r *rig) endpoint(answer func(http.ResponseWriter, *discordgo.Interaction)) string {
	app, err := r.bot.Application("@me")
	if err != nil {
		r.t.Fatal(err)
	}
	key, _ := hex.DecodeString(app.VerifyKey)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		var i discordgo.Interaction
		w.Header().Set("Content-Type", "application/json")
		switch {
		case !discordgo.VerifyInteraction(req, key) || json.NewDecoder(req.Body).Decode(&i) != nil:
			w.WriteHeader(http.StatusUnauthorized)
		case i.Type == discordgo.InteractionPing:
			_, _ = io.WriteString(w, `{"type":1}`)
		default:
			answer(w, &i)
		}
	}))
	r.t.Cleanup(server.Close)
	return server.URL
}

func TestEndpointsTakeTurns(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.SetEndpoints(
		r.endpoint(func(w http.ResponseWriter, _ *discordgo.Interaction) {
			_, _ = io.WriteString(w, `{"type":4,"data":{"content":"inline"}}`)
		}),
		r.endpoint(func(w http.ResponseWriter, i *discordgo.Interaction) {
			w.WriteHeader(http.StatusAccepted)
			_ = r.bot.InteractionRespond(i, &discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{Content: "callback"}})
		}))
	for _, want := range []string{"inline", "callback", "inline"} {
		check(t, "answer", fakediscordtest.Answer(t, r.player.Type(r.channel, "/game start")).Content, want)
	}
	check(t, "events on the gateway", len(r.events), 0)
}

func TestVerifyEndpoint(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	if err := r.VerifyEndpoint(t.Context(), r.endpoint(nil)); err != nil {
		t.Error(err)
	}
	careless := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"type":1}`)
	}))
	defer careless.Close()
	if r.VerifyEndpoint(t.Context(), careless.URL) == nil {
		t.Error("an endpoint that checks no signature passed")
	}
}
