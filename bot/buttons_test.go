package bot

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/daily"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckchat"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
	"memorybot/internal/event"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/practice"
	"memorybot/internal/race"
	"memorybot/internal/scores"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

// reads reports whether an id is read as the payload, is written the same, and has a handler.
func reads[P comparable](kind button.Kind[P], want P) func(string) bool {
	return func(id string) bool {
		got, ok := kind.Read(id)
		return ok && got == want && kind.ID(want) == strings.TrimRight(id, ":") && buttons[button.CodeOf(id)] != nil
	}
}

// consents is reads for the answer to a question, which also says when that was asked.
func consents[P comparable](q button.Question[P], about P, askedAt int) func(string) bool {
	return func(id string) bool {
		got, _ := q.Consent().Read(id)
		return fmt.Sprint(got) == fmt.Sprintf("{%v %d}", about, askedAt) && reads(q.Consent(), got)(id)
	}
}

// readsAs is reads for a payload whose fields are not exported.
func readsAs[P comparable](kind button.Kind[P], printed string) func(string) bool {
	return func(id string) bool {
		got, _ := kind.Read(id)
		return fmt.Sprint(got) == printed && reads(kind, got)(id)
	}
}

var (
	tenth       = button.Target{Match: 10}
	lesson      = cards.Lesson{Key: 1295}
	secondBoard = practice.At{Sitting: 10, Number: 2}
	draft       = "{10 {[2 1] 0 0  0}}"

	serversDialog, membersDialog = deckchat.Dialogs[deck.Servers], deckchat.Dialogs[deck.Members]
)

// posted holds ids as they stand in messages already sent. Add to it, and change nothing.
var posted = map[string]func(string) bool{
	"1c:zz:2:3":   reads(button.Card, button.Target{Match: 1295, Card: game.Card{Row: 2, Col: 3}}),
	"1c:zz:2:3:a": reads(button.Card, button.Target{Match: 1295, Card: game.Card{Row: 2, Col: 3}, Place: match.Anywhere}),
	"1m:1:3:0":    reads(button.Menu, button.Target{Match: 1, Card: game.Card{Row: 3}}),
	"1q:a":        reads(button.Quit, tenth),
	"1q:a:p":      reads(button.Quit, button.Target{Match: 10, Place: match.Aside}),
	"1Q:a":        reads(button.ConfirmQuit, tenth),
	"1k:a":        reads(button.KeepPlaying, tenth),
	"1j:a":        reads(button.Join, tenth),
	"1l:a":        reads(button.Leave, tenth),
	"1b:a":        reads(button.Begin, tenth),
	"1y:a":        reads(button.Accept, tenth),
	"1n:a":        reads(button.Decline, tenth),
	"1v:a:p":      reads(button.Display, button.Target{Match: 10, Place: match.Aside}),
	"1s:a":        reads(daily.ShareButton, tenth),
	"1a:4:5:1:3:4:2:0:0": reads(button.Again, button.Rematch{Setup: match.Setup{
		Size: game.Size{Rows: 4, Cols: 5}, Style: game.Vanish, Faces: game.Emoji, Mode: match.Computer, Level: game.Medium,
	}}),
	"1a:4:4:0:0:3:0:3w5e11264sgsf:c": reads(button.Again, button.Rematch{Challenger: 12, Setup: match.Setup{
		Size: game.Size{Rows: 4, Cols: 4}, Mode: match.Challenge, Opponent: math.MaxUint64,
	}}),
	"1<:::0:0:": reads(previousButton, pageAt{}),
	"1>:points:month:6:6:abc": reads(nextButton, pageAt{cursor: "abc", Query: scores.Query{
		By: scores.ByPoints, Period: scores.ThisMonth, Size: game.Size{Rows: 6, Cols: 6},
	}}),
	"1e":      reads(exportButton, struct{}{}),
	"1d":      reads(deleteButton, struct{}{}),
	"1D":      consents(deleteQuestion, struct{}{}, 0),
	"1R:c":    consents(resetQuestion, 12, 0),
	"1R:c:zz": consents(resetQuestion, 12, 1295),
	"1x":      reads(button.Cancel, struct{}{}),
	"1h":      reads(daily.PlayButton, struct{}{}),

	"1Rp:a":           reads(race.JoinButton, 10),
	"1Rm:a":           reads(race.PlaceButton, 10),
	"1Re:a":           reads(race.EndButton, 10),
	"1RE:a:zz":        consents(race.EndQuestion, 10, 1295),
	"1Rn:a:3:4:Words": reads(race.NextButton, race.Ended{Round: 10, Size: game.Size{Rows: 3, Cols: 4}, Deck: "Words"}),

	"1Er:a":    reads(event.ResumeButton, 10),
	"1Ex:a:zz": consents(removeEventQuestion, 10, 1295),

	"1Rn:a:3:4:Words:zz": reads(race.NextButton, race.Ended{Round: 10, Size: game.Size{Rows: 3, Cols: 4}, Deck: "Words", Lesson: lesson}),
	"1a:3:4:0:0:0:0:0:0:p:Words": reads(button.Again, button.Rematch{Place: match.Aside, Setup: match.Setup{
		Size: game.Size{Rows: 3, Cols: 4}, Deck: "Words",
	}}),
	"1a:3:4:0:0:0:0:0:0::Words:zz": reads(button.Again, button.Rematch{Setup: match.Setup{
		Size: game.Size{Rows: 3, Cols: 4}, Deck: "Words", Lesson: lesson,
	}}),

	"1Kf:2:1:a\u00a0b": reads(serversDialog.AddForm, deckchat.New{Name: "a:b", Columns: deckfile.Columns{2, 1}}),
	"1Kd:a:zz":         consents(serversDialog.Remove, 10, 1295),
	"1Kr:a:zz":         consents(serversDialog.Replace, 10, 1295),
	"1Kk:a":            reads(serversDialog.Replace.No, 10),
	"1Ke:a:Words:zz":   readsAs(serversDialog.EditForm, "{Words {1295 } 10}"),
	"1K1:a:2:1:0:0:0":  readsAs(serversDialog.Control("1"), draft),
	"1K2:a:2:1:0:0:0":  readsAs(serversDialog.Control("2"), draft),
	"1Kp:a:2:1:0:0:0":  readsAs(serversDialog.Control("p"), draft),
	"1Kl:a:2:1:0:0:0":  readsAs(serversDialog.Control("l"), draft),
	"1Kh:a:2:1:0:0:0":  readsAs(serversDialog.Control("h"), draft),
	"1Kn:a:2:1:0:0:0":  readsAs(serversDialog.Control("n"), draft),
	"1Ks:a:2:1:0:0:0":  readsAs(serversDialog.Control("s"), draft),
	"1Kx:a:2:1:0:0:0":  readsAs(serversDialog.Control("x"), draft),
	"1Of:0:0:Words":    reads(membersDialog.AddForm, deckchat.New{Name: "Words"}),
	"1Od:a:zz":         consents(membersDialog.Remove, 10, 1295),
	"1Or:a:zz":         consents(membersDialog.Replace, 10, 1295),
	"1Ok:a":            reads(membersDialog.Replace.No, 10),
	"1Oe:a:Words":      readsAs(membersDialog.EditForm, "{Words {0 } 10}"),
	"1Os:a:2:1:0:0:0":  readsAs(membersDialog.Control("s"), draft),

	"1Pp":                 reads(practice.StartButton, practice.Wish{}),
	"1Pp:👤 Words:zz:a-_Z": reads(practice.StartButton, practice.Wish{Deck: "👤 Words", Lesson: lesson, Focus: "a-_Z"}),
	"1Pc:a:2:1:4":         reads(practice.ChoiceButton, practice.Choice{At: secondBoard, Side: practice.Answers, Row: 4}),
	"1Pn:a:2:n":           reads(practice.ControlButton, practice.Control{At: secondBoard, Action: practice.Next}),
	"1Pn:a:2:m":           reads(practice.ControlButton, practice.Control{At: secondBoard, Action: practice.More}),
	"1Pn:a:2:s":           reads(practice.ControlButton, practice.Control{At: secondBoard, Action: practice.Stop}),
}

func TestPostedButtonsKeepTheirMeaning(t *testing.T) {
	for id, holds := range posted {
		if !holds(id) {
			t.Errorf("%q has changed its meaning", id)
		}
	}
}

func TestTheLongestIDsFit(t *testing.T) {
	const most = math.MaxUint64
	name, size, last := cards.OwnMark+" "+strings.Repeat("語", cards.MaxNameLength), game.Size{Rows: 6, Cols: 6}, cards.Lesson{Key: math.MaxUint32}
	at := practice.At{Sitting: most, Number: math.MaxInt}
	edit, _ := membersDialog.EditForm.Read("1Oe:1z141z3:" + name + ":1z141z3")
	for _, id := range []string{
		button.Again.ID(button.Rematch{Challenger: most, Place: match.Aside, Setup: match.Setup{Size: size, Opponent: most, Deck: name, Lesson: last}}),
		race.NextButton.ID(race.Ended{Round: most, Size: size, Deck: name, Lesson: last}),
		membersDialog.EditForm.ID(edit),
		practice.StartButton.ID(practice.Wish{Deck: name, Lesson: last}),
		practice.ChoiceButton.ID(practice.Choice{At: at}),
		practice.ControlButton.ID(practice.Control{At: at, Action: practice.Next}),
	} {
		if length := len([]rune(id)); length > button.MaxLength {
			t.Errorf("%s has %d characters", id, length)
		}
	}
}

func press(t testing.TB, id string) error {
	b, err := New(new(storage.Store), Options{Token: "unused", APIURL: "http://127.0.0.1:0"})
	testkit.Must(t, err)
	_, err = b.route(&discord.Interaction{Kind: discord.KindComponent, CustomID: id})
	return err
}

func TestStrangeIDsAreUnknown(t *testing.T) {
	for _, id := range []string{
		"", "1", "c:a:0:0", "2c:a:0:0", "1?", "1c:a:0", "1c:a:0:0:0", "1c:a:0:0:p:0", "1c:a:-1:0", "1q:" + strings.Repeat("z", 20), "1e:1", "1C:1:3:4",
		"1a:9:9:0:0:0:0:0:0", "1a:4:4:0:0:4:0:0:0", "1a:4:4:0:0:z:0:0:0", "1a:4:4:74:0:0:0:0:0", "1>:luck::0:0:", "1>:rating:week:0:0:",
		"1Pp:Words:0", "1Pp:Words:1z141z4", "1Pc:a:2:1", "1Pc:a:2:74:0", "1Oe", "1Oz:a",
	} {
		if err := press(t, id); !errors.Is(err, errUnknown) {
			t.Errorf("%q got %v", id, err)
		}
	}
}

func FuzzCustomID(f *testing.F) {
	for id := range posted {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if _, refused := errors.AsType[*i18n.Refusal](cmp.Or(press(t, id), errUnknown)); !refused {
			t.Errorf("%q is neither routed nor refused", id)
		}
	})
}
