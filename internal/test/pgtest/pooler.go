package pgtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"memorybot/internal/test/testkit"
)

// Routes are the two ways to a new database, for tests that run over both.
var Routes = map[string]func(testing.TB) string{"postgres": URL, "pgbouncer": PooledURL}

// poolerConfig is PgBouncer in transaction mode. Two settings make it stricter
// than its defaults, so that whatever relies on a session fails at once: it
// moves on to another server connection for each transaction, and wipes the
// one that it leaves.
const poolerConfig = `[databases]
* = host=%s port=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = scram-sha-256
auth_file = %s
pool_mode = transaction
server_round_robin = 1
server_reset_query_always = 1
server_login_retry = 1
log_connections = 0
log_disconnections = 0
`

// PooledURL is URL by way of a PgBouncer in transaction mode.
func PooledURL(t testing.TB) string { return Pooled(t, URL(t)) }

// Pooled starts a PgBouncer in transaction mode, which lasts as long as the
// test, and returns the database's URL by way of it.
func Pooled(t testing.TB, databaseURL string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			testkit.Skip(t, "PgBouncer: install pgbouncer")
		}
	}
	u := parse(t, databaseURL)
	password, _ := u.User.Password()
	quote := func(s string) string { return `"` + strings.ReplaceAll(s, `"`, `""`) + `"` }
	// PgBouncer refuses to run as root, so another user must be able to read its files.
	dir, err := os.MkdirTemp("/tmp", "memorybot-pgbouncer")
	testkit.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	users, config := filepath.Join(dir, "users"), filepath.Join(dir, "pgbouncer.ini")
	address := freeAddress(t)
	testkit.Must(t, os.Chmod(dir, 0o755))
	testkit.Must(t, os.WriteFile(users, []byte(quote(u.User.Username())+" "+quote(password)+"\n"), 0o644))
	testkit.Must(t, os.WriteFile(config, fmt.Appendf(nil, poolerConfig, u.Hostname(), u.Port(), address.Port, users), 0o644))

	cmd := exec.Command(program, config)
	if os.Getuid() == 0 {
		cmd.Args = append(cmd.Args, "--user=nobody")
	}
	var log strings.Builder
	cmd.Stderr = &log
	testkit.Must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended by itself, which its log then explains
		_ = cmd.Wait()
		if t.Failed() {
			t.Logf("PgBouncer's log:\n%s", &log)
		}
	})
	u.Host = address.String()
	testkit.Eventually(t, "PgBouncer listens", func() bool {
		conn, err := net.Dial("tcp", u.Host)
		return err == nil && conn.Close() == nil
	})
	return u.String()
}

func freeAddress(t testing.TB) *net.TCPAddr {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}
