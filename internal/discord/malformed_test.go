package discord

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func refuseWith(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func TestAMalformedCallIsLoggedOnceWithItsFieldsAndNoValue(t *testing.T) {
	t.Parallel()
	client, seen := clientOf(t, refuseWith(400, `{"code":50035,"message":"Invalid Form Body","errors":{
		"components":{"0":{"components":{"2":{"emoji":{"_errors":[{"code":"INVALID_EMOJI","message":"Annabel is none"}]}}}}},
		"123456789012345678":{"Annabel":{"_errors":[{"code":"Annabel"}]}}}}`))
	var err error
	for range 20 {
		err = client.EditMessage(t.Context(), 1, 2, testBoard())
	}
	failure, _ := errors.AsType[*Error](err)
	if want := []string{"components.0.components.2.emoji INVALID_EMOJI", "?.?"}; !Malformed(err) || !slices.Equal(failure.Fields, want) {
		t.Errorf("got %v, with fields %q", err, failure.Fields)
	}
	log := seen.log.String()
	for _, want := range []string{`"WARN"`, "edit a message (with buttons)", "50035", "INVALID_EMOJI"} {
		if strings.Count(log, want) != 1 || strings.Contains(log, "Annabel") {
			t.Errorf("want %s once, and no name, in %s", want, log)
		}
	}
}

func TestOrdinaryRefusalsAreNotMalformed(t *testing.T) {
	t.Parallel()
	for code, status := range map[string]int{"10008": 404, "200000": 400, "240000": 400, "50013": 403, "50083": 400, "40060": 400} {
		client, seen := clientOf(t, refuseWith(status, `{"code":`+code+`}`))
		err := client.EditMessage(t.Context(), 1, 2, testBoard())
		if Malformed(err) || seen.logged("malformed") || Moderated(err) != (code == "200000") {
			t.Errorf("%v: malformed %t, moderated %t", err, Malformed(err), Moderated(err))
		}
	}
}

func TestARefusedFormIsHeardOf(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		f.deal()
		f.discord.Intercept(func(fakediscord.Call) fakediscord.Fault { return fakediscord.Fault{Status: 400, Code: 50035} })
		for range 2 {
			f.start()
			_, err := f.next().respond(t.Context(), Response{Kind: OpenForm, Form: Form{ID: "id", Title: "Deck", Label: "Pairs"}})
			if !Malformed(err) || !f.seen.logged("with a form") {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestAFailedTrialCostsNoAnswer(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.connectEndpoint()
	var failed atomic.Bool
	f.discord.Intercept(func(fakediscord.Call) fakediscord.Fault { return fakediscord.Fault{Drop: !failed.Swap(true)} })
	sent := f.start()
	receipt, err := f.next().respond(t.Context(), Response{Kind: Reply, Message: testBoard()})
	if answer := fakediscordtest.Answer(t, sent); err != nil || receipt.Confirmed || len(answer.Rows) != 5 {
		t.Errorf("got %+v, %v, and %d rows", receipt, err, len(answer.Rows))
	}
}
