package discord

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
)

func TestAFormComesBackWithItsText(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		form := Form{ID: "deck", Title: "New deck", Label: "Pairs", Description: "One to a line", Placeholder: "a = b", Text: "# Week 1\nHund = dgo"}
		_, _, opened := f.answer(f.start(), Response{Kind: OpenForm, Form: form})
		if box := opened.Form.Fields[0]; !box.Paragraph || box.MaxLength != 4000 || box.Label != form.Label || box.Value != form.Text {
			t.Errorf("the box is %+v", box)
		}
		const typed = "Hund = dog\n\"Katze\" = cat"
		in, _, _ := f.answer(f.member.Submit(opened.Form, typed), Response{Kind: Reply, Message: Message{Content: "Saved"}})
		if in.Kind != KindForm || in.CustomID != "deck" || !slices.Equal(in.Values, []string{typed}) {
			t.Errorf("got %+v", *in.Interaction)
		}
	})
}

func TestOptionsBringTheirFilesRolesAndPermissions(t *testing.T) {
	overBothTransports(t, func(t *testing.T, f *fixture) {
		role := f.guild.NewRole(fakediscord.RoleOptions{Name: "Staff", Position: 3, Permissions: fakediscord.ManageServer, Managed: true, Mentionable: true})
		f.member.SetRole(role, true)
		news := f.guild.NewChannel("news")
		news.SetBotPermissions(fakediscord.ViewChannel)
		news.SetMemberPermissions(f.member, fakediscord.MentionEveryone, 0)
		f.discord.Upload("my words.csv", []byte("a,b"))
		f.member.Type(f.channel, "/memory-admin deck add file:my words.csv role:@Staff channel:#news")
		in := f.next()
		want := Role{RoleID(role.ID), "Staff", 3, ManageGuild, true, true}
		if in.Command != "memory-admin deck add" || in.Roles["role"] != want || !slices.Equal(in.MemberRoles, []RoleID{want.ID}) ||
			in.AppPermissions != AttachFiles || !in.Channels["channel"].Permissions.Has(MentionEveryone) || *in.Channels["channel"].AppPermissions != ViewChannel {
			t.Errorf("got %+v", *in.Interaction)
		}
		if data, err := f.client.Download(t.Context(), in.Attachments["file"], 3); string(data) != "a,b" {
			t.Errorf("downloaded %q, %v", data, err)
		}
	})
}

func TestAnEditReplacesOrDropsTheFile(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.connectGateway()
	plot := func(alt string) Message {
		return Message{Content: "Usage", NoPreviews: true, Files: []File{{Name: "plot.png", Description: alt, Data: []byte(alt)}}}
	}
	in, _, answer := f.answer(f.start(), Response{Kind: Reply, Message: plot("first")})
	edit := func(m Message) fakediscord.Message {
		_, err := f.client.EditOriginal(t.Context(), in.Token, m)
		must(t, err)
		shown, _ := f.channel.Message(answer.ID)
		return shown
	}
	if shown := edit(plot("second")); len(shown.Files) != 1 || shown.Files[0].Description != "second" || !shown.NoPreviews {
		t.Errorf("after a new file: %+v", shown)
	}
	if shown := edit(Message{Content: "Gone"}); len(shown.Files) != 0 {
		t.Errorf("after no file: %+v", shown.Files)
	}
}

func TestAPostWhoseAnswerWasLostIsNotDoubled(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	post := func() (MessageID, error) {
		return f.client.Post(t.Context(), ChannelID(f.channel.ID), Message{Content: "Recap"}, "day-1")
	}
	f.channel.SetBotAccess(true)
	f.discord.Intercept(func(fakediscord.Call) fakediscord.Fault { return fakediscord.Fault{Status: 502, After: true} })
	if _, err := post(); err == nil || NoEffect(err) {
		t.Errorf("got %v", err)
	}
	f.discord.Intercept(nil)
	if id, err := post(); len(f.channel.History()) != 1 || id != MessageID(f.channel.History()[0].ID) {
		t.Errorf("got %d, %v, with %d messages", id, err, len(f.channel.History()))
	}
	f.channel.Remove()
	if _, err := post(); !errors.Is(err, ErrUnknownChannel) || !errors.Is(err, ErrForbidden) {
		t.Errorf("got %v", err)
	}
}

func TestARoleIsGivenAndTakenBack(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	ctx, guild, user := t.Context(), GuildID(f.guild.ID), UserID(f.member.ID)
	champion := f.guild.NewRole(fakediscord.RoleOptions{Position: 2})
	id := RoleID(champion.ID)
	want := func(err, want error, held bool) {
		t.Helper()
		if !errors.Is(err, want) || f.member.HasRole(champion) != held {
			t.Errorf("got %v, want %v; held: %t", err, want, !held)
		}
	}
	want(f.client.AddRole(ctx, guild, user, id), ErrForbidden, false)
	f.guild.Everyone.Edit(func(o *fakediscord.RoleOptions) { o.Permissions = fakediscord.ManageRoles })

	roles, err := f.client.Roles(ctx, guild)
	must(t, err)
	own, err := f.client.BotRoles(ctx, guild)
	must(t, err)
	permissions, highest := roles.Of(guild, own)
	if role, _ := roles.Find(id); permissions != ManageRoles || !highest.Above(role) || role.Above(highest) {
		t.Errorf("the bot has %b and %+v, against %+v", permissions, highest, role)
	}
	want(f.client.AddRole(ctx, guild, user, id), nil, true)
	want(f.client.RemoveRole(ctx, guild, user, id), nil, false)
	champion.Delete()
	want(f.client.AddRole(ctx, guild, user, id), ErrUnknownRole, false)
	f.member.Leave(f.guild)
	_, err = f.client.MemberRoles(ctx, guild, user)
	want(err, ErrUnknownMember, false)
}

func TestBackgroundWorkLeavesRoomForMoves(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	ctx, stop := context.WithCancel(Background(t.Context()))
	var work sync.WaitGroup
	defer work.Wait()
	defer stop()
	began := time.Now()
	for range 2000 { // 50 s of the global rate, which no other call would wait out
		work.Go(func() { _, _ = f.client.Roles(ctx, GuildID(f.guild.ID)) })
	}
	done := func() int { return f.discord.Stats().Calls[fakediscord.ListRoles] }
	must(t, f.discord.Until(t.Context(), func() bool { return done() >= 15 }))
	if calls, took := done(), time.Since(began); float64(calls) > 1+20*took.Seconds() {
		t.Errorf("%d background calls in %v", calls, took)
	}
	_, err := f.client.Application(t.Context())
	must(t, err)
}

func TestARegisteredCommandCanBeTapped(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	for command, want := range map[string]string{
		"memory pick": "</memory pick:" + f.discord.Commands(nil)[0].ID.String() + ">",
		"other":       "`/other`",
	} {
		if got := f.client.Mention(command); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
