package practice

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/clock"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/render"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/storetest"
	"memorybot/internal/test/testkit"
)

// A pupil practises in a real store.
type pupil struct {
	*roomtest.Room
	who   match.Caller
	decks library.Library
}

func pupilIn(c *roomtest.Room, who match.Caller) pupil {
	p := pupil{Room: c.In(match.RoomID{Guild: who.Guild, Channel: 1, Owner: who.ID}), who: who}
	shelf := deck.Shelf{DB: c.DB, Limit: deck.DefaultStorage, Now: time.Now}
	p.decks = library.Library{Server: shelf, Own: shelf, Say: c.English()}
	p.decks.Server.Guild, p.decks.Own.User = who.Guild, who.ID
	return p
}

// newPupil is in a server with a deck called Words.
func newPupil(t *testing.T, words deck.Deck) pupil {
	p := pupilIn(roomtest.New(t), roomtest.Ada)
	p.save(p.decks.Server, words)
	return p
}

// save adds or replaces the shelf's Words.
func (p pupil) save(shelf deck.Shelf, words deck.Deck) {
	last, old, _ := shelf.Read(p.T.Context(), "Words")
	words.Succeed(old)
	_, err := shelf.Add(p.T.Context(), deck.Upload{ID: last.ID + 1, Name: "Words"}, words.Text())
	_, errReplace := shelf.Replace(p.T.Context(), last.ID+1)
	testkit.Must(p.T, cmp.Or(err, errReplace))
}

func (p pupil) dealer() Dealer { return Dealer{p.Reader(), p.decks, p.ID, p.Now} }

func (p pupil) begin(wish Wish) Deal {
	p.T.Helper()
	deal, err := p.dealer().First(p.T.Context(), wish)
	testkit.Must(p.T, err)
	p.Do(p.who, func(s *match.Step) (match.Answer, error) { return Begin(s, deal) })
	return deal
}

func (p pupil) current() (At, *board) {
	rooms, err := match.Peek(p.Reader(), p.ID)
	testkit.Must(p.T, err)
	t := sittingIn(rooms[0], p.Shown.ID)
	return At{p.Shown.ID, t.Number}, &t.Deal.Board
}

func choosing(at At, side Side, row int) match.Move {
	return func(s *match.Step) (match.Answer, error) { return Choose(s, Choice{at, side, row}) }
}

func (p pupil) press(control Control) {
	deal, err := p.dealer().Another(p.T.Context(), control)
	testkit.Must(p.T, err)
	p.Do(p.who, func(s *match.Step) (match.Answer, error) { return GoOn(s, control, deal) })
}

// answer tries each prompt once, wrongly if it is among the slips, and then presses a control.
func (p pupil) answer(slips string, then Action) *board {
	at, b := p.current()
	for row, q := range b.Prompts {
		for strings.Contains(slips+" ", string(q.Face)+" ") && q.Answer == b.Prompts[row].Answer || b.found(Answers, q.Answer) {
			q.Answer = (q.Answer + 1) % rows
		}
		b.Prompts[row].Found = q.Answer == b.Prompts[row].Answer
		p.Do(p.who, choosing(at, Prompts, row))
		p.Do(p.who, choosing(at, Answers, q.Answer))
	}
	p.press(Control{at, then})
	_, b = p.current()
	return b
}

func (p pupil) sees(words ...string) {
	p.T.Helper()
	m := render.Match(p.English(), &p.Shown)
	for _, want := range words {
		if text := m.Content + fmt.Sprint(labelsOf(m)); !strings.Contains(text, want) {
			p.T.Fatalf("no %q in:\n%s", want, text)
		}
	}
}

func TestTwentyAreNewADayAndMoreOnRequest(t *testing.T) {
	p := newPupil(t, plainDeck(50))
	storetest.Expect(t, "told at first", p.begin(Wish{Deck: "Words"}).Watched, true)
	for range 5 {
		p.answer("", Next)
	}
	p.sees("Known: 20 of 50", "That is all for today", fmt.Sprint((calendar.DayOf(p.Now) + 2).Begins(time.UTC).Unix()), "More new pairs")
	storetest.Expect(t, "told again", p.begin(Wish{}).Watched, false)
	storetest.Expect(t, "more", p.answer("", More).promptFaces(), "q20 q21 q22 q23")
	p.answer("q21", Stop)
	p.sees("Known: 23 of 50", "Seen: 24", "Due: 1", "New today: 16", "Go on")
	p.Wait(2 * clock.Day)
	p.begin(Wish{})
	p.sees("Due: 24", "New today: 20")
}

func TestAPressOnAnEarlierBoardAnswersNothing(t *testing.T) {
	p := newPupil(t, plainDeck(12))
	p.begin(Wish{Deck: "Words"})
	earlier, _ := p.current()
	p.answer("", Next)
	p.Do(p.who, choosing(earlier, Prompts, 0))
	p.press(Control{earlier, Stop})
	at, b := p.current()
	storetest.Expect(t, "the board", fmt.Sprint(at.Number, b.Pressed, b.promptFaces()), "2 [0 0]q4 q5 q6 q7")

	p.Wait(life - time.Second)
	p.Do(p.who, choosing(at, Prompts, 0))
	p.Wait(life)
	p.Refused(p.who, choosing(at, Answers, 0), "That sitting has ended")
}

func TestASittingGoesOnThroughAnEdit(t *testing.T) {
	words := deck.Parse("q0\ta0\tOne\nq1\ta1\tOne\nq2\ta2\tOne\nq3\ta3\tOne\nq4\ta4\nq5\ta5\n")
	p := newPupil(t, words)
	p.begin(Wish{Deck: "Words", Lesson: deck.LessonOf("ONE")})
	p.sees("One", "New today: 4")
	p.save(p.decks.Server, deck.Parse("q0\tmended\na1\tq1\nnew\ta2\nq4\ta4\nq5\ta5\n"))
	p.answer("q2", Stop)
	p.sees("Known: 2 of 5", "Seen: 3", "Due: 1", "New today: 2")

	_, err := p.dealer().First(t.Context(), Wish{Lesson: deck.LessonOf("One")})
	storetest.ExpectFailure(t, err, nil, "has no lessons")
	_, err = p.decks.Server.Remove(t.Context(), 2)
	testkit.Must(t, err)
	at, _ := p.current()
	_, err = p.dealer().Another(t.Context(), Control{at, Next})
	storetest.ExpectFailure(t, err, nil, "has been removed")
	_, err = p.dealer().First(t.Context(), Wish{})
	storetest.ExpectFailure(t, err, nil, "Choose a `deck`")
	_, err = p.dealer().First(t.Context(), Wish{Deck: "animals"})
	storetest.ExpectFailure(t, err, nil, "the same face twice")
}

func TestProgressInAnOwnDeckFollowsItsMember(t *testing.T) {
	p := newPupil(t, plainDeck(6))
	p.save(p.decks.Own, plainDeck(6))
	storetest.Expect(t, "watched", p.begin(Wish{Deck: cards.OwnMark + " Words"}).Watched, false)
	p.answer("", Stop)
	p.Wait(time.Minute)
	p.begin(Wish{Deck: "Words"})
	p.sees("New today: 6")
	storetest.Expect(t, "the last here", p.begin(Wish{}).Course.Deck, "Words")

	alone := pupilIn(p.Room, match.Caller{ID: p.who.ID})
	alone.begin(Wish{})
	alone.sees(cards.OwnMark, "New today: 2")
}

func TestAnEndingOffersWhatWasNotFound(t *testing.T) {
	plan := roomtest.WithDeck(match.Open)
	words := plainDeck(6)
	for _, pair := range plan.Hand.Pairs {
		words = append(words, deck.Entry{Pair: pair})
	}
	p := newPupil(t, words)
	c := p.In(match.RoomID{Guild: roomtest.Guild, Channel: 1})
	c.Do(p.who, func(s *match.Step) (match.Answer, error) { return s.Start(plan, "") })
	c.Flip(p.who)
	c.Do(p.who, match.Typed((*match.Step).Quit))
	wish, _ := StartButton.Read(offerThese(c.English(), &c.Shown)[0].ID)
	first := p.begin(wish).Board
	storetest.Expect(t, "boards", first.promptFaces()+", "+p.answer("", Next).promptFaces(), "a b c d, e f q0 q1")

	ending := c.Shown
	ending.Setup.Deck, ending.Setup.Lesson.Key = cards.OwnMark+" "+strings.Repeat("語", cards.MaxNameLength), math.MaxUint32
	for _, entry := range plainDeck(18) {
		ending.Deck.NeverFound = append(ending.Deck.NeverFound, entry.Pair)
	}
	id := offerThese(c.English(), &ending)[0].ID
	if wish, ok := StartButton.Read(id); !ok || len([]rune(id)) > button.MaxLength || len(wish.Focus) < 12*markLength {
		t.Errorf("the longest id is %q", id)
	}
	ending.Deck.NeverFound = []cards.Pair{{"🍎", "🍎"}}
	storetest.Expect(t, "offers for pictures", offerThese(c.English(), &ending), nil)
}

func TestAReportCountsTheServersMembersInTheDeckAsItIs(t *testing.T) {
	words := deck.Parse("q0\t=a0\tOne\nq1\ta1\nq2\ta2\nq3\ta3\nq4\ta4\n🍎\t🍎\n")
	ada := newPupil(t, words)
	practise := func(who match.Caller, slips string) {
		p := pupilIn(ada.Room, who)
		if who.Guild != roomtest.Guild {
			p.save(p.decks.Server, words)
		}
		p.begin(Wish{Deck: "Words"})
		p.answer(slips, Stop)
	}
	practise(roomtest.Ada, "q1 q3")
	ada.Wait(6 * clock.Day) // until Monday
	practise(match.Caller{ID: 12, Name: "=Bea", Guild: roomtest.Guild}, "q0 q1")
	practise(match.Caller{ID: 13, Name: "Elsewhere", Guild: roomtest.Guild + 1}, "q2")
	report := func(part deck.Deck) *Report {
		found, err := ReportOn(ada.Reader(), library.Source{Name: "WORDS", Shelf: ada.decks.Server}, part, calendar.DayOf(ada.Now))
		testkit.Must(t, err)
		return found
	}

	found := report(append(words[:3:3], words[4:]...))
	files, err := found.Files()
	testkit.Must(t, err)
	storetest.Expect(t, "this week, of all", []int{found.ThisWeek, found.Members()}, []int{1, 2})
	storetest.Expect(t, "spread", found.Spread(), []int{1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0})
	storetest.Expect(t, "most missed", found.MostMissed().String(), "- q1 = a1 · 2×\n- q0 = =a0 · 1×")
	storetest.Expect(t, "by member", string(files[0].Data), "\ufeffuser_id,name,last_day,seen,known,due\n11,Ada,2026-03-10,3,0,3\n12,'=Bea,2026-03-16,3,1,2\n")
	storetest.Expect(t, "by pair", string(files[1].Data),
		"\ufefffront,back,lesson,seen,known,due,misses\nq0,'=a0,One,2,0,2,1\nq1,a1,,2,0,2,2\nq2,a2,,2,1,1,0\nq4,a4,,0,0,0,0\n")
	storetest.Expect(t, "who knows all of a part", report(words[2:3]).Spread()[10], 1)

	ada.Erase(records.Key{User: game.Player(12)})
	storetest.Expect(t, "members after a deletion", report(words).Members(), 1)
}
