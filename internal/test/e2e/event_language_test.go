package e2e

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/event"
	"memorybot/internal/event/when"
	"memorybot/internal/fakediscord"
	"memorybot/internal/i18n"
	"memorybot/internal/records"
	"memorybot/internal/test/rig"
)

func TestAnEventSpeaksItsServersLanguageAndAnswersItsAdminInTheirs(t *testing.T) {
	p := onSaturday(t)
	texts := catalogue(p)
	servers := map[*party]*i18n.Printer{}
	for _, locale := range texts.Locales() {
		say, server := texts.For(locale), p.in(p.NewGuild(fakediscord.GuildOptions{Locale: string(locale)}).NewChannel("general"))
		admin := p.NewUser(fakediscord.Profile{Name: "Admin", Locale: string(locale), Permissions: fakediscord.ManageServer})
		tomorrow, _, _ := strings.Cut(say.WordsTomorrow(), "/")
		server.here.SetBotAccess(true)
		p.privately(server.askForEvent(admin, "Quiz", "rounds:2 duration:10m when:"+tomorrow+" 19:00"), say.EventAdded(), p.date("03-29 19:00"))
		servers[server] = say
	}
	german := p.in(p.NewGuild(fakediscord.GuildOptions{Locale: "de"}).NewChannel("general"))
	german.addEvent("Quiz", "rounds:2 duration:10m when:tomorrow 19:00") // in English
	p.addEvent("Quiz", "rounds:2 duration:10m when:tomorrow 19:00")
	p.ask(p.admin(), "/memory-admin settings language:ja")
	servers[german], servers[p] = texts.For("de"), texts.For("ja")

	p.jumpTo("03-29 19:00")
	for server, say := range servers {
		p.says(server.awaitPosts(1)[0], say.EventRound(1, 2), say.RaceRules())
	}
	p.jumpTo("03-29 19:20")
	for server, say := range servers {
		server.awaitEdit(server.awaitPosts(1)[0], say.RaceEmpty())
	}
}

// The stand-in holds the message and its buttons to Discord's limits.
func TestTheLongestListOfEventsFitsOneMessageInEveryLanguage(t *testing.T) {
	p := newParty(t, rig.Options{})
	const long = 1<<63 + 1<<62
	today, texts := calendar.DayOf(p.Clock.Now().UTC()), catalogue(p)
	for _, letter := range []string{"*", "😀"} {
		for _, problem := range []event.Problem{event.Fine, event.Barred, event.Refused} {
			p.write(func(w records.Writer) (err error) {
				for i := range uint64(event.MaxEvents) {
					e := event.Event{
						Name: strings.Repeat(letter, 31) + fmt.Sprint(i), Channel: long, Role: long, Deck: strings.Repeat("*", 32), Size: game.Size{Rows: 6, Cols: 6},
						Starts: when.Starts{First: today, Every: when.Month}, Day: today, Rounds: event.MaxRounds, Length: 2*day - time.Second,
						Unplayed: event.MaxUnplayed, Problem: problem,
					}
					err = cmp.Or(err, event.Records.Put(w, records.Key{Guild: p.guild(), ID: long + i}, e))
				}
				return err
			})
			for _, locale := range texts.Locales() {
				say, admin := texts.For(locale), p.NewUser(fakediscord.Profile{Name: "Admin", Locale: string(locale), Permissions: fakediscord.ManageServer})
				list := p.ask(admin, "/memory-admin event list")
				listed := strings.Count(list.Content, say.EventPaused(event.MaxUnplayed))
				if listed < event.MaxEvents {
					p.says(list, say.DeckMore(event.MaxEvents-listed))
				}
				if problem == event.Fine && listed < event.MaxEvents || len(list.Components()) != event.MaxEvents {
					t.Errorf("in %s, %d events and %d buttons:\n%s", locale, listed, len(list.Components()), list.Content)
				}
			}
		}
	}
}
