package discord

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func TestACommandArrivesWithItsOptions(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		thread := f.channel.NewThread("rematch")
		f.member.SetProfile(fakediscord.Profile{Name: "Player", Nick: `"Ace" é`, Locale: "de", Permissions: fakediscord.ManageMessages})
		rival := f.discord.NewUser(fakediscord.Profile{Name: "Rival", Bot: true})
		sent := f.member.Command(thread, "memory start", fakediscord.Args{
			"size": "2x2", "opponent": rival.Mention(), "where": f.channel.Mention(), "solo": "true", "rounds": "3",
		})
		got, _, _ := f.answer(sent, Response{Kind: Reply, Message: Message{Content: "Dealt."}})

		want := &Interaction{
			ID: InteractionID(sent.ID), Token: Token(sent.Token), Kind: KindCommand,
			Guild: GuildID(f.guild.ID), Channel: ChannelID(thread.ID), ParentChannel: ChannelID(f.channel.ID),
			User: User{ID: UserID(f.member.ID), Name: `"Ace" é`}, Locale: "de", GuildLocale: "en-US",
			Command: "memory start", AppPermissions: AttachFiles,
			Options: map[string]string{
				"size": "2x2", "opponent": rival.ID.String(), "where": f.channel.ID.String(), "solo": "true", "rounds": "3",
			},
			Users:    map[string]User{"opponent": {ID: UserID(rival.ID), Name: "Rival", Bot: true}},
			Channels: map[string]Channel{"where": {ID: ChannelID(f.channel.ID), Name: "general", AppPermissions: new(AttachFiles)}},
		}
		if diff := cmp.Diff(want, got.Interaction, cmpopts.IgnoreFields(Interaction{}, "Received", "Permissions"), cmpopts.IgnoreFields(Channel{}, "Permissions")); diff != "" {
			t.Error(diff)
		}
		if !got.Permissions.Has(ManageMessages) || got.Permissions.Has(ManageGuild) || got.Channels["where"].Permissions != got.Permissions {
			t.Errorf("permissions %b", got.Permissions)
		}
	})
}

func TestAPressInADMUpdatesItsMessage(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		f.channel = f.discord.NewDM()
		_, board := f.deal()
		press, receipt, answer := f.answer(f.member.Press(board, "2,3"), Response{Kind: Update, Message: Message{Content: "Over."}})

		if press.Guild != 0 || press.User.Name != "Player" || press.CustomID != "1:card:2,3" || press.MessageUser != press.User.ID {
			t.Errorf("got %+v", *press.Interaction)
		}
		if receipt.Message != MessageID(board.ID) || answer.Content != "Over." || len(answer.Rows) != 0 {
			t.Errorf("receipt %+v for %q with %d rows", receipt, answer.Content, len(answer.Rows))
		}
	})
}

func TestASelectGivesItsValue(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		menu := &Select{ID: "menu", Placeholder: "Card", Options: []SelectOption{{Label: "A", Value: "a"}, {Label: "B", Value: "b"}}}
		_, _, shown := f.answer(f.start(), Response{Kind: Reply, Message: Message{Content: "Choose.", Rows: []Row{{Select: menu}}}})
		chosen, _, answer := f.answer(f.member.Select(shown.Message, "menu", "b"), Response{Kind: DeferUpdate})
		if !slices.Equal(chosen.Values, []string{"b"}) || !answer.Silent {
			t.Errorf("values %q, silent %t", chosen.Values, answer.Silent)
		}
	})
}

func TestAutocompleteOffersAtMost25(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		for offered, want := range map[int]int{0: 0, 30: 25} {
			choices := slices.Repeat([]Choice{{Name: "2,3", Value: "2,3"}}, offered)
			in, _, answer := f.answer(f.member.Autocomplete(f.channel, "/memory pick card:2"), Response{Kind: Choices, Choices: choices})
			if in.Kind != KindAutocomplete || in.Focused != "card" || in.Options["card"] != "2" || len(answer.Choices) != want {
				t.Errorf("%+v got %d choices, want %d", *in.Interaction, len(answer.Choices), want)
			}
		}
	})
}

func TestTheIDOfAReplyCostsNoSecondCall(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		_, receipt, answer := f.answer(f.start(), Response{Kind: Reply, Message: testBoard(), NeedID: true})
		if want := (Receipt{Message: MessageID(answer.ID), Confirmed: true}); receipt != want || f.discord.Stats().Calls[fakediscord.GetByToken] != 0 {
			t.Errorf("got %+v, want %+v, after %v", receipt, want, f.discord.Stats().Calls)
		}
	})
}

func TestFilesGoWithAPrivateReply(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		files := []File{{Name: "my data.json", Data: []byte("{}\r\n--")}, {Name: "plot.png", Description: "A plot", Data: []byte("dots")}}
		want := []fakediscord.File{{Name: files[0].Name, Data: files[0].Data}, {Name: files[1].Name, Description: "A plot", Data: files[1].Data}}
		_, receipt, answer := f.answer(f.start(), Response{Kind: Reply, Message: Message{Content: "Yours.", Private: true, Files: files}})
		if diff := cmp.Diff(want, answer.Files, cmpopts.IgnoreFields(fakediscord.File{}, "ID")); diff != "" || !answer.Ephemeral || !receipt.Confirmed {
			t.Errorf("private %t, %+v, files %s", answer.Ephemeral, receipt, diff)
		}
	})
}

func TestOnlyTheChosenUserIsPinged(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		rival := f.discord.NewUser(fakediscord.Profile{Name: "Rival"})
		m := Message{Content: "@everyone " + f.member.Mention() + " challenges " + rival.Mention(), Ping: UserID(rival.ID)}
		if _, _, answer := f.answer(f.start(), Response{Kind: Reply, Message: m}); !slices.Equal(answer.Pings, []fakediscord.ID{rival.ID}) {
			t.Errorf("pinged %v, want %v", answer.Pings, rival.ID)
		}
	})
}

func TestADeferredReplyIsFilledInAndDeleted(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		ctx, sent := t.Context(), f.start()
		in := f.next()
		if _, err := f.client.Original(ctx, in.Token); !errors.Is(err, ErrUnknownWebhook) {
			t.Errorf("before the answer: %v", err)
		}
		receipt, err := in.respond(ctx, Response{Kind: DeferReply, Message: Message{Private: true}, NeedID: true})
		must(t, err)
		if found, err := f.client.Original(ctx, in.Token); found != (Posted{ID: receipt.Message, Private: true}) {
			t.Errorf("the placeholder is %+v: %v", found, err)
		}
		id, err := f.client.EditOriginal(ctx, in.Token, Message{Content: "Done.", Private: true})
		must(t, err)
		if answer := fakediscordtest.Answer(t, sent); id != MessageID(answer.ID) || id != receipt.Message || !answer.Ephemeral || answer.Content != "Done." {
			t.Errorf("edited %d after %+v into %+v", id, receipt, answer)
		}
		id, err = f.client.FollowUp(ctx, in.Token, Message{Content: "More.", Private: true})
		must(t, err)
		if more, _ := f.channel.Message(fakediscord.ID(id)); more.Content != "More." || !more.Ephemeral {
			t.Errorf("followed up with %+v", more)
		}
		must(t, f.client.DeleteReply(ctx, in.Token, id))
		if err := f.client.DeleteReply(ctx, in.Token, id); !errors.Is(err, ErrUnknownMessage) {
			t.Errorf("second delete of the follow-up: %v", err)
		}
		if found, err := f.client.Original(ctx, in.Token); found.Text != "Done." {
			t.Errorf("the reply is %+v: %v", found, err)
		}
		must(t, f.client.DeleteOriginal(ctx, in.Token))
		if err := f.client.DeleteOriginal(ctx, in.Token); !errors.Is(err, ErrUnknownMessage) {
			t.Errorf("second delete: %v", err)
		}
	})
}

func TestUnknownComponentsAndFieldsAreHarmless(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		_, board := f.deal()
		f.discord.Tamper(func(payload []byte) []byte {
			return bytes.Replace(payload, []byte(`"components":[`), []byte(`"new":[{"id":null}],"components":[{"type":17,"components":7},`), 1)
		})
		press, _, _ := f.answer(f.member.Press(board, "Quit"), Response{Kind: DeferUpdate})
		if press.Message != MessageID(board.ID) || press.CustomID == "" {
			t.Errorf("got %+v", *press.Interaction)
		}
	})
}

func TestAnOldMessageIsReachedThroughItsChannel(t *testing.T) {
	t.Parallel()
	ctx, f := t.Context(), newFixture(t, fakediscord.Options{})
	f.connectGateway()
	f.channel = f.channel.NewThread("game")
	in, board := f.deal()
	edit := func() error {
		return f.client.EditMessage(ctx, in.Channel, MessageID(board.ID), Message{Content: "Hidden."})
	}

	f.discord.ExpireTokens()
	if err := f.client.DeleteOriginal(ctx, in.Token); !errors.Is(err, ErrTokenExpired) || errors.Is(err, ErrTokenRejected) {
		t.Errorf("with an expired token: %v", err)
	}
	if err := edit(); !errors.Is(err, ErrForbidden) {
		t.Errorf("without access: %v", err)
	}
	f.channel.SetBotAccess(true)
	must(t, edit())
	if now, _ := f.channel.Message(board.ID); now.Content != "Hidden." {
		t.Errorf("the message shows %q", now.Content)
	}
	f.channel.SetArchived(true)
	if err := edit(); !errors.Is(err, ErrThreadClosed) {
		t.Errorf("in an archived thread: %v", err)
	}
	must(t, f.client.DeleteMessage(ctx, in.Channel, MessageID(board.ID)))
	if _, stands := f.channel.Message(board.ID); stands {
		t.Error("the message still stands")
	}
}
