package bot

import (
	"slices"
	"time"

	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/storage"
)

// hideUnsaved hides a room's reveals while the store cannot be written. It
// works on a copy of the room as it was last stored, which is dropped when the
// store is back: the stored room then hides them again, which does no harm.
func (ls *lanes) hideUnsaved(l *lane) (next time.Time) {
	err := safely(func() (err error) {
		if l.unsaved == nil {
			if l.unsaved, err = match.Decode(storage.Room{State: l.state}); err != nil {
				return err
			}
			for _, r := range l.reports {
				r.settle(l.unsaved)
			}
		}
		own := func(id match.ID, ticket msgsync.Ticket) bool {
			return slices.ContainsFunc(l.own, func(w writeID) bool { return w.table == id && w.ticket == ticket })
		}
		var calls []match.Call
		calls, next, err = l.unsaved.HideOnly(ls.bot.options.Now(), ls.stopped, own)
		for _, call := range calls {
			l.diverged = true
			ls.enqueue(l, delivery{Call: call, unsaved: l.unsaved})
		}
		return err
	})
	if err != nil {
		ls.bot.logFailure(err)
	}
	return next
}

func (r report) settle(room *match.Room) {
	if t := room.Table(r.table); t != nil {
		t.Settle(r.Report)
	}
}
