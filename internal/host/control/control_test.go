package control_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"memorybot/internal/host/control"
	"memorybot/internal/host/httpserve"
)

// service answers each call with an error that says what was called, except
// that its backup ends as it is told to.
type service struct {
	control.Service
	backupErr error
}

func (service) Ping(context.Context) error { return nil }

func (service) Forget(_ context.Context, subject control.Subject, id uint64) (bool, error) {
	return false, fmt.Errorf("%s %d", subject, id)
}

func (s service) Backup(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, strings.Repeat("page", 1<<18))
	return errors.Join(err, s.backupErr)
}

func serve(t *testing.T, database string, s service) (*control.Client, *httpserve.Server) {
	t.Helper()
	listener, err := control.Listen(database)
	if err != nil {
		t.Fatal(err)
	}
	health := func(context.Context) error { return errors.New("café\nclosed") }
	server := httpserve.Start(listener, control.Handler(s, health), slog.New(slog.DiscardHandler), func(err error) { t.Error(err) })
	t.Cleanup(server.Stop)
	client, err := control.Dial(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	if err := client.Ping(t.Context()); err != nil {
		t.Fatal(err)
	}
	return client, server
}

func TestCallsAndTheirErrorsCrossTheSocket(t *testing.T) {
	t.Chdir(t.TempDir())
	client, _ := serve(t, "memory.db", service{})
	_, userErr := client.Forget(t.Context(), control.User, 1<<64-1)
	_, guildErr := client.Forget(t.Context(), control.Guild, 7)
	for want, err := range map[string]error{
		"user 18446744073709551615": userErr,
		"guild 7":                   guildErr,
		"café\nclosed":              client.Health(t.Context()),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	var copied strings.Builder
	if err := client.Backup(t.Context(), &copied); err != nil || copied.Len() != 1<<20 {
		t.Errorf("copied %d bytes, with error %v", copied.Len(), err)
	}
}

func TestABackupThatFailsLateIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	client, _ := serve(t, "memory.db", service{backupErr: errors.New("bad page")})
	if err := client.Backup(t.Context(), io.Discard); err == nil || err.Error() != "bad page" {
		t.Errorf("got %v", err)
	}
}

func TestTheSocketIsPrivateAndGoesWithTheBot(t *testing.T) {
	t.Chdir(t.TempDir())
	databases := []string{"memory.db", "@memory.db", strings.Repeat("n", 200)}
	if runtime.GOOS == "linux" {
		databases = append(databases, strings.Repeat("deep/", 60)+"memory.db")
	}
	for _, database := range databases {
		if err := os.MkdirAll(filepath.Dir(database), 0o700); err != nil {
			t.Fatal(err)
		}
		_, server := serve(t, database, service{})
		path := control.SocketPath(database)
		if info, err := os.Stat(path); err != nil || info.Mode() != os.ModeSocket|0o600 {
			t.Errorf("%s: got %v and error %v", path, info, err)
		}
		server.Stop()
		if _, err := os.Stat(path); err == nil {
			t.Errorf("%s is still there", path)
		}
	}
}

func TestAStaleSocketIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	killed, err := net.ListenUnix("unix", &net.UnixAddr{Name: control.SocketPath("memory.db")})
	if err != nil {
		t.Fatal(err)
	}
	killed.SetUnlinkOnClose(false)
	killed.Close()
	if _, err := control.Dial(t.Context(), "memory.db"); err == nil {
		t.Error("reached a bot that is gone")
	}
	serve(t, "memory.db", service{})
}

func TestAFileInTheSocketsPlaceIsLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	path := control.SocketPath("memory.db")
	if err := os.WriteFile(path, []byte("notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := control.Listen("memory.db")
	if content, _ := os.ReadFile(path); err == nil || string(content) != "notes" {
		t.Errorf("got error %v, and the file holds %q", err, content)
	}
}
