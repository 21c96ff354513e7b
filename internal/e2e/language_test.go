package e2e

import (
	"testing"

	"memorybot/internal/i18n"
	"memorybot/internal/rig"
	"memorybot/internal/standin"
)

func catalogue(c club) *i18n.Catalogue {
	texts, err := i18n.Load()
	c.must(err)
	return texts
}

func TestPrivateRepliesFollowTheMemberAndPublicOnesTheServer(t *testing.T) {
	c := openClub(t, rig.Options{})
	texts := catalogue(c)
	german, japanese, russian := texts.For("de"), texts.For("ja"), texts.For("ru")
	here := c.NewGuild(standin.GuildOptions{Locale: "de"}).NewChannel("spiele")
	member := c.NewUser(standin.Profile{Name: "Aoi", Locale: "ja", Permissions: standin.ManageServer})

	c.says(c.ask(member, here, "/memory start"), german.PickACard())
	c.privately(member.Type(here, "/memory start"), japanese.Running())
	c.privately(member.Type(here, "/memory daily"), japanese.PressACard())
	c.says(c.ask(member, here, "/memory leaderboard"), german.LeaderboardEmpty())
	c.says(c.ask(member, c.NewDM(), "/memory start"), japanese.PickACard())

	c.privately(member.Type(here, "/memory-admin settings language:ru"), japanese.SettingsSaved())
	c.says(c.ask(member, here, "/memory board"), russian.PickACard())
	c.privately(member.Type(here, "/memory help"), japanese.Help())
	c.privately(member.Type(here, "/memory-admin settings language:auto"), japanese.SettingsSaved())
	c.says(c.ask(member, here, "/memory board"), german.PickACard())
}

func TestCommandsAreDescribedInEveryLanguageAndNamedInEnglish(t *testing.T) {
	c := openClub(t, rig.Options{})
	texts := catalogue(c)
	if n := len(texts.Locales()); n < 17 {
		t.Fatalf("only %d languages", n)
	}
	for _, usage := range c.admin().Usages(c.Channel()) {
		for _, option := range append(usage.Options, usage.Option) {
			if len(option.Names) > 0 || len(option.Descriptions) != len(texts.Locales())-1 {
				t.Errorf("/%s, %s: %d translated names and %d translated descriptions",
					usage.Path, option.Name, len(option.Names), len(option.Descriptions))
			}
			for _, choice := range option.Choices {
				if option.Name != "language" && choice.Names["ko"] == "" {
					t.Errorf("/%s: the choice %s has no Korean name", usage.Path, choice.Value)
				}
			}
		}
	}
}
