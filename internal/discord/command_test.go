package discord

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
)

func TestSwitchingScopeNeverLeavesTwoCommands(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	other := f.discord.NewGuild(fakediscord.GuildOptions{})
	scopes := map[GuildID]*fakediscord.Guild{0: nil, GuildID(f.guild.ID): f.guild, GuildID(other.ID): other}
	holders := func() (ids []GuildID) {
		for id, guild := range scopes {
			if len(f.discord.Commands(guild)) > 0 {
				ids = append(ids, id)
			}
		}
		return ids
	}
	f.discord.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route == fakediscord.PutCommands && string(call.Body) != "[]" && len(holders()) > 0 {
			t.Errorf("new commands were put while %v had the old", holders())
		}
		return fakediscord.Fault{}
	})
	var previous GuildID
	for _, guild := range []GuildID{GuildID(f.guild.ID), GuildID(other.ID), 0} {
		must(t, f.client.SyncCommands(t.Context(), testCommands(), guild, previous))
		registered, err := f.client.Commands(t.Context(), guild)
		must(t, err)
		if !slices.Equal(holders(), []GuildID{guild}) || !CommandsMatch(registered, testCommands()) {
			t.Errorf("from %d to %d: %v hold commands: %+v", previous, guild, holders(), registered)
		}
		previous = guild
	}
}

func TestAServerThatLacksTheBot(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	const stranger = 12345
	err := f.client.SyncCommands(t.Context(), testCommands(), stranger, 0)
	if !errors.Is(err, ErrForbidden) || !strings.Contains(err.Error(), "client_id="+f.discord.AppID.String()) {
		t.Errorf("want an invitation, got %v", err)
	}
	must(t, f.client.SyncCommands(t.Context(), testCommands(), 0, stranger))
}

func TestCommandsFallBackWhenUserInstallIsOff(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.discord.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if bytes.Contains(call.Body, []byte(`"integration_types":[0,1]`)) {
			return fakediscord.Fault{Status: 400, Code: 50035}
		}
		return fakediscord.Fault{}
	})
	commands := testCommands()
	must(t, f.client.SyncCommands(t.Context(), commands, 0, 0))
	got := f.discord.Commands(nil)[0]
	if !slices.Equal(got.IntegrationTypes, []int{0}) || !slices.Equal(got.Contexts, []int{0, 1}) || !f.seen.logged("User Install") {
		t.Errorf("registered %+v", got)
	}
	if !slices.Equal(commands[0].Contexts, testCommands()[0].Contexts) {
		t.Error("the caller's commands were changed")
	}
}

func TestCommandsMatchNoticesEachDifference(t *testing.T) {
	for name, c := range map[string]struct {
		edit  func([]Command)
		match bool
	}{
		"order":       {slices.Reverse[[]Command], true},
		"scope":       {func(c []Command) { c[0].dropUserInstall() }, true},
		"translation": {func(c []Command) { c[0].DescriptionLocalizations = nil }, false},
		"permission":  {func(c []Command) { c[1].DefaultMemberPermissions = 0 }, false},
		"choice":      {func(c []Command) { c[0].Options[0].Options[0].Choices[0].Value = "4x4" }, false},
	} {
		registered := testCommands()
		c.edit(registered)
		if got := CommandsMatch(registered, testCommands()); got != c.match {
			t.Errorf("with another %s: %t", name, got)
		}
	}
}

func TestAnotherProgramsCommandsCanBeListed(t *testing.T) {
	client, _ := clientOf(t, scripted{200, `[{"name":"roll","default_member_permissions":null,
		"options":[{"type":4,"name":"sides","choices":[{"name":"six","value":6}]}]}]`}.ServeHTTP)
	if commands, err := client.Commands(t.Context(), 0); err != nil || len(commands) != 1 || commands[0].Name != "roll" {
		t.Errorf("got %+v, %v", commands, err)
	}
}

func TestAnEntryPointCommandIsKeptAndIgnored(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{Activities: true})
	for guild, want := range map[GuildID][]Command{0: testCommands(), GuildID(f.guild.ID): nil} {
		must(t, f.client.SyncCommands(t.Context(), testCommands(), guild, 0))
		global, err := f.client.Commands(t.Context(), 0)
		must(t, err)
		kept := slices.ContainsFunc(f.discord.Commands(nil), func(c fakediscord.Command) bool { return c.Name == "launch" && c.Handler == 2 })
		if !kept || !CommandsMatch(global, want) {
			t.Errorf("for guild %d: kept %t, listed %+v", guild, kept, global)
		}
	}
}

func TestCommandsThatAServerLostAreNoticed(t *testing.T) {
	t.Parallel()
	for _, invitedAgain := range []bool{false, true} {
		f := newFixture(t, fakediscord.Options{})
		f.client.commandCheck = time.Millisecond
		must(t, f.client.SyncCommands(t.Context(), testCommands(), GuildID(f.guild.ID), 0))
		var looks atomic.Int64
		f.discord.Intercept(func(fakediscord.Call) (fault fakediscord.Fault) {
			switch looks.Add(1) {
			case 2:
				fault.Status = 502
			case 4:
				f.guild.SetInstalled(false)
				f.guild.SetInstalled(invitedAgain)
			}
			return fault
		})
		must(t, f.client.AwaitMissingCommands(t.Context(), GuildID(f.guild.ID)))
		if looks.Load() != 4 {
			t.Errorf("it returned at look %d, and the bot was removed at the fourth", looks.Load())
		}
	}
}
