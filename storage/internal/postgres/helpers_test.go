package postgres

import (
	"context"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/testkit"
)

var must, eventually = testkit.Must, testkit.Eventually

// open returns a DB that does not take a loaded machine for a silent server.
func open(t testing.TB, url string) *DB {
	t.Helper()
	d, err := Open(t.Context(), url, false)
	must(t, err)
	d.silence = patience
	t.Cleanup(func() { must(t, d.Close()) })
	return d
}

// count adds one to the counter "n", and then calls during, if it is not nil.
func count(d *DB, during func()) error {
	key := []byte("n")
	return d.Update(context.Background(), key, [][]byte{key}, func(w kv.Writer) error {
		err := testkit.Increment(w, key)
		if during != nil {
			during()
		}
		return err
	})
}

func wantCount(t *testing.T, d *DB, name string, want int) {
	t.Helper()
	must(t, d.View(t.Context(), func(r kv.Reader) error {
		values, err := r.Get([]byte(name))
		if err == nil && string(values[0]) != strconv.Itoa(want) {
			t.Errorf("%s is %q, want %d", name, values[0], want)
		}
		return err
	}))
}

func wantMention(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("the error should mention %q: %v", word, err)
		}
	}
}

// onWrite runs PL/pgSQL for each record written: at once, or during the commit.
func onWrite(deferred bool, body string) string {
	when := "IMMEDIATE"
	if deferred {
		when = "DEFERRED"
	}
	return `CREATE FUNCTION hook() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ` + body + ` RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER hook AFTER INSERT OR UPDATE ON memorybot_records
		INITIALLY ` + when + ` FOR EACH ROW EXECUTE FUNCTION hook()`
}

func withOption(t *testing.T, location, name, value string) string {
	t.Helper()
	u, err := url.Parse(location)
	must(t, err)
	query := u.Query()
	query.Set(name, value)
	u.RawQuery = query.Encode()
	return u.String()
}
