//go:build linux

package bolt

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"

	"memorybot/internal/records/kv"
)

const childEnv = "BOLT_TEST_CHILD"

// child runs the current test again in a new process, which gets the argument.
func child(t *testing.T, argument string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childEnv+"="+argument)
	return cmd
}

// passInChild runs the test again in a process of its own, and fails if that does.
func passInChild(t *testing.T, argument string) {
	t.Helper()
	if out, err := child(t, argument).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// Each write is a game and its twin, which must be saved together.
const twin = 50_000_000

func TestAKillLosesNoAcknowledgedWrite(t *testing.T) {
	if argument := os.Getenv(childEnv); argument != "" {
		var path string
		var first int
		_, err := fmt.Sscanf(argument, "%q %d", &path, &first)
		must(t, err)
		writeForever(open(t, path), first)
	}
	const kills, perRound = 20, 1_000_000
	path := newFile(t, 0)
	var acknowledged []int
	for round := range kills {
		cmd := child(t, fmt.Sprintf("%q %d", path, round*perRound))
		out, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		for lines, read := bufio.NewScanner(out), 0; lines.Scan(); read++ {
			n, err := strconv.Atoi(lines.Text())
			must(t, err)
			acknowledged = append(acknowledged, n)
			if read == 20+round*17 {
				must(t, cmd.Process.Kill())
			}
		}
		wantMention(t, cmd.Wait(), "killed")
	}
	d := open(t, path)
	for _, n := range acknowledged {
		if !hasGame(t, d, n) {
			t.Fatalf("game %d was acknowledged and lost", n)
		}
	}
	must(t, d.Each(t.Context(), func(key, _ []byte) error {
		var n int
		if _, err := fmt.Sscanf(string(key), "game/%d", &n); err != nil || !hasGame(t, d, (n+twin)%(2*twin)) {
			return fmt.Errorf("%s is half of a write", key)
		}
		return nil
	}))
	t.Logf("%d kills, %d acknowledged writes", kills, len(acknowledged))
}

func writeForever(d *DB, first int) {
	const writers = 8
	for i := range writers {
		go func() {
			for n := first + i; ; n += writers {
				if err := putGames(d, n, n+twin); err != nil {
					panic(err)
				}
				fmt.Println(n)
			}
		}()
	}
	select {}
}

func TestAFullDiskRefusesWritesUntilThereIsRoom(t *testing.T) {
	path := os.Getenv(childEnv)
	if path == "" { // the limit would apply to every other test too
		passInChild(t, newFile(t, 0))
		return
	}
	d := open(t, path)
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 400 << 10, Max: limit.Max}))

	refused := 0
	for putGames(d, refused, refused+twin) == nil {
		refused++
	}
	wantMention(t, putGames(d, refused, refused+twin), path, "full")
	if hasGame(t, d, refused) || hasGame(t, d, refused+twin) || !hasGame(t, d, refused-1) {
		t.Error("the records are not those of the last good commit")
	}
	for range 3 {
		wantMention(t, d.Ping(t.Context()), path, "full")
	}

	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, putGames(d, refused, refused+twin))
	must(t, d.Ping(t.Context()))
	must(t, d.Close())
	if !hasGame(t, open(t, path), refused) {
		t.Error("the write after the outage is missing")
	}
}

func TestAWriteThatDoesNotFitFailsNoOtherInItsCommit(t *testing.T) {
	path := os.Getenv(childEnv)
	if path == "" { // the limit would apply to every other test too
		passInChild(t, newFile(t, 0))
		return
	}
	d := open(t, path)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 400 << 10, Max: 400 << 10}))
	deck := func(w kv.Writer) error { w.Put(gameKey(2), make([]byte, 1<<20)); return nil }
	for n, err := range inOneBatch(t, d, putting(0), putting(1), deck, putting(3), putting(4)) {
		if n == 2 {
			wantMention(t, err, path, "full")
		} else if err != nil || !hasGame(t, d, n) {
			t.Errorf("move %d was not saved: %v", n, err)
		}
	}
}

func TestAnUnwritableFolderNamesTheUserAndTheFix(t *testing.T) {
	folder := os.Getenv(childEnv)
	if folder == "" {
		folder = t.TempDir()
		must(t, os.Chmod(folder, 0o555))
		passInChild(t, folder)
		return
	}
	if os.Getuid() == 0 { // whom no mode stops
		must(t, syscall.Setuid(65534))
	}
	path := folder + "/memory.db"
	_, err := CreateIfMissing(path)
	if err == nil {
		_, err = Open(t.Context(), path, quiet())
	}
	wantMention(t, err, path, fmt.Sprintf("uid %d", os.Getuid()), fmt.Sprintf("`chown %d %s`", os.Getuid(), folder))
	if !t.Failed() {
		syscall.Exit(0) // this user may not write the coverage files
	}
}
