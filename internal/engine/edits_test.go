package engine

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/test/testkit"
)

// limitLasts is how long Discord asks a pacing test to wait.
const limitLasts = 5 * time.Second

// pacing is the edits of one channel, by a clock that the test moves.
type pacing struct {
	*edits
	t       *testing.T
	channel records.ChannelID
	now     time.Time
}

// limited returns a channel in which Discord has just refused the least urgent of edits.
func limited(t *testing.T) *pacing {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusTooManyRequests)
		_, _ = io.WriteString(w, `{"retry_after":5}`)
	}))
	defer server.Close()
	client, err := discord.NewClient(discord.ClientOptions{APIURL: server.URL, Token: "unused"})
	testkit.Must(t, err)
	defer client.Close()
	p := &pacing{newEdits(), t, 1, time.Unix(1e9, 0)}
	p.end(p.channel, editOf(privateNews), client.EditMessage(t.Context(), 1, 2, discord.Message{Content: "a"}), p.now)
	return p
}

func editOf(u urgency) (call match.Call) {
	call.Token, call.Hides = "token", u <= privateFace
	if u == privateFace || u == privateNews {
		call.Snapshot.Place = match.Aside
	}
	return call
}

func (p *pacing) waits(u urgency, want time.Duration) {
	p.t.Helper()
	if got := p.begin(p.channel, editOf(u), p.now); got != want {
		p.t.Fatalf("an edit of urgency %d waits for %v, want %v", u, got, want)
	}
}

func (p *pacing) lands(u urgency) { p.end(p.channel, editOf(u), nil, p.now) }

func (p *pacing) pass(d time.Duration) { p.now = p.now.Add(d) }

func TestALimitHoldsOneChannelAndIsForgotten(t *testing.T) {
	p := limited(t)
	p.waits(publicFace, limitLasts)
	p.channel++
	p.waits(publicNews, 0)
	p.channel--
	p.pass(limitLasts + wary + time.Second)
	p.waits(publicNews, 0)
	p.waits(publicNews, 0)
	if p.channels.Len() != 0 {
		t.Error("the channel is still remembered")
	}
}

func TestHeldEditsGoInOrderOfUrgency(t *testing.T) {
	p := limited(t)
	var comesBack [urgencies]time.Time
	for next, end := publicFace, p.now.Add(time.Minute); next < urgencies; p.pass(50 * time.Millisecond) {
		for u := urgencies - 1; u >= next; u-- { // the least urgent always asks first
			if p.now.Before(comesBack[u]) {
				continue
			} else if wait := p.begin(p.channel, editOf(u), p.now); wait > 0 {
				comesBack[u] = p.now.Add(wait)
			} else if p.lands(u); u != next {
				t.Fatalf("urgency %d went before %d", u, next)
			} else {
				next++
			}
		}
		if p.now.After(end) {
			t.Fatalf("urgency %d never went", next)
		}
	}
}

func TestAfterALimitEditsGoOneAtATimeAndStandingsSeldom(t *testing.T) {
	p := limited(t)
	p.pass(limitLasts)
	p.waits(publicNews, 0)
	p.lands(publicNews)
	p.pass(time.Second)
	p.waits(publicNews, standingsEvery-time.Second)
	p.waits(privateNews, 0)
	p.pass(standingsEvery)
	p.waits(publicNews, retryEdit)
	p.waits(publicFace, retryEdit)
	p.lands(privateNews)
	p.waits(publicFace, 0)
}

func TestEditsOfTheBotsOwnPostsShareARateInTheOrderTheyCame(t *testing.T) {
	e, now := newEdits(), time.Unix(1e9, 0)
	ask := func(id int, after time.Duration) time.Duration {
		return e.begin(records.ChannelID(id), match.Call{Match: match.ID(id)}, now.Add(after)).Round(time.Millisecond)
	}
	const posts = 3 * postEditRate
	for _, first := range []int{0, postEditRate} { // to ask again takes no second place
		for id := first; id < posts; id++ {
			if got, want := ask(id, 0), (time.Duration(max(0, id+1-postEditRate)) * time.Second / postEditRate).Round(time.Millisecond); got != want {
				t.Fatalf("post %d waits for %v, want %v", id, got, want)
			}
		}
	}
	if e.begin(1, match.Call{Hides: true}, now) != 0 || e.begin(1, editOf(publicNews), now) != 0 {
		t.Error("a face, or an edit by a token, waits in that line")
	}
	if ask(posts, time.Second) <= time.Second || ask(postEditRate, time.Second) != 0 {
		t.Error("a newcomer must wait behind the line, and one whose turn has come must go")
	}
	if ask(0, 2*wary); len(e.turns) != 0 {
		t.Errorf("%d turns are kept for posts that never came back", len(e.turns))
	}
}
