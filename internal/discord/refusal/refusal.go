// Package refusal keeps track of the calls that Discord refuses as malformed,
// so that a host can learn of them. Nothing here holds a token, an id, a name
// or anyone's text.
package refusal

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Kept is how long a refusal is remembered.
const Kept = 7 * 24 * time.Hour

// Parts says what a request holds besides text.
type Parts uint8

// The parts. They are stored, so add only to the end.
const (
	Buttons Parts = 1 << iota
	Emoji
	Menu
	File
	Form
	Choices
)

// Call is a kind of request. Its parts keep the plain apology that follows a
// refused board from passing for a sign that boards work.
type Call struct {
	Op    string // such as "edit a reply"
	Parts Parts
}

func (c Call) String() string {
	var parts []string
	for i, name := range []string{"buttons", "emoji", "a menu", "a file", "a form", "choices"} {
		if c.Parts&(1<<i) != 0 {
			parts = append(parts, name)
		}
	}
	if len(parts) == 0 {
		return c.Op
	}
	return fmt.Sprintf("%s (with %s)", c.Op, strings.Join(parts, ", "))
}

// covers reports whether c holds everything that other does.
func (c Call) covers(other Call) bool { return c.Op == other.Op && other.Parts&^c.Parts == 0 }

// Refusal sums up the refusals of one call with one code.
type Refusal struct {
	Call   Call
	Code   int      // Discord's
	Fields []string // that Discord last named
	Count  int
	Last   time.Time
	Mended bool // Discord has taken such a call since
}

// List has one entry for each call and code, the latest first.
type List []Refusal

// with returns a copy of the list that counts r too.
func (l List) with(r Refusal) List {
	l = slices.Clone(l)
	if i := slices.IndexFunc(l, func(old Refusal) bool { return old.Call == r.Call && old.Code == r.Code }); i >= 0 {
		r.Count += l[i].Count
		l = slices.Delete(l, i, i+1)
	}
	return slices.Insert(l, 0, r)
}

// Recent returns a copy of the list without what is older than [Kept].
func (l List) Recent(now time.Time) List {
	return slices.DeleteFunc(slices.Clone(l), func(r Refusal) bool { return now.Sub(r.Last) > Kept })
}
