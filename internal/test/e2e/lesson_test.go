package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func (p *party) suggested(u *fakediscord.User, line string) (values []string) {
	p.t.Helper()
	for _, choice := range p.Answer(u.Autocomplete(p.here, line)).Choices {
		values = append(values, string(choice.Value))
	}
	return values
}

func (p *party) suggests(u *fakediscord.User, line string, want ...string) {
	p.t.Helper()
	if got := p.suggested(u, line); !slices.Equal(got, want) {
		p.t.Errorf("%q suggests %q, want %q", line, got, want)
	}
}

// wantDealt quits a new game of wordPairs, whose ending must list so many of those from first to last, and no other.
func (p *party) wantDealt(m fakediscord.Message, pairs, first, last int) fakediscord.Message {
	p.t.Helper()
	p.Visible(play.Press(m.User, m, at(0, 0)))
	end := p.ask(m.User, "/memory quit")
	p.wantListed(end, "Never found", pairs)
	p.wantOnly(end, first, last)
	return end
}

// wantOnly fails unless a message has some of the wordPairs from first to last, and no other.
func (p *party) wantOnly(m fakediscord.Message, first, last int) {
	p.t.Helper()
	words := deckWord.FindAllStringSubmatch(fmt.Sprint(m.Content, m.Rows), -1)
	if len(words) == 0 || slices.ContainsFunc(words, func(word []string) bool { n, _ := strconv.Atoi(word[1]); return n < first || n > last }) {
		p.t.Errorf("want the pairs from %d to %d, got %q", first, last, words)
	}
}

func TestAGameAndItsRematchAreDealtFromALesson(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(40, 7, 3)
	end := p.wantDealt(p.ask(p.ann, "/memory start deck:words lesson:WEEK2"), 6, 40, 46)
	p.Restart()
	p.wantDealt(p.press(p.ann, end, "Play again"), 6, 40, 46)
	for options, reason := range map[string]string{
		"deck:words lesson:week 2 size:4x4": "this lesson has only 7",
		"deck:words lesson:week 3":          "this lesson has only 3",
		"deck:words lesson:week":            "no lesson called",
		"deck:sums lesson:week 1":           "has no lessons",
		"lesson:week 1":                     "choose a `deck` too",
		"faces:emoji lesson:week 1":         "not both",
	} {
		p.refused(p.ann.Type(p.here, "/memory start "+options), reason)
	}
	p.edit(p.admin(), serverDecks, "name:words", "Week 2", "Spring")
	p.refused(p.ann.Press(end, "Play again"), "renamed or removed")
	p.omits(p.sit(p.ann, p.ann.Press(end, "Practise these")).Message, "Week")
}

func TestEveryRoundOfARaceIsDealtFromItsLesson(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(40, 6)
	race := p.ask(p.ann, "/memory race deck:words lesson:week 2")
	for round := range 2 {
		if round > 0 {
			race = p.press(p.ann, p.endRace(p.ann, race), "Next round")
		}
		p.says(race, "Week 2")
		p.wantOnly(p.playOut(p.bob, p.press(p.bob, race, "Play"), play.Pressing), 40, 45)
	}
}

func TestAServerChoosesTheWeeksLesson(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(8, 6, 3)
	admin := p.admin()
	set := func(options string) *fakediscord.Interaction {
		return admin.Type(p.here, "/memory-admin settings "+options)
	}
	p.refused(set("lesson:week 2"), "choose a `deck` too")
	p.refused(set("deck:words lesson:week 3"), "has only 3")
	p.refused(set("deck:words lesson:week 4"), "no lesson called")
	p.privately(set("deck:words lesson:WEEK 2"), "Lesson: **Week 2**", "3×4")
	p.wantDealt(p.ask(p.ann, "/memory start"), 6, 8, 13)
	p.wantDealt(p.ask(p.ann, "/memory start lesson:week 1"), 8, 0, 7)
	p.wantDealt(p.ask(p.ann, "/memory start deck:words"), 8, 0, 16)
	p.says(p.ask(p.ann, "/memory race"), "Week 2")

	p.edit(admin, serverDecks, "name:words", "Week 2", "Spring")
	p.privately(set(""), "removed, so the whole deck is dealt")
	p.wantDealt(p.ask(p.ann, "/memory start"), 8, 0, 16)
	p.practise(p.ann, "").says("New today: 17")
	for _, clearing := range []string{"lesson:default", "deck:words"} {
		p.privately(set("lesson:spring"), "Lesson: **Spring**")
		p.omits(p.privately(set(clearing), "Deck: **words**"), "Lesson")
	}
}

func TestLessonsAreSuggestedWhereverOneCanBeChosen(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(slices.Repeat([]int{1}, 30)...)
	admin := p.admin()
	p.suggests(admin, "/memory start lesson:")
	p.suggests(admin, "/memory practice deck:nothing lesson:")
	for _, line := range []string{
		"/memory start deck:words", "/memory race deck:words", "/memory practice deck:words",
		"/memory-admin settings deck:words", "/memory-admin deck edit name:words", "/memory-admin deck report name:words",
	} {
		p.suggests(admin, line+" lesson:EEK3", "Week 3", "Week 30")
	}
	p.practise(p.ann, "deck:words")
	p.suggests(p.ann, "/memory practice lesson:9", "Week 9", "Week 19", "Week 29")
	p.ask(admin, "/memory-admin settings deck:words")
	if got := p.suggested(p.bob, "/memory start lesson:"); len(got) != 25 || got[1] != "Week 2" {
		t.Errorf("the server's deck has %q", got)
	}
}

// A button's id has room for 100 characters.
func TestTheLongestNamesFitAnEndingsButtons(t *testing.T) {
	p := newParty(t, rig.Options{})
	p = p.in(p.NewGroupDM())
	name, lesson := strings.Repeat("🍎:", 16), strings.Repeat("語", 100)
	p.typeDeck(p.ann, ownDecks, name, strings.Replace(weeks(18, 6), "Week 1", lesson, 1))
	args := fakediscord.Args{"deck": "👤 " + name, "lesson": lesson, "size": "6x6", "style": "vanish"}
	end := p.wantDealt(p.Visible(p.ann.Command(p.here, "memory start", args)).Message, 18, 0, 17)
	p.wantOnly(p.sit(p.ann, p.ann.Press(end, "Practise these")).says("語").Message, 0, 17)
	p.wantDealt(p.press(p.ann, end, "Play again"), 18, 0, 17)

	args["opponent"] = p.bob.Mention()
	p.press(p.bob, p.Visible(p.ann.Command(p.here, "memory start", args)).Message, "Accept")
	p.says(p.press(p.ann, p.ask(p.bob, "/memory quit"), "Play again"), p.bob.Mention())
}

func TestPupilsFollowTheDefaultLessonUnlessTheyChoseAnother(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(6, 6, 6)
	p.ask(p.admin(), "/memory-admin settings deck:words lesson:week 1")
	p.practise(p.ann, "").says("Week 1")
	p.practise(p.bob, "lesson:week 3").says("Week 3")
	p.ask(p.admin(), "/memory-admin settings lesson:week 2")
	p.practise(p.ann, "").says("Week 2")
	p.practise(p.bob, "").says("Week 3")

	p.edit(p.admin(), serverDecks, "name:words lesson:week 2", "front7x = back7x\n", "")
	p.says(p.ask(p.admin(), "/memory-admin settings"), "this lesson has only 5")
}

func TestStopKeepsThePairsThatWereAskedFor(t *testing.T) {
	p := newParty(t, rig.Options{}).withWeeks(60)
	p.ask(p.ann, "/memory start size:3x4 deck:words")
	p.Visible(p.pick(p.ann, "0,0"))
	p.sit(p.ann, p.ann.Press(p.ask(p.ann, "/memory quit"), "Practise these")).says("Due: 6").stop().says("Due: 6")
}
