package match

import (
	"slices"

	"memorybot/internal/msgsync"
)

// nameCheck keeps a match going when a server's automatic moderation blocks its
// message for somebody's name. Discord does not say which, so every name that is
// new since the last message that it took is left out. A Part may then try those
// again, one with each edit. Names are known here by their checksums.
type nameCheck struct {
	Taken   []uint32 `cbor:"1,keyasint,omitempty"`
	Doubted []uint32 `cbor:"2,keyasint,omitempty"`
	Barred  []uint32 `cbor:"3,keyasint,omitempty"` // were tried alone, and blocked
	Trying  uint32   `cbor:"4,keyasint,omitempty"`
	// Since is the first revision to follow the last change here.
	Since msgsync.Revision `cbor:"5,keyasint,omitempty"`
}

func (n *nameCheck) hides(name string) bool {
	return len(n.Doubted)+len(n.Barred) > 0 && slices.Contains(slices.Concat(n.Doubted, n.Barred), checksum(name))
}

// shownNames lists the names that the match's message may hold now.
func (m *Match) shownNames() (shown []uint32) {
	show := func(name string) {
		if sum := checksum(name); name != "" && !m.Names.hides(name) && !slices.Contains(shown, sum) {
			shown = append(shown, sum)
		}
	}
	if m.Game == nil && m.Part != nil {
		for _, p := range m.Part.Named() {
			show(p.Name)
		}
		return shown
	}
	for _, p := range m.People {
		show(p.Name)
	}
	return shown
}

// checkNames learns from a call, and turns a blocked one into one to try again if that may help.
func (m *Match) checkNames(r msgsync.Report) msgsync.Report {
	n := &m.Names
	switch {
	case !r.Action.Shows():
	case r.Verdict <= msgsync.Handed && r.Revision == m.Sync.Revision:
		n.Taken, n.Trying = m.shownNames(), 0
	case r.Blocked && (r.Revision < n.Since || m.hideSuspects()) && r.Verdict == msgsync.ReadOnly:
		r.Verdict = msgsync.Failed
	}
	return r
}

// hideSuspects reports whether there was a name left to hide.
func (m *Match) hideSuspects() bool {
	n, shown := &m.Names, m.shownNames()
	fresh := slices.DeleteFunc(slices.Clone(shown), func(sum uint32) bool { return slices.Contains(n.Taken, sum) })
	switch {
	case len(shown) == 0:
		return false
	case len(fresh) == 1 && fresh[0] == n.Trying:
		n.Barred = append(n.Barred, n.Trying)
	case len(fresh) > 0:
		n.Doubted = append(n.Doubted, fresh...)
	default:
		n.Doubted = append(n.Doubted, shown...)
	}
	m.Sync.Touch()
	n.Trying, n.Since = 0, m.Sync.Revision
	return true
}

// TryAnother lets one doubted name show from the next revision on, and reports whether there was one.
func (n *nameCheck) TryAnother(next msgsync.Revision) bool {
	if n.Trying != 0 || len(n.Doubted) == 0 {
		return false
	}
	n.Trying, n.Doubted, n.Since = n.Doubted[0], n.Doubted[1:], next
	return true
}

// Carried is what a match that follows this one starts from.
func (n *nameCheck) Carried() nameCheck {
	return nameCheck{Doubted: slices.Clone(n.Doubted), Barred: slices.Clone(n.Barred)}
}
