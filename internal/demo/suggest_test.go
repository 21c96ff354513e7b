package demo

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"memorybot/internal/test/fakediscordtest"
)

func TestSuggestions(t *testing.T) {
	d, _ := start(t, time.Second)
	p := d.page
	admin, member := seat{p.players[0], p.channels[0]}, seat{p.players[1], p.channels[0]}
	fakediscordtest.Answer(t, admin.player.Type(admin.channel, "/memory start"))
	offered := func(s seat, text string) (texts []string) {
		found, err := p.suggest(httptest.NewRequest(http.MethodPost, "/", nil), s, text)
		if err != nil {
			t.Fatal(err)
		}
		for _, item := range found.Items {
			texts = append(texts, item.Text)
		}
		return texts
	}

	for text, want := range map[string]string{
		"/":                              "/memory-admin settings ",
		"/memory st":                     "/memory start ",
		"/lead":                          "/memory leaderboard ",
		"/memory start ":                 "/memory start size:",
		"/memory start size:5":           "/memory start size:5x6 ",
		"/memory start Size:6×":          "/memory start Size:6x6 ",
		"/memory start emo":              "/memory start faces:emoji ",
		"/memory start size:5x6 op":      "/memory start size:5x6 opponent:",
		"/memory start opponent:two":     "/memory start opponent:@Player Two ",
		"/memory pick ":                  "/memory pick card:0,0 ",
		"/memory pick 2,3":               "/memory pick 2,3 ",
		"/memory-admin channels add:#":   "/memory-admin channels add:#games ",
		"/memory-admin channels clear:":  "/memory-admin channels clear:true ",
		"/memory-admin event add when:":  "/memory-admin event add when:19:00 ",
		"/memory-admin event add role:p": "/memory-admin event add role:@Players ",
	} {
		if got := offered(admin, text); !slices.Contains(got, want) {
			t.Errorf("%q offers %q, without %q", text, got, want)
		}
	}
	if got := offered(admin, "/memory start size:5x6 "); slices.Contains(got, "/memory start size:5x6 size:") {
		t.Errorf("an option is offered twice: %q", got)
	}
	if got := offered(admin, "/memory-admin event add when:19:00 rou"); got[0] != "/memory-admin event add when:19:00 rounds:" {
		t.Errorf("the option is not first in %q", got)
	}
	if got := offered(member, "/"); got[0] != "/memory start " {
		t.Errorf("start is not first in %q", got)
	}
	if got := offered(member, "/memory-admin"); len(got) > 0 {
		t.Errorf("a plain member is offered %q", got)
	}
}
