package fakediscord_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func TestOneAnswerOnly(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	i := r.player.Type(r.channel, "/game start")
	r.want(10015, "GET", r.original(i), "")
	response := r.want(0, "POST", callback(i)+"?with_response=true", `{"type":4,"data":{"content":"first"}}`)
	r.want(40060, "POST", callback(i), `{"type":4,"data":{"content":"second"}}`)

	answer := fakediscordtest.Answer(t, i)
	check(t, "the response names the message", strings.Contains(response, answer.ID.String()), true)
	check(t, "messages", len(r.channel.Messages(nil)), 1)
	check(t, "second answers", r.Stats().AnsweredTwice, 1)
}

func TestLateAnswerFails(t *testing.T) {
	r := newRig(t, fakediscord.Options{Deadline: 10 * time.Millisecond})
	i := r.player.Type(r.channel, "/game start")
	if _, err := i.Wait(t.Context()); !errors.Is(err, fakediscord.ErrFailed) {
		t.Fatalf("got %v, want ErrFailed", err)
	}
	r.want(10062, "POST", callback(i), `{"type":4,"data":{"content":"late"}}`)
	check(t, "failed", r.Stats().Failed, 1)
	check(t, "messages", len(r.channel.History()), 0)
}

func TestDeferringFixesWhoSeesTheReply(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	i := r.player.Type(r.channel, "/game start")
	r.want(0, "POST", callback(i), `{"type":5}`)
	check(t, "thinking", r.channel.Messages(nil)[0].Thinking && unanswered(i.Wait), true)

	r.want(0, "POST", r.webhook(i), `{"content":"secret","flags":64}`)
	answer := fakediscordtest.Answer(t, i)
	check(t, "deferred and public", answer.Deferred && !answer.Ephemeral && !answer.Thinking, true)
	check(t, "messages", len(r.channel.History()), 1)
}

func TestOriginalIsThePressedMessageAfterAnUpdate(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	_, board := r.post(r.channel, `{"content":"one","components":`+button+`}`)

	press := r.player.Press(board, "Go")
	r.want(0, "POST", callback(press), `{"type":6}`)
	check(t, "silent", fakediscordtest.Answer(t, press).Silent && unanswered(press.WaitVisible), true)
	r.want(0, "PATCH", r.original(press), `{"content":"two","components":null}`)
	edited := fakediscordtest.Visible(t, press)
	check(t, "edited message", edited.ID, board.ID)
	check(t, "rows after null", len(edited.Rows), 1)
	check(t, "earlier version", edited.Earlier[0].Content, "one")

	refused := r.player.Press(board, "Go")
	r.want(0, "POST", callback(refused), `{"type":4,"data":{"content":"no","flags":64}}`)
	r.want(0, "DELETE", r.original(refused), "")
	check(t, "messages after deleting the reply", len(r.channel.Messages(r.player)), 1)

	r.want(0, "DELETE", r.original(press), "")
	check(t, "the board is deleted", r.channel.History()[0].Deleted.IsZero(), false)
	r.want(10008, "POST", callback(r.player.Press(board, "Go")), `{"type":7,"data":{"content":"three"}}`)
}

func TestWhoMayChangeAMessage(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	first, public := r.post(r.channel, `{"content":"public"}`)
	second, private := r.post(r.channel, `{"content":"private","flags":64}`)
	check(t, "the owner sees", len(r.channel.Messages(r.player)), 2)
	check(t, "another sees", len(r.channel.Messages(r.NewUser(fakediscord.Profile{}))), 1)
	r.want(10008, "DELETE", r.webhook(second)+"/messages/"+public.ID.String(), "")

	r.ExpireTokens()
	r.want(50027, "DELETE", r.original(first), "")
	inChannel := "/channels/" + r.channel.ID.String() + "/messages/"
	r.want(50001, "DELETE", inChannel+public.ID.String(), "")
	r.channel.SetBotAccess(true)
	r.want(10008, "DELETE", inChannel+private.ID.String(), "")
	r.want(0, "DELETE", inChannel+public.ID.String(), "")
}

func TestArchivedThreadRefusesEditsButNotDeletions(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	thread := r.channel.NewThread("side")
	i, _ := r.post(thread, `{"content":"one"}`)
	thread.SetArchived(true)
	r.want(50083, "PATCH", r.original(i), `{"content":"two"}`)
	r.want(0, "DELETE", r.original(i), "")
}

func TestFollowUpsAreCappedForUserInstalls(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	for in, sixth := range map[*fakediscord.Channel]int{r.NewGroupDM(): 40094, r.channel: 0} {
		i, _ := r.post(in, `{"content":"first"}`)
		for range 5 {
			r.want(0, "POST", r.webhook(i), `{"content":"more"}`)
		}
		r.want(sixth, "POST", r.webhook(i), `{"content":"more"}`)
	}
}

func TestFiles(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	i := r.player.Type(r.channel, "/game start")
	if err := r.bot.InteractionRespond(r.event(), &discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{
		Files: []*discordgo.File{{Name: "data.json", Reader: strings.NewReader("{}")}},
	}}); err != nil {
		t.Fatal(err)
	}
	file := fakediscordtest.Answer(t, i).Files[0]
	check(t, "file", file.Name+string(file.Data), "data.json{}")
}

func TestKeepBoundsWhatAChannelRemembers(t *testing.T) {
	r := newRig(t, fakediscord.Options{Keep: 3})
	oldest, _ := r.post(r.channel, `{"content":"old"}`)
	for range 5 {
		newest, _ := r.post(r.channel, `{"content":"new"}`)
		r.want(0, "PATCH", r.original(newest), `{"content":"newer"}`)
	}
	check(t, "messages", len(r.channel.History()), 3)
	check(t, "versions", len(r.channel.History()[2].Earlier), 0)
	r.want(50027, "GET", r.original(oldest), "")
}
