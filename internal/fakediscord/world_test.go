package fakediscord_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func TestTimeComesFromOutside(t *testing.T) {
	start := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	var passed atomic.Int64
	r := newRig(t, fakediscord.Options{Now: func() time.Time { return start.Add(time.Duration(passed.Load())) }})
	first, m := r.post(r.channel, `{"content":"a"}`)
	check(t, "the id's time", first.ID.Time().UTC(), start)
	check(t, "the message's time", m.Created, start)

	r.Glance()
	second, _ := r.post(r.channel, `{"content":"b"}`)
	check(t, "time between ids", second.ID.Time().Sub(first.ID.Time()), 600*time.Millisecond)

	passed.Store(int64(16 * time.Minute))
	r.want(50027, "PATCH", r.original(first), `{"content":"late"}`)
}

func TestAPressCarriesItsMessagesFlagsAndOrigin(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	_, m := r.post(r.channel, `{"flags":4160,"components":`+button+`}`)
	check(t, "silent", m.Silent, true)
	r.event()
	r.player.Press(m, "Go")
	check(t, "flags", r.event().Message.Flags, discordgo.MessageFlagsEphemeral|discordgo.MessageFlagsSuppressNotifications)
}

func TestAnAppOnAMembersAccountNeedsPermissionToBeSeen(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	for permissions, private := range map[fakediscord.Permissions]bool{0: true, fakediscord.UseExternalApps: false} {
		r.player.SetProfile(fakediscord.Profile{Name: "Guest", OwnInstall: true, Permissions: permissions})
		_, m := r.post(r.channel, `{"content":"a"}`)
		check(t, "private", m.Ephemeral, private)
	}
}

func TestARefusedCallbackLeavesTheInteractionOpen(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.Intercept(func(fakediscord.Call) fakediscord.Fault {
		return fakediscord.Fault{Status: http.StatusBadRequest, Code: 200000}
	})
	i := r.player.Type(r.channel, "/game start")
	r.want(200000, "POST", callback(i), `{"type":4,"data":{"content":"blocked"}}`)
	r.Intercept(nil)
	r.want(0, "POST", callback(i), `{"type":4,"data":{"content":"plain"}}`)
	check(t, "content", fakediscordtest.Answer(t, i).Content, "plain")
}
