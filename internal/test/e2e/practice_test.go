package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestPracticeFollowsItsScheduleOverSeveralDays(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		p.addDeck("words", wordPairs(28, ""))
		s := p.practise(p.ann, "deck:words").says("Due: 0 · New today: 20")
		s.asks(0, 1, 2, 3).clear(1).says("Board cleared", "Due: 1 · New today: 16").next()
		s.asks(4, 5, 6, 7).next().asks(1, 8, 9, 10)
		if asked := s.finish(); len(asked) != 16 || slices.Max(asked) != 19 {
			p.t.Errorf("the day's last prompts were %v", asked)
		}
		s.says("Known: 19 of 28 · Seen: 20", "That is all for today").nextDueIn(1)
		s = p.practise(p.ann, "").says("That is all for today").press("More new pairs")
		s.asks(20, 21, 22, 23).next().asks(24, 25, 26, 27).stop().says("Known: 23 of 28 · Seen: 24", "Due: 0 · New today: 4")

		p.Clock.Advance(day)
		s = p.practise(p.ann, "").says("Due: 1 · New today: 4").asks(1, 24, 25, 26)
		s.next(26).asks(27, 26).next().says("Known: 27 of 28", "That is all for today")
		if offers(s.Message, "More new pairs") {
			p.t.Error("more are offered, though all have been seen")
		}

		p.Clock.Advance(day)
		// Of the first day's 23, two filled yesterday's last board. Pair 26 has waited least, but is the most forgotten.
		s = p.practise(p.ann, "").says("Due: 22 · New today: 0").asks(26)
		s.next().stop().says("Known: 10 of 28", "Due: 18")
		p.practise(p.bob, "deck:words").says("Due: 0 · New today: 20").asks(0, 1, 2, 3)
	})
}

func TestOnlyAPairsFirstAnswerOfTheDayMovesItsSchedule(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(5, 5)
	s := p.practise(p.ann, "deck:words lesson:week 1").next().asks(4)
	again := s.pairs(prompts)[1]
	s.next(again).asks(again).next(again).asks(again).next().says("That is all for today").nextDueIn(2)

	p.Clock.Advance(2 * day)
	s = p.practise(p.ann, "").says("Due: 5")
	s.finish()
	s.says("Known: 5 of 5").nextDueIn(11)
}

func TestAPracticeDayIsTheServersAndEachDeckHasItsOwn(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.ask(p.admin(), "/memory-admin settings timezone:Asia/Tokyo") // where it is nine in the evening
	p.addDeck("words", wordPairs(30, ""))
	p.addDeck("others", wordPairs(30, ""))
	p.practise(p.ann, "deck:words").next().says("New today: 16")
	p.practise(p.ann, "deck:others").says("New today: 20").asks(0)
	p.Clock.Advance(2 * time.Hour)
	p.practise(p.ann, "deck:words").says("New today: 16")
	p.Clock.Advance(2 * time.Hour)
	p.practise(p.ann, "").says("New today: 20").asks(4)
}

func TestAPracticeBoardTellsEachTryAndNothingMoves(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(12)
	s := p.practise(p.ann, "deck:words").says("Press one on each side")
	want := func(style fakediscord.ButtonStyle, buttons ...fakediscord.Component) {
		t.Helper()
		all := slices.DeleteFunc(s.Components(), func(c fakediscord.Component) bool { return c.Style != style })
		if len(all) != len(buttons) || slices.ContainsFunc(buttons, func(c fakediscord.Component) bool { return c.Style != style }) {
			t.Fatalf("want the style %d on %v, and no other, in %v", style, buttons, s.Rows)
		}
	}
	if len(s.Components()) != 10 || len(s.pairs(answers)) != 5 || s.face(prompts, 4) != "Stop" {
		t.Fatalf("the board is %v", s.Rows)
	}
	s.choose(prompts, 0).choose(prompts, 1).says("on the right")
	want(fakediscord.Primary, s.button(prompts, 1))
	s.choose(answers, 0).says("Not a pair")
	want(fakediscord.Danger, s.button(prompts, 1), s.button(answers, 0))
	s.choose(answers, 0).says("on the left").choose(prompts, 0).says("Right!")
	want(fakediscord.Danger)
	want(fakediscord.Success, s.button(prompts, 0), s.button(answers, 0))
	if s.clear().says("Board cleared", "Due: 1"); s.face(prompts, 4) != "Next" {
		t.Errorf("the cleared board is %v", s.Rows)
	}

	shapes := map[string]bool{}
	for _, v := range play.Versions(s.Message) {
		var labels []string
		for _, button := range slices.Delete(slices.Concat(v.Rows...), 8, 9) { // but for the control
			labels = append(labels, button.Label)
		}
		shapes[fmt.Sprint(strings.Count(v.Content, "\n"), labels)] = true
	}
	if len(shapes) != 1 {
		t.Errorf("the board has moved: %v", shapes)
	}
	s.next().next().asks(1, 8) // the wrong try was the prompt's
}

func TestEachPromptHasOneRightAnswerThoughPairsShareFaces(t *testing.T) {
	p := newParty(t, rig.Options{})
	pairs := "front0x\tback1x\nfront2x\tback0x\n" + wordPairs(8, "")
	p.addDeck("words", pairs)
	s := p.practise(p.ann, "deck:words")
	for range 10 {
		for _, prompt := range s.pairs(prompts) {
			wrong := func(answer int) bool {
				return !strings.Contains(pairs, fmt.Sprintf("front%dx\tback%dx", prompt, answer))
			}
			if right := slices.DeleteFunc(s.pairs(answers), wrong); len(right) != 1 {
				t.Fatalf("prompt %d of %v has the answers %v", prompt, s.pairs(prompts), right)
			}
		}
		s.stop().press("Go on")
	}
}

func TestASittingGoesOnAfterStopAndARestart(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		s := p.withWeeks(12).practise(p.ann, "deck:words").find(0).miss(1).choose(prompts, 2)
		p.Restart()
		s.choose(answers, 2).says("Right!").stop().says("Known: 2 of 12 · Seen: 3", "Due: 1 · New today: 9")
		p.Restart()
		s.press("Go on").asks(1, 3, 4, 5)
	})
}

func TestAnAnswerIsOnDiskBeforeItIsTold(t *testing.T) {
	p := newParty(t, rig.Options{Process: true}).withWeeks(8)
	s := p.practise(p.ann, "deck:words").choose(prompts, 0)
	p.killAtNextAnswer(fakediscord.Fault{}, func() { p.ann.Press(s.Message, s.button(answers, 0).CustomID) })
	p.Restart()
	p.progress(p.ann, "").says("Known: 1 of 8")
}

func TestADoubleTapInPracticeAnswersNothingAndSkipsNoBoard(t *testing.T) {
	sit := func(p *party) *sitting { return p.withWeeks(12).practise(p.ann, "deck:words") }
	aloneAndOnReplicas(t, map[string]func(*party){
		"a wrong answer is not chosen again": func(p *party) {
			s := sit(p).choose(prompts, 0)
			wrong := s.button(answers, 1).CustomID
			s.Message = p.doubleTap(p.ann, s.Message, wrong, wrong)
			s.choose(prompts, 2).says("on the right")
		},
		"Next does not stop": func(p *party) {
			s := sit(p).clear()
			p.Clock.Stop()
			defer p.Clock.Resume()
			s.Message = fakediscordtest.Visible(p.t, p.ann.Press(s.Message, s.control())).Message
			if again := p.Answer(p.ann.Press(s.Message, s.control())); !again.Silent {
				p.t.Errorf("the second tap was answered with:\n%s", again.Content)
			}
			s.asks(4).find(4).says("Right!")
		},
		"Stop does not go on": func(p *party) {
			s := sit(p)
			p.says(p.doubleTap(p.ann, s.Message, s.control(), "Go on"), "Known: 0")
		},
		"a prompt and its answer are no double tap": func(p *party) {
			s := sit(p)
			p.Clock.Stop()
			defer p.Clock.Resume()
			fakediscordtest.Visible(p.t, p.ann.Press(s.Message, s.button(prompts, 0).CustomID))
			s.choose(answers, 0).says("Right!")
		},
	})
}

func TestAPressOnAnOldBoardOnlyShowsTheCurrentOne(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(12)
	s := p.practise(p.ann, "deck:words")
	dealt, cleared := *s, *s.clear()
	s.next().choose(prompts, 4)
	for _, button := range append(dealt.Components(), cleared.Rows[4][prompts]) {
		s.Message = p.privately(p.ann.Forge(p.here, s.Message, button.CustomID), "on the right")
		s.asks(4, 5, 6, 7)
	}
	p.practise(p.ann, "").stop().says("Known: 4 of 12 · Seen: 4")
	p.awaitDeleted(s.Message)
}

func TestASittingEndsADayAfterItsLastPressAndOffersAnother(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(8)
	s := p.practise(p.ann, "deck:words")
	for pair := range 2 {
		p.Clock.Advance(day - time.Hour)
		s.find(pair).says("Right!")
	}
	p.Clock.Advance(day)
	for _, button := range []string{s.control(), s.button(prompts, 2).CustomID} {
		p.sit(p.ann, p.ann.Press(s.Message, button)).says("That sitting has ended").press("Go on").says("Due: 1").asks(0, 2)
	}
}

func TestPracticeWorksByEar(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(4, 4)
	p.ask(p.ann, "/memory preferences display:words")
	s := p.practise(p.ann, "deck:words lesson:Week 1").says("admins can see", "Prompts: front0x; front1x; front2x; front3x.", "Answers: back")
	if !offers(s.Message, "Prompt: front0x") || !offers(s.Message, "Answer: back0x") || !offers(s.Message, "Stop") {
		t.Fatalf("the buttons are %v", s.Rows)
	}
	hears := func(first string) {
		t.Helper()
		if !strings.HasPrefix(s.Content, first) {
			t.Fatalf("want %q first in:\n%s", first, s.Content)
		}
	}
	s.choose(prompts, 0)
	hears("You chose front0x. Now press its answer.")
	s.choose(answers, 1)
	hears("Wrong: front0x does not go with back1x.")
	s.find(1).says("Prompts: front0x; front2x; front3x.")
	hears("Right: front1x goes with back1x.")
	s.clear().says("Board cleared", "Due: 1").press("Next").next().says("Known: 3 of 4")
	p.omits(s.Message, "🟩")
}

func TestPracticeIsPrivateWhereverPrivateBoardsAre(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.typeDeck(p.ann, ownDecks, "mine", weeks(12))
	barred := p.Channel()
	p.ask(p.admin(), "/memory-admin channels add:"+p.here.Mention())
	server := func(o fakediscord.GuildOptions) *fakediscord.Channel { return p.NewGuild(o).NewChannel("general") }
	p.practise(p.ann, "deck:mine")
	for pair, in := range []*fakediscord.Channel{
		p.NewDM(), p.NewGroupDM(), barred, p.here.NewThread("class"),
		server(fakediscord.GuildOptions{UserInstalled: true}), server(fakediscord.GuildOptions{UserInstalled: true, ForcePrivate: true}),
	} {
		s := p.in(in).practise(p.ann, "").asks(pair)
		p.omits(s.Message, "admins")
		s.find(pair).stop().says(fmt.Sprintf("Known: %d of 12", pair+1))
	}
}

func TestPracticeWithNoDeckGoesOnWithTheLastOrTheServers(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(6, 6)
	p.refused(p.ann.Type(p.here, "/memory practice"), "Choose a `deck`")
	p.ask(p.admin(), "/memory-admin settings deck:words lesson:week 2")
	p.practise(p.ann, "").says("Week 2").asks(6)
	p.practise(p.ann, "lesson:week 1").asks(0)
	p.in(p.Channel()).practise(p.ann, "").says("Week 1")
	p.refused(p.ann.Type(p.NewDM(), "/memory practice"), "Choose a `deck`")

	p.Clock.Advance(time.Minute)
	p.in(p.NewDM()).practise(p.ann, "deck:flags")
	p.practise(p.ann, "").says("flags")
	p.Clock.Advance(time.Minute)
	p.omits(p.practise(p.ann, "deck:words").Message, "Week")
	p.removeDeck("words")
	p.practise(p.ann, "").says("flags")
}

func TestWhatCannotBePractisedIsRefusedWithTheReason(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(6)
	for options, reason := range map[string]string{
		"deck:fruit":             "the same face twice",
		"deck:nothing":           "no deck called",
		"deck:words lesson:nine": "no lesson called",
		"deck:sums lesson:1":     "has no lessons",
	} {
		p.refused(p.ann.Type(p.here, "/memory practice "+options), reason)
	}
	s := p.practise(p.ann, "deck:words").find(0)
	p.removeDeck("words")
	p.refused(p.ann.Press(s.clear().Message, s.control()), "has been removed")
	p.withWeeks(7)
	s.next().asks(4, 5, 6).stop().says("Known: 4 of 7")
}

func TestALessonOfOnePairCanBePractised(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(1, 6)
	s := p.practise(p.ann, "deck:words lesson:week 1")
	if len(s.pairs(prompts)) != 1 || len(s.pairs(answers)) != 5 || !s.Rows[1][prompts].Disabled {
		t.Fatalf("the board is %v", s.Rows)
	}
	s.next(0).asks(0).next().says("Known: 0 of 1").nextDueIn(1)
}

// The stand-in fails a test for any message that is over one of Discord's limits.
func TestTheLongestAndOddestFacesStayTextInPractice(t *testing.T) {
	t.Parallel()
	for _, display := range []string{"board", "words"} {
		t.Run(display, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			p.ask(p.ann, "/memory preferences display:"+display)
			emoji, name := p.Guild.NewEmoji("blob"), strings.Repeat("*", 32)
			var text strings.Builder
			for lesson, filler := range []string{strings.Repeat("*", 90), strings.Repeat("𒐫", 90), "@everyone ``` https://example.org ||x|| " + p.bob.Mention()} {
				fmt.Fprintf(&text, "# %d%s\n", lesson, filler)
				for pair := range 5 {
					fmt.Fprintf(&text, "front%dx %s = back%[1]dx %[2]s\n", 10*lesson+pair, filler)
				}
			}
			p.typeDeck(p.admin(), serverDecks, name, text.String()+"# emoji\nfront30x = "+emoji.String())
			p.Guild.DeleteEmoji(emoji)
			practise := func(lesson string) *sitting {
				return p.sit(p.ann, p.ann.Command(p.here, "memory practice", fakediscord.Args{"deck": name, "lesson": lesson}))
			}
			for _, lesson := range p.suggested(p.ann, "/memory practice deck:"+name+" lesson:")[:3] {
				s := practise(lesson)
				s.next(s.pairs(prompts)...).stop().says("Seen: 4")
			}
			practise("emoji").says(emoji.String())
			p.report("name:"+name, "Missed most often")
			for _, m := range p.here.History() {
				for _, v := range play.Versions(m) {
					p.omits(fakediscord.Message{Content: strings.ReplaceAll(v.Content, `\@`, "")}, "@", "```", "https://", "||", "****")
				}
				if len(m.Pings) > 0 || m.Ephemeral && len(m.Rows) == 5 && !m.NoPreviews {
					t.Errorf("pings %v, no previews %t:\n%s", m.Pings, m.NoPreviews, m.Content)
				}
			}
		})
	}
}

func TestPracticeIsNoGameAndOnNoLeaderboard(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(8)
	s, admin := p.practise(p.ann, "deck:words").next(), p.admin()
	p.ranks(p.ann, "")
	p.says(p.ask(p.ann, "/memory stats"), "No games")
	for _, line := range []string{"/memory board", "/memory pick card:0,0", "/memory quit"} {
		p.refused(p.ann.Type(p.here, line), "no game")
	}

	g := p.deal(p.ann, "private:true")
	s.find(4)
	p.flip(g, p.ann, play.Typing, at(0, 0))
	p.says(p.ask(p.ann, "/memory quit"), "Goodbye")
	p.agree(admin, p.ask(admin, "/memory-admin reset"))
	s.find(5).stop().says("Known: 6 of 8")
}

func TestADeckGamesEndingOffersItsPairsForPractice(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(30, 30)
	quit := func(options string) fakediscord.Message {
		p.ask(p.ann, "/memory start size:3x4 "+options)
		p.Visible(p.pick(p.ann, "0,0"))
		return p.ask(p.ann, "/memory quit")
	}
	for _, options := range []string{"", "deck:fruit"} {
		if offers(quit(options), "Practise these") {
			t.Errorf("%q has nothing to learn, but offers it", options)
		}
	}
	end := quit("deck:words lesson:week 2")
	p.Restart()
	s := p.sit(p.bob, p.bob.Press(end, "Practise these")).says("Week 2")
	asked := append(s.pairs(prompts), s.next().pairs(prompts)[:2]...)
	for _, pair := range asked {
		p.says(end, fmt.Sprintf("front%dx", pair))
	}
	if slices.Sort(asked); len(slices.Compact(asked)) != 6 {
		t.Errorf("the prompts were %v after:\n%s", asked, end.Content)
	}
	if now, _ := p.here.Message(end.ID); now.Content != end.Content {
		t.Errorf("the ending is now:\n%s", now.Content)
	}
}
