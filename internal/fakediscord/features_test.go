package fakediscord_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func TestAFormIsOpenedOnceAndHeldToItsLimits(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	form := func(title string) string {
		return `{"type":9,"data":{"custom_id":"f","title":"` + title + `","components":[
		 {"type":18,"label":"Pairs","component":{"type":4,"custom_id":"text","style":2,"max_length":5}}]}}`
	}
	i := r.player.Type(r.channel, "/game start")
	r.want(50035, "POST", callback(i), form(strings.Repeat("x", 46)))
	r.want(0, "POST", callback(i), form("Deck"))
	opened := fakediscordtest.Answer(t, i).Form
	for _, text := range []string{"", "too long"} {
		check(t, "sent "+text, r.player.Submit(opened, text).ID != 0, false)
	}
	submitted := r.player.Submit(opened, "a = b")
	r.want(50035, "POST", callback(submitted), form("Again"))
	r.want(50035, "POST", callback(submitted), `{"type":6}`)
	r.want(0, "POST", callback(submitted), `{"type":4,"data":{"content":"saved"}}`)
}

func TestAnAttachedFileIsServedAtItsURL(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	id := r.Upload("my deck.csv", []byte("a,b"))
	r.player.Type(r.channel, "/game start deck:my deck.csv prize:@everyone")
	resolved := r.event().ApplicationCommandData().Resolved
	check(t, "the role", resolved.Roles[r.channel.Guild.ID.String()].Name, "@everyone")
	req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, resolved.Attachments[id].URL, nil)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	data, _ := io.ReadAll(res.Body)
	check(t, "the file", string(data), "a,b")
}

func TestRolesObeyPermissionsAndHierarchy(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	g := r.channel.Guild
	give := func(code int, role *fakediscord.Role) {
		t.Helper()
		r.want(code, "PUT", "/guilds/"+g.ID.String()+"/members/"+r.player.ID.String()+"/roles/"+role.ID.String(), "")
		check(t, "held", r.player.HasRole(role), code == 0)
	}
	low := g.NewRole(fakediscord.RoleOptions{Position: 1})
	give(50013, low)
	g.BotRole.Edit(func(o *fakediscord.RoleOptions) { o.Permissions = fakediscord.ManageRoles })
	give(0, low)
	give(50013, g.NewRole(fakediscord.RoleOptions{Position: 11}))
	give(50013, g.NewRole(fakediscord.RoleOptions{Position: 1, Managed: true}))
	low.Delete()
	give(10011, low)
	r.player.Leave(g)
	give(10007, g.NewRole(fakediscord.RoleOptions{Position: 1}))
}

func TestAPostNeedsPermissionsAndANonceLapses(t *testing.T) {
	var passed atomic.Int64
	r := newRig(t, fakediscord.Options{Now: func() time.Time { return time.Now().Add(time.Duration(passed.Load())) }})
	post := func(code, standing int) {
		t.Helper()
		r.want(code, "POST", "/channels/"+r.channel.ID.String()+"/messages", `{"content":"recap","nonce":"n","enforce_nonce":true}`)
		check(t, "messages", len(r.channel.Messages(nil)), standing)
	}
	post(50001, 0)
	r.channel.SetBotPermissions(fakediscord.ViewChannel)
	post(50013, 0)
	r.channel.SetBotAccess(true)
	post(0, 1)
	post(0, 1)
	passed.Store(int64(time.Hour))
	post(0, 2)
	r.channel.Remove()
	post(10003, 2)
}

func TestADeletedEmojiRefusesItsMessage(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	emoji := r.channel.Guild.NewEmoji("cat")
	message := `{"components":[{"type":1,"components":[{"type":2,"style":1,"custom_id":"c","emoji":{"name":"cat","id":"` + emoji.ID.String() + `"}}]}]}`
	i, _ := r.post(r.channel, message)
	r.channel.Guild.DeleteEmoji(emoji)
	r.want(50035, "PATCH", r.original(i), message)
	check(t, "violations", len(r.Violations()), 0)
}

func TestCallsPastTheGlobalRateAreRefused(t *testing.T) {
	r := newRig(t, fakediscord.Options{GlobalRate: 2})
	var err error
	for n := 0; n < 1000 && err == nil; n++ {
		_, err = r.call("GET", "/users/@me", "")
	}
	check(t, "calls over the rate", r.Stats().OverRate, 1)
}

func TestAChannelTakesOnlySoManyEditsAndFollowUps(t *testing.T) {
	var passed atomic.Int64
	start := time.Now()
	r := newRig(t, fakediscord.Options{ChannelEdits: 3, Now: func() time.Time { return start.Add(time.Duration(passed.Load())) }})
	const text = `{"content":"x"}`
	r.channel.SetBotAccess(true)
	messages := "/channels/" + r.channel.ID.String() + "/messages"
	private, _ := r.post(r.channel, `{"content":"x","flags":64}`)
	_, public := r.post(r.channel, text)
	r.want(0, "PATCH", r.original(private), text)
	passed.Store(int64(20 * time.Second))
	r.want(0, "PATCH", messages+"/"+public.ID.String(), text)
	r.want(0, "POST", r.webhook(private), text)

	req, _ := http.NewRequestWithContext(t.Context(), http.MethodPatch, r.URL+"/api/v10"+r.original(private), strings.NewReader(text))
	req.Header.Set("Content-Type", "application/json")
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	body, _ := io.ReadAll(res.Body)
	check(t, "the status", res.StatusCode, http.StatusTooManyRequests)
	check(t, "the scope", res.Header.Get("X-RateLimit-Scope"), "shared")
	check(t, string(body)+" says when to retry", strings.Contains(string(body), `"retry_after":40,"global":false`), true)

	r.post(r.channel, text)
	r.want(0, "POST", messages, text)
	r.want(0, "DELETE", messages+"/"+public.ID.String(), "")
	elsewhere, _ := r.post(r.channel.Guild.NewChannel("other"), text)
	r.want(0, "PATCH", r.original(elsewhere), text)
	passed.Store(int64(time.Minute))
	r.want(0, "PATCH", r.original(private), text)
	check(t, "refused", r.Stats().OverChannelEdits, 1)
}

func TestOnlyANewMessagePingsARoleAndOnlyIfItMay(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	open, closed := r.channel.Guild.NewRole(fakediscord.RoleOptions{Mentionable: true}), r.channel.Guild.NewRole(fakediscord.RoleOptions{})
	message := func(allowed *fakediscord.Role) string {
		return `{"content":"` + open.Mention() + closed.Mention() + `","allowed_mentions":{"roles":["` + allowed.ID.String() + `"]}}`
	}
	pings := func(allowed *fakediscord.Role, want ...fakediscord.ID) {
		t.Helper()
		r.want(0, "POST", "/channels/"+r.channel.ID.String()+"/messages", message(allowed))
		all := r.channel.History()
		check(t, "the pings", fmt.Sprint(all[len(all)-1].RolePings), fmt.Sprint(want))
	}
	r.channel.SetBotAccess(true)
	i, _ := r.post(r.channel, `{"content":"x"}`)
	r.want(0, "PATCH", r.original(i), message(open))
	check(t, "pings by an edit", len(r.channel.History()[0].RolePings), 0)
	pings(open, open.ID)
	pings(closed)
	r.channel.SetBotPermissions(fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.MentionEveryone)
	pings(closed, closed.ID)
	check(t, "violations", len(r.Violations()), 0)
}

func TestOptionsTellWhatTheCallerMayDo(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	role, news := r.channel.Guild.NewRole(fakediscord.RoleOptions{Name: "racers", Mentionable: true}), r.channel.Guild.NewChannel("news")
	news.SetMemberPermissions(r.player, fakediscord.MentionEveryone, fakediscord.SendMessages)
	r.Tamper(func(payload []byte) []byte { // discordgo drops a channel's permissions
		var sent struct {
			Data struct {
				Resolved struct {
					Channels map[string]struct{ Permissions fakediscord.Permissions }
				}
			}
		}
		check(t, "the error", json.Unmarshal(payload, &sent), nil)
		may := sent.Data.Resolved.Channels[news.ID.String()].Permissions
		check(t, "permissions", may&(fakediscord.MentionEveryone|fakediscord.SendMessages), fakediscord.MentionEveryone)
		return payload
	})
	r.player.Type(r.channel, "/game start where:#news prize:@racers level:3")
	data := r.event().ApplicationCommandData()
	check(t, "mentionable", data.Resolved.Roles[role.ID.String()].Mentionable, true)
	check(t, "the level", data.Options[0].Options[2].IntValue(), 3)
}

func TestTheBotsOwnPostCanBeEditedAndPressed(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.channel.SetBotAccess(true)
	messages := "/channels/" + r.channel.ID.String() + "/messages"
	r.want(0, "POST", messages, `{"content":"soon"}`)
	r.want(0, "PATCH", messages+"/"+r.channel.History()[0].ID.String(), `{"components":`+button+`}`)
	press := r.player.Press(r.channel.History()[0], "Go")
	check(t, "the pressed message", r.event().Message.Content, "soon")
	r.want(0, "POST", callback(press), `{"type":7,"data":{"content":"now"}}`)
	r.want(0, "PATCH", r.original(press), `{"content":"over"}`)
	check(t, "the post", r.channel.History()[0].Content, "over")
}
