package httpserve_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"memorybot/internal/host/httpserve"
)

func start(t *testing.T, handler http.Handler) (address string, server *httpserve.Server) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server = httpserve.Start(listener, handler, slog.New(slog.DiscardHandler), func(err error) { t.Error(err) })
	t.Cleanup(server.Stop)
	return listener.Addr().String(), server
}

// exchange sends raw text, and reads until the server hangs up.
func exchange(t *testing.T, address, request string) string {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	_, _ = io.WriteString(conn, request)
	reply, err := io.ReadAll(conn)
	if err != nil {
		t.Fatal(err)
	}
	return string(reply)
}

func TestSlowClientsAndLargeHeadersAreCutOff(t *testing.T) {
	t.Parallel()
	address, _ := start(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("it reached the handler") }))
	const opening = "GET / HTTP/1.1\r\nHost: localhost\r\n"
	if reply := exchange(t, address, opening+"Padding: "+strings.Repeat("x", 32<<10)+"\r\n\r\n"); !strings.Contains(reply, " 431 ") {
		t.Errorf("got %q", reply)
	}
	exchange(t, address, opening)
}

func TestStopLetsARequestFinish(t *testing.T) {
	entered, release := make(chan struct{}), make(chan struct{})
	address, server := start(t, httpserve.Health(func(context.Context) error {
		close(entered)
		<-release
		return nil
	}))
	probed := make(chan error)
	go func() { probed <- httpserve.Probe(t.Context(), address) }()
	<-entered
	go server.Stop()
	for {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			break
		}
		conn.Close()
		time.Sleep(time.Millisecond)
	}
	close(release)
	if err := <-probed; err != nil {
		t.Error(err)
	}
}

func TestProbeGivesTheCause(t *testing.T) {
	address, server := start(t, httpserve.Health(func(context.Context) error { return errors.New("the disk is full") }))
	_, port, _ := net.SplitHostPort(address)
	for _, listen := range []string{address, ":" + port, "0.0.0.0:" + port, "[::]:" + port} {
		if err := httpserve.Probe(t.Context(), listen); err == nil || !strings.Contains(err.Error(), "503: the disk is full") {
			t.Errorf("%s: got %v", listen, err)
		}
	}
	server.Stop()
	if err := httpserve.Probe(t.Context(), address); err == nil || !strings.Contains(err.Error(), "no bot answers") {
		t.Errorf("got %v", err)
	}
}

func TestPublicHealthTellsLittleAndChecksRarely(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		checks, verdict := 0, errors.New("/srv/memory.db is full")
		handler := httpserve.PublicHealth(func(context.Context) error { checks++; return verdict })
		ask := func(status int, body string) {
			t.Helper()
			reply := httptest.NewRecorder()
			handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, httpserve.HealthPath, nil))
			if reply.Code != status || reply.Body.String() != body {
				t.Errorf("got %d %q", reply.Code, reply.Body)
			}
		}
		for range 10 {
			ask(http.StatusServiceUnavailable, "unhealthy\n")
		}
		verdict = nil
		time.Sleep(time.Second)
		ask(http.StatusOK, "ok\n")
		if checks != 2 {
			t.Errorf("%d checks, want 2", checks)
		}
	})
}

func TestASpareConnectionOutlastsTheLimitOnHeaders(t *testing.T) {
	t.Parallel()
	address, _ := start(t, http.NotFoundHandler())
	spare, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer spare.Close()
	exchange(t, address, "GET") // returns when the limit has cut off this later one
	_, _ = io.WriteString(spare, "GET / HTTP/1.0\r\n\r\n")
	if reply, err := io.ReadAll(spare); !strings.Contains(string(reply), " 404 ") {
		t.Errorf("got %q, %v", reply, err)
	}
}
