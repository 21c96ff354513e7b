package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"testing"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

// pageOf returns the page that holds a game's record, within data.
func pageOf(data []byte, game int) page {
	size := os.Getpagesize()
	return data[bytes.Index(data, gameValue(game))/size*size:][:size]
}

func wantRefused(t *testing.T, path string, want error, advice string) {
	t.Helper()
	before := readFile(t, path)
	d, err := Open(t.Context(), path, quiet())
	if err == nil {
		d.Close()
	}
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
	wantMention(t, err, path, advice)
	if !bytes.Equal(readFile(t, path), before) {
		t.Error("the file was changed")
	}
}

func TestADamagedFileIsRefusedUntouched(t *testing.T) {
	size := os.Getpagesize()
	for name, harm := range map[string]func([]byte) []byte{
		"empty":         func([]byte) []byte { return nil },
		"a few bytes":   func(b []byte) []byte { return b[:50] },
		"one page":      func(b []byte) []byte { return b[:size] },
		"half":          func(b []byte) []byte { return b[:len(b)/2] },
		"last byte":     func(b []byte) []byte { return b[:len(b)-1] },
		"text":          func([]byte) []byte { return bytes.Repeat([]byte("token: x\n"), 5000) },
		"first header":  func(b []byte) []byte { b[40]++; return b },
		"second header": func(b []byte) []byte { b[size+40]++; return b },
		"zeroed leaf":   func(b []byte) []byte { clear(pageOf(b, 200)); return b },
		"lost record":   func(b []byte) []byte { pageOf(b, 200)[10]--; return b },
		"huge overflow": func(b []byte) []byte { pageOf(b, 200)[15] = 0xff; return b },
		"key order":     func(b []byte) []byte { b[bytes.Index(b, gameValue(200))-8] = '9'; return b },
		"cycle": func(b []byte) []byte {
			for p := page(b); len(p) > 0; p = p[size:] {
				if p.kind() == branchPage {
					binary.NativeEndian.PutUint64(p[pageHeaderSize+8:], p.id())
				}
			}
			return b
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := newFile(t, 400)
			must(t, os.WriteFile(path, harm(readFile(t, path)), 0o600))
			wantRefused(t, path, kv.ErrDamaged, "memorybot restore")
		})
	}
}

func edit(t *testing.T, path string, fn func(*bbolt.Tx) error) {
	t.Helper()
	db, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, errors.Join(db.Update(fn), db.Close()))
}

func TestAnotherProgramsFileIsRefusedUntouched(t *testing.T) {
	path := t.TempDir() + "/other.db"
	edit(t, path, func(tx *bbolt.Tx) error { _, err := tx.CreateBucket([]byte("users")); return err })
	wantRefused(t, path, kv.ErrDamaged, "another program")
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	path := newFile(t, 10)
	key := []byte(kv.FormatKey)
	edit(t, path, func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte(bucketName)).Put(key, kv.SealAs(kv.Format+1, key, nil))
	})
	wantRefused(t, path, kv.ErrNewer, "upgrade")
}

// bbolt's own tools, and programs that tune it for speed, write such files.
func TestAFileWithNoFreeListIsSound(t *testing.T) {
	withoutFreeList := func(games int) string {
		path := newFile(t, games)
		db, err := bbolt.Open(path, 0o600, &bbolt.Options{NoFreelistSync: true})
		must(t, err)
		must(t, db.Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte(bucketName)).Delete(gameKey(0)) }))
		must(t, db.Close())
		return path
	}
	path := withoutFreeList(400)
	file, err := LockShared(t.Context(), path)
	must(t, err)
	must(t, errors.Join(file.Each(t.Context(), nil), file.Close()))
	d := open(t, path)
	must(t, putGames(d, 400))
	if intact, _ := survey(t, d); intact != 400 {
		t.Errorf("%d of 400 records are intact", intact)
	}
	must(t, d.Each(t.Context(), nil))

	large := withoutFreeList(20_000)
	data := readFile(t, large)
	clear(pageOf(data, 10_000))
	must(t, os.WriteFile(large, data, 0o600))
	wantRefused(t, large, kv.ErrDamaged, "memorybot restore")
}

// Whichever bit flips, the file is refused, or it costs at most one record,
// and then that record fails its checksum.
func TestNoFlippedBitDoesSilentHarm(t *testing.T) {
	const games = 60
	path := newFile(t, games)
	sound, size := readFile(t, path), os.Getpagesize()
	random := rand.New(rand.NewPCG(1, 2))
	var refused, contained int
	for range 400 {
		data := bytes.Clone(sound)
		// Half of the flips aim at the start of a page, where its structure is.
		at := random.IntN(len(data)/size)*size + random.IntN([]int{96, size}[random.IntN(2)])
		data[at] ^= 1 << random.IntN(8)
		must(t, os.WriteFile(path, data, 0o600))
		d, err := Open(t.Context(), path, quiet())
		if errors.Is(err, kv.ErrDamaged) {
			refused++
			continue
		}
		must(t, err)
		intact, flagged := survey(t, d)
		if intact+flagged != games || flagged > 1 {
			t.Errorf("byte %d: %d records are intact and %d fail their checksum, of %d", at, intact, flagged, games)
		}
		contained += flagged
		must(t, errors.Join(putGames(d, 0, games/2, games), d.Close()))
	}
	t.Logf("%d refused, %d cost one record", refused, contained)
	if refused == 0 || contained == 0 {
		t.Error("the flips missed one kind of damage")
	}
}

func survey(t *testing.T, d *DB) (intact, flagged int) {
	t.Helper()
	must(t, d.View(t.Context(), func(r kv.Reader) error {
		pairs, err := r.Scan(kv.Range{From: []byte{1}})
		for _, pair := range pairs {
			if _, err := kv.Unseal(pair.Key, pair.Value); err != nil {
				flagged++
			} else if found, _ := r.Get(pair.Key); bytes.Equal(found[0], pair.Value) {
				intact++
			}
		}
		return err
	}))
	return intact, flagged
}

func TestALargeFilesLeavesAreCheckedAfterOpen(t *testing.T) {
	path := newFile(t, smallFile/250)
	data := readFile(t, path)
	clear(pageOf(data, 10_000))
	must(t, os.WriteFile(path, data, 0o600))
	d := open(t, path)
	eventually(t, "the damage is found", func() bool { return d.broken.Load() != nil })
	wantMention(t, d.Ping(t.Context()), path, "memorybot restore")
	if !bytes.Equal(readFile(t, path), data) {
		t.Error("the file was changed")
	}
}

func TestDamageToAnOpenFileIsAnError(t *testing.T) {
	size := int64(os.Getpagesize())
	harms := map[string]func(*os.File) error{
		"emptied": func(f *os.File) error { return f.Truncate(0) },
		"cut":     func(f *os.File) error { return f.Truncate(2 * size) },
		"zeroed":  func(f *os.File) error { _, err := f.WriteAt(make([]byte, 50*size), 2*size); return err },
	}
	// The harm comes between two reads, and before the first one's bytes are used.
	use := func(r kv.Reader, harm func()) error {
		values, err := r.Get(gameKey(200))
		if err != nil {
			return err
		}
		harm()
		if _, err := kv.Unseal(gameKey(200), values[0]); err == nil {
			return nil
		}
		_, err = r.Get(gameKey(300))
		return err
	}
	uses := map[string]func(*DB, func()) error{
		"before a view": func(d *DB, harm func()) error {
			harm()
			return d.View(t.Context(), func(r kv.Reader) error { return use(r, func() {}) })
		},
		"before a write": func(d *DB, harm func()) error { harm(); return putGames(d, 200) },
		"in a view": func(d *DB, harm func()) error {
			return d.View(t.Context(), func(r kv.Reader) error { return use(r, harm) })
		},
		"in an update": func(d *DB, harm func()) error {
			return d.Update(t.Context(), nil, nil, func(w kv.Writer) error { return use(w, harm) })
		},
	}
	for how, harm := range harms {
		for when, use := range uses {
			t.Run(how+" "+when, func(t *testing.T) {
				d := open(t, newFile(t, 400))
				err := use(d, func() {
					if err := harm(d.file); err != nil {
						t.Error(err)
					}
				})
				wantMention(t, err, d.path, "memorybot restore")
				if err := d.Ping(t.Context()); !errors.Is(err, kv.ErrDamaged) {
					t.Errorf("Ping: %v", err)
				}
			})
		}
	}
}

func FuzzOpen(f *testing.F) {
	path := newFile(f, 40)
	sound := readFile(f, path)
	f.Add(uint16(2*os.Getpagesize()+8), []byte{branchPage, 0, 1})
	f.Fuzz(func(t *testing.T, at uint16, garbage []byte) {
		data := bytes.Clone(sound)
		copy(data[int(at)%len(data):], garbage)
		must(t, os.WriteFile(path, data, 0o600))
		d, err := Open(t.Context(), path, quiet())
		if errors.Is(err, kv.ErrDamaged) {
			return
		}
		must(t, err)
		survey(t, d)
		must(t, errors.Join(putGames(d, 0, 20, 40), d.Close()))
	})
}
