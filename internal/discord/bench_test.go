package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
)

func BenchmarkDecodePress(b *testing.B) {
	payload := pressPayload(b)
	b.Run("ours", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			_, err := decodeInteraction(payload, time.Time{})
			must(b, err)
		}
	})
	b.Run("discordgo", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			must(b, json.Unmarshal(payload, new(discordgo.InteractionCreate)))
		}
	})
}

func BenchmarkEncodeBoard(b *testing.B) {
	response := Response{Kind: Update, Message: testBoard()}
	b.ReportAllocs()
	for b.Loop() {
		response.encode()
	}
}

// From Discord's side of the socket, through the connection and discordgo, to the handler.
func BenchmarkGatewayPress(b *testing.B) {
	frame := fmt.Sprintf(`{"t":"INTERACTION_CREATE","s":2,"op":0,"d":%s}`, pressPayload(b))
	peers, handled := make(chan peer, 1), make(chan struct{})
	g := scriptedGateway(b, func(p peer) {
		p.greet()
		p.sendReady()
		peers <- p
		p.drain()
	})
	run(b, g.Run, func(*Interaction, Responder) { handled <- struct{}{} })
	p := receive(b, peers)
	b.ReportAllocs()
	for b.Loop() {
		p.send(frame)
		<-handled
	}
}

// This includes the work of the server that takes the callback.
func BenchmarkCallback(b *testing.B) {
	client, _ := clientOf(b, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.WriteHeader(http.StatusNoContent)
	})
	in, response := &Interaction{ID: 1, Token: testCallToken}, Response{Kind: Update, Message: testBoard()}
	b.ReportAllocs()
	for b.Loop() {
		_, err := client.respond(b.Context(), in, response)
		must(b, err)
	}
}
