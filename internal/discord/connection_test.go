package discord

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

const (
	helloFrame = `{"op":10,"d":{"heartbeat_interval":41250}}`
	opIdentify = 2
	opResume   = 6
)

// peer is one connection to a gateway that the test scripts frame by frame.
type peer struct {
	*websocket.Conn
	number int // from 1
	host   string
	path   string
}

func (p peer) send(frames ...string) {
	for _, frame := range frames {
		_ = p.WriteMessage(websocket.TextMessage, []byte(frame)) // the bot may have hung up
	}
}

// greet says hello, and returns the opcode of the bot's answer.
func (p peer) greet() int64 {
	p.send(helloFrame)
	_, frame, _ := p.ReadMessage()
	return gjson.GetBytes(frame, "op").Int()
}

func (p peer) sendReady() {
	p.send(fmt.Sprintf(`{"op":0,"s":1,"t":"READY","d":{"session_id":"s","resume_gateway_url":"ws://%s/resume"}}`, p.host))
}

// drain reads until the bot hangs up, and counts its identifies.
func (p peer) drain() (identifies int) {
	for {
		_, frame, err := p.ReadMessage()
		if err != nil {
			return identifies
		}
		if gjson.GetBytes(frame, "op").Int() == opIdentify {
			identifies++
		}
	}
}

func scriptedGateway(t testing.TB, script func(peer)) *Gateway {
	var connections atomic.Int64
	client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/gateway/bot") {
			fmt.Fprintf(w, `{"url":"ws://%s","session_start_limit":{"total":1000,"remaining":1000}}`, r.Host)
			return
		}
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			defer conn.Close()
			script(peer{conn, int(connections.Add(1)), r.Host, r.URL.Path})
		}
	})
	return quickGateway(client, GatewayOptions{})
}

// Given straight to discordgo, most of these hang it, panic it or make it log
// in again on the spot.
func TestABadStartIsAbandoned(t *testing.T) {
	t.Parallel()
	for name, misbehave := range map[string]func(peer){
		"no hello":          func(peer) {},
		"no interval":       func(p peer) { p.send(`{"op":10,"d":{}}`) },
		"no ready":          func(p peer) { p.greet() },
		"reconnect request": func(p peer) { p.greet(); p.send(`{"op":7}`) },
		"session refused":   func(p peer) { p.greet(); p.send(`{"op":9,"d":false}`, `{"op":9,"d":false}`) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			extraLogins := make(chan int, 1)
			g := scriptedGateway(t, func(p peer) {
				if p.number == 1 {
					misbehave(p)
					extraLogins <- p.drain()
					return
				}
				p.greet()
				p.sendReady()
				p.drain()
			})
			g.readyTimeout = time.Second
			run(t, g.Run, nil)
			if n := receive(t, extraLogins); n != 0 {
				t.Errorf("%d unpaced logins", n)
			}
			awaitHealth(t, g.Healthy)
		})
	}
}

func TestOddFramesAreHarmless(t *testing.T) {
	t.Parallel()
	g := scriptedGateway(t, func(p peer) {
		p.greet()
		p.send(`{"op":11}`, `null`, `{"op":1}`)
		p.sendReady()
		p.send(`not JSON`, `{"op":99}`, `{"op":0,"s":2,"t":"GUILD_CREATE","d":null}`,
			`{"op":0,"s":3,"t":"INTERACTION_CREATE","d":{}}`,
			fmt.Sprintf(`{"d":{"type":99,"id":"%d","token":"t"},"op":0,"s":4,"t":"INTERACTION_CREATE"}`, p.number))
		p.drain()
	})
	got := make(chan *Interaction, 1)
	run(t, g.Run, func(in *Interaction, _ Responder) { got <- in })
	if in := receive(t, got); in.ID != 1 || in.Kind != 99 || g.Healthy() != nil {
		t.Errorf("got %+v; health: %v", *in, g.Healthy())
	}
}

func TestAResumeGoesToItsOwnAddressUntilThatFails(t *testing.T) {
	t.Parallel()
	attempts := make(chan string, 10)
	g := scriptedGateway(t, func(p peer) {
		op := p.greet()
		attempts <- fmt.Sprint(p.path, op)
		if op == opIdentify {
			p.sendReady()
			_, _, _ = p.ReadMessage() // the first heartbeat, which follows READY
		}
	})
	run(t, g.Run, nil)
	login, resume := fmt.Sprint("/", opIdentify), fmt.Sprint("/resume/", opResume)
	for _, want := range []string{login, resume, resume, resume, login} {
		if got := receive(t, attempts); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestStoppingInterruptsAStalledHandshake(t *testing.T) {
	t.Parallel()
	stalled := make(chan struct{})
	client, _ := clientOf(t, func(_ http.ResponseWriter, r *http.Request) {
		close(stalled)
		<-r.Context().Done()
	})
	c := newConnection(t.Context(), time.Hour)
	done := make(chan struct{})
	go func() {
		defer close(done)
		c.run("ws://"+client.base.Host, nil)
	}()
	receive(t, stalled)
	c.end(nil)
	receive(t, done)
}

func TestASilenceIsNoticedWithinTwoHeartbeats(t *testing.T) {
	for _, interval := range []time.Duration{100 * time.Millisecond, 41250 * time.Millisecond} {
		c := newConnection(t.Context(), time.Hour)
		_, err := c.inspect(fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, interval.Milliseconds()), false)
		must(t, err)
		if got := time.Duration(c.ackTimeout.Load()); got <= interval || got >= 2*interval {
			t.Errorf("it waits %v for a heartbeat that is due every %v", got, interval)
		}
	}
}

func TestAFlappingConnectionBacksOff(t *testing.T) {
	t.Parallel()
	logins := make(chan time.Time, 100)
	g := scriptedGateway(t, func(p peer) {
		p.greet()
		logins <- time.Now()
		p.sendReady()
		_, _, _ = p.ReadMessage()
		p.send(`{"op":9,"d":false}`)
		p.drain()
	})
	run(t, g.Run, nil)
	last := receive(t, logins)
	for least := 180 * time.Millisecond; least < time.Second; least *= 2 {
		next := receive(t, logins)
		if pause := next.Sub(last); pause < least {
			t.Errorf("it logged in again after %v, want at least %v", pause, least)
		}
		last = next
	}
}

func TestHeartbeatsGoOutWhileReadyIsSlow(t *testing.T) {
	t.Parallel()
	beats := make(chan string, 100)
	g := scriptedGateway(t, func(p peer) {
		p.send(`{"op":10,"d":{"heartbeat_interval":200}}`)
		_, _, _ = p.ReadMessage() // the login
		for range 2 {
			_, frame, _ := p.ReadMessage()
			beats <- string(frame)
			p.send(`{"op":11}`)
		}
		p.sendReady()
		p.drain()
	})
	run(t, g.Run, nil)
	for range 2 {
		if beat := receive(t, beats); beat != `{"op":1,"d":null}` {
			t.Fatalf("before READY it sent %q", beat)
		}
	}
	awaitHealth(t, g.Healthy)
}
