package fakediscord_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

// BenchmarkPress is what the stand-in adds to each move of a load test: a press
// on a 4×4 board, and the callback that repaints it, with its client.
func BenchmarkPress(b *testing.B) {
	s := fakediscordtest.Start(b, fakediscord.Options{Keep: 32})
	call := func(method, path, body string) {
		req, _ := http.NewRequest(method, s.URL+"/api/v10"+path, strings.NewReader(body))
		req.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bot " + s.Token}}
		res, err := http.DefaultClient.Do(req)
		if err != nil {
			b.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, res.Body)
		res.Body.Close()
	}
	var rows []string
	for _, r := range []string{"0", "1", "2", "3"} {
		rows = append(rows, `{"type":1,"components":`+list(4, `{"type":2,"style":2,"label":"`+r+`,#","custom_id":"1:card:0123456789:`+r+`:#"}`)+`}`)
	}
	board := `{"content":"` + strings.Repeat("x", 250) + `","allowed_mentions":{"parse":[]},"components":[` + strings.Join(rows, ",") + `]}`
	call("PUT", "/applications/"+s.AppID.String()+"/commands", registered)
	player := s.NewUser(fakediscord.Profile{Name: "Player One"})
	i := player.Type(s.NewGuild(fakediscord.GuildOptions{}).NewChannel("general"), "/game start")
	call("POST", callback(i), `{"type":4,"data":`+board+`}`)
	shown := fakediscordtest.Answer(b, i)

	b.ReportAllocs()
	for b.Loop() {
		i = player.Press(shown.Message, "2,3")
		call("POST", callback(i), `{"type":7,"data":`+board+`}`)
		shown = fakediscordtest.Answer(b, i)
	}
}
