package e2e

import (
	"os"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/i18n"
	"memorybot/internal/test/rig"
)

func catalogue(p *party) *i18n.Catalogue {
	texts, err := i18n.Load()
	p.must(err)
	return texts
}

func TestPrivateRepliesFollowTheMemberAndPublicOnesTheServer(t *testing.T) {
	p := newParty(t, rig.Options{})
	texts := catalogue(p)
	german, japanese, russian := texts.For("de"), texts.For("ja"), texts.For("ru")
	here := p.NewGuild(fakediscord.GuildOptions{Locale: "de"}).NewChannel("spiele")
	member := p.NewUser(fakediscord.Profile{Name: "Aoi", Locale: "ja", Permissions: fakediscord.ManageServer})

	p.says(p.in(here).ask(member, "/memory start"), german.LinePressOrType())
	p.privately(member.Type(here, "/memory start"), japanese.AdviseQuit())
	p.says(p.in(here).ask(member, "/memory leaderboard"), german.LeaderboardEmpty())
	p.says(p.in(p.NewDM()).ask(member, "/memory start"), japanese.LinePressOrType())

	p.privately(member.Type(here, "/memory-admin settings language:ru"), japanese.SettingsSaved())
	p.says(p.in(here).ask(member, "/memory board"), russian.LinePressOrType())
	p.privately(member.Type(here, "/memory help"), japanese.HelpRules())
	p.privately(member.Type(here, "/memory-admin settings language:auto"), japanese.SettingsSaved())
	p.says(p.in(here).ask(member, "/memory board"), german.LinePressOrType())
	p.privately(member.Type(here, "/memory daily"), japanese.LineTimed())
}

func TestCommandsAreDescribedInEveryLanguageAndNamedInEnglish(t *testing.T) {
	if os.Getenv("CI") == "" {
		t.Skip("English stands in for a missing translation, except in CI")
	}
	p := newParty(t, rig.Options{})
	texts := catalogue(p)
	if n := len(texts.Locales()); n < 17 {
		t.Fatalf("only %d languages", n)
	}
	for _, usage := range p.admin().Usages(p.Channel()) {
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

// The stand-in holds every form, label and message to Discord's limits.
func TestPracticeAndDecksSpeakEveryLanguage(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(1, 6)
	texts := catalogue(p)
	for _, locale := range texts.Locales() {
		say, u := texts.For(locale), p.NewUser(fakediscord.Profile{Name: "Teacher", Locale: string(locale), Permissions: fakediscord.ManageServer})
		s := p.practise(u, "deck:words lesson:week 1").says(say.PracticeWatched(), say.LineOneEachSide())
		if s.face(prompts, 4) != say.ButtonStop() || s.miss(0).says(say.LineWrong()).clear().face(prompts, 4) != say.ButtonNext() {
			t.Errorf("in %s the board is %v", locale, s.Rows)
		}
		p.ask(u, "/memory preferences display:words")
		p.practise(u, "").says(say.WordsPracticeBoard()).next().says(say.PracticeDone(), say.PracticeKnown(0, 1))
		p.privately(u.Type(p.here, "/memory-admin deck report name:words"), say.ReportMostMissed(), say.ReportSpread())

		p.privately(u.Submit(p.form(u.Type(p.here, "/memory deck add name:mine")), weeks(7)), say.DeckPairs(7))
		p.privately(u.Submit(p.openEdit(u, ownDecks, "name:mine"), weeks(6)), say.DeckEditRemoved(1))
	}
}
