package demo

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"memorybot/bot"
)

// start runs a demo until stop is called or the test ends.
func start(t *testing.T, revealDelay time.Duration) (d *Demo, stop func()) {
	t.Helper()
	d, err := Open("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	options := bot.Options{RevealDelay: revealDelay, Logger: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))}
	ready, ended := make(chan struct{}), make(chan error, 1)
	go func() { ended <- d.Run(ctx, options, func() { close(ready) }) }()
	select {
	case <-ready:
	case err := <-ended:
		cancel()
		t.Fatalf("the demo ended before it was ready: %v", err)
	}
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("the demo ended with %v", err)
		}
		for _, violation := range d.page.discord.Violations() {
			t.Errorf("the bot broke a rule of Discord's: %s", violation)
		}
	})
	t.Cleanup(stop)
	return d, stop
}

func TestLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp) // for Windows
	d, stop := start(t, time.Second)
	if files, _ := os.ReadDir(temp); len(files) == 0 {
		t.Fatal("the database is not in the temporary folder")
	}
	events, handshake, err := websocket.DefaultDialer.Dial("ws://"+d.listener.Addr().String()+"/seats/0/0/events", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer events.Close()
	handshake.Body.Close()

	stop()
	if files, _ := os.ReadDir(temp); len(files) != 0 {
		t.Errorf("left behind: %v", files)
	}
	_, _ = io.Copy(io.Discard, events.NetConn()) // returns only if the stream was closed
}

func TestListensOnlyOnLoopback(t *testing.T) {
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "8123"} {
		if listener, err := listen(address); err == nil {
			listener.Close()
			t.Errorf("%s was accepted", address)
		} else if !strings.Contains(err.Error(), defaultAddress) {
			t.Errorf("the error gives no example: %v", err)
		}
	}
	listener, err := listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("a bare port opened %v", listener.Addr())
	}
	if _, err := listen(listener.Addr().String()); err == nil {
		t.Error("a port that was asked for is taken, and that was not reported")
	}
}

func TestFallsBackToAFreePort(t *testing.T) {
	for range 2 { // by the second time, the default is taken
		listener, err := listen("")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { listener.Close() })
	}
}

func TestRefusesForeignAndMalformedRequests(t *testing.T) {
	d, _ := start(t, time.Second)
	const help = `{"text":"/memory help"}`
	for _, tt := range []struct {
		name, path, body, host, origin string
		want                           int
	}{
		{name: "own page", path: "0/0/send", body: help, origin: d.URL(), want: http.StatusOK},
		{name: "other site", path: "0/0/send", body: help, origin: "http://site.example", want: http.StatusForbidden},
		{name: "rebound name", path: "0/0/send", body: help, host: "site.example", origin: "http://site.example", want: http.StatusForbidden},
		{name: "seventh player", path: "6/0/send", body: help, want: http.StatusNotFound},
		{name: "not JSON", path: "0/0/send", body: "/memory help", want: http.StatusBadRequest},
		{name: "plain chat", path: "0/0/send", body: `{"text":"hello"}`, want: http.StatusUnprocessableEntity},
		{name: "no such message", path: "0/0/use", body: `{"message":"1"}`, want: http.StatusUnprocessableEntity},
	} {
		req, _ := http.NewRequest(http.MethodPost, d.URL()+"/seats/"+tt.path, strings.NewReader(tt.body))
		req.Host = tt.host
		req.Header.Set("Origin", tt.origin)
		res, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		res.Body.Close()
		if res.StatusCode != tt.want {
			t.Errorf("%s: status %d, want %d", tt.name, res.StatusCode, tt.want)
		}
	}
	if sent := d.page.discord.Stats().Interactions; sent != 1 {
		t.Errorf("%d interactions reached the bot, want only the page's own", sent)
	}
}
