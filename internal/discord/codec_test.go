package discord

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
)

// pressPayload is a press on testBoard, in the shape that Discord documents.
func pressPayload(t testing.TB) []byte {
	payload, err := os.ReadFile("testdata/press.json")
	must(t, err)
	return payload
}

// discordgo's own decoder is the second opinion on ours.
func TestAPressDecodesAsDiscordgoReadsIt(t *testing.T) {
	var want discordgo.Interaction
	must(t, json.Unmarshal(pressPayload(t), &want))
	in, err := decodeInteraction(pressPayload(t), time.Time{})
	must(t, err)
	diff := cmp.Diff(
		[]string{want.ID, want.Token, want.GuildID, want.ChannelID, want.Member.User.ID, want.Message.ID, want.MessageComponentData().CustomID},
		[]string{in.ID.String(), string(in.Token), in.Guild.String(), in.Channel.String(), in.User.ID.String(), in.Message.String(), in.CustomID},
	)
	if diff != "" || int64(in.Permissions) != want.Member.Permissions {
		t.Errorf("permissions %d, want %d; %s", in.Permissions, want.Member.Permissions, diff)
	}
	if in.ParentChannel != 0 {
		t.Error("the channel's category was taken for a thread's parent")
	}
}

func TestPermissions(t *testing.T) {
	const both = ManageGuild | ManageMessages
	for held, want := range map[Permissions]bool{0: false, ManageGuild: false, both: true, Administrator: true} {
		if got := held.Has(both); got != want {
			t.Errorf("%b has both: %v, want %v", held, got, want)
		}
	}
}

func FuzzDecodeInteraction(f *testing.F) {
	f.Add(pressPayload(f))
	f.Add([]byte(`{"type":2,"id":"1","token":"t","user":{"id":"2","username":"u"},"data":{"name":"a","options":[{"type":2,"name":"b",` +
		`"options":[{"type":1,"name":"c","options":[{"type":6,"name":"d","value":"2"},{"type":4,"name":"e","value":3,"focused":true}]}]}],` +
		`"resolved":{"users":{"2":{"id":"2"}}}}}`))
	f.Add([]byte(`{"type":3,"id":1,"token":"t","data":{"values":"x"},"message":{"components":{"components":null}},"member":[]}`))
	f.Add([]byte(`[{"type":1}`))
	f.Fuzz(func(t *testing.T, payload []byte) {
		in, err := decodeInteraction(payload, time.Time{})
		if err != nil {
			return
		}
		if in.Kind != kindPing && (in.ID == 0 || in.Token == "") {
			t.Errorf("an interaction that cannot be answered: %+v", *in)
		}
		if _, given := in.Options[in.Focused]; in.Focused != "" && !given {
			t.Errorf("option %q is focused but not given", in.Focused)
		}
	})
}

// Whatever the text, it must come back from a JSON parser as text, in its place.
func FuzzEncodeMessage(f *testing.F) {
	for _, text := range []string{"plain", `","flags":64,"x":"`, "\\\n\x00\u2028<@1>🍎", "\xff\xc3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = "x" + text
		m := Message{Content: text, Rows: []Row{
			{Buttons: []Button{{ID: text, Label: text, Emoji: text, Style: StyleSuccess, Disabled: true}, {ID: "b", Label: "b"}}},
			{Select: &Select{ID: text, Placeholder: text, Options: []SelectOption{{Label: text, Value: text}}}},
		}}
		var got, want any
		must(t, json.Unmarshal(m.encode(true).data, &got))
		quoted, err := json.Marshal(text)
		must(t, err)
		must(t, json.Unmarshal([]byte(strings.ReplaceAll(`{"content":$,"attachments":[],"allowed_mentions":{"parse":[]},"components":[
			{"type":1,"components":[{"type":2,"style":3,"custom_id":$,"label":$,"emoji":{"name":$},"disabled":true},
				{"type":2,"style":2,"custom_id":"b","label":"b"}]},
			{"type":1,"components":[{"type":3,"custom_id":$,"placeholder":$,
				"options":[{"label":$,"value":$}]}]}]}`, "$", string(quoted))), &want))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
}
