package fakediscord_test

import (
	"net/http"
	"testing"

	"memorybot/internal/fakediscord"
)

func TestFaultsStrikeBeforeOrAfterTheEffect(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	for _, fault := range []fakediscord.Fault{
		{Status: 500}, {Status: 500, After: true}, {Drop: true}, {Drop: true, After: true}, {Status: 429, Body: "<html>"},
	} {
		r.Intercept(nil)
		i, m := r.post(r.channel, `{"content":"before"}`)
		r.Intercept(func(call fakediscord.Call) fakediscord.Fault {
			if call.Route == fakediscord.EditByToken && call.Interaction == i.ID && call.Message == m.ID && call.Channel == r.channel {
				return fault
			}
			return fakediscord.Fault{}
		})
		if _, err := r.call("PATCH", r.original(i), `{"content":"after"}`); err == nil {
			t.Errorf("%+v: the call succeeded", fault)
		}
		if now, _ := r.channel.Message(m.ID); (now.Content == "after") != fault.After {
			t.Errorf("%+v: the message says %q", fault, now.Content)
		}
	}
	check(t, "edits", r.Stats().Calls[fakediscord.EditByToken], 5)
}

func TestUnreachable(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.SetReachable(false)
	if _, err := r.bot.User("@me"); err == nil || r.Ready() {
		t.Error("the stand-in can still be reached")
	}
	r.SetReachable(true)
	r.want(0, "GET", "/users/@me", "")
}

func TestWebPagesAreKeptOut(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	for name, disguise := range map[string]func(*http.Request){
		"host":   func(req *http.Request) { req.Host = "site.example" },
		"origin": func(req *http.Request) { req.Header.Set("Origin", "http://site.example") },
	} {
		req, _ := http.NewRequest(http.MethodGet, r.URL+"/api/v10/gateway", nil)
		disguise(req)
		res, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		res.Body.Close()
		check(t, "status for a foreign "+name, res.StatusCode, http.StatusForbidden)
	}
}
