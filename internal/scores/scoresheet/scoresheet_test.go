package scoresheet

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
)

const guild = 7

var now = time.Date(2025, time.July, 9, 12, 0, 0, 0, time.UTC)

// sheet plays on a new store, and returns what Write makes of it.
func sheet(t *testing.T, format Format, play func(records.Writer) error) []byte {
	t.Helper()
	store := storetest.New(t)
	store.Do(play)
	var out bytes.Buffer
	store.OK(Write(t.Context(), &out, store.DB, guild, format, now))
	return out.Bytes()
}

// If this fails, somebody's script breaks: only add columns, at the end.
func TestTheColumnsStayTheSame(t *testing.T) {
	ann, bob := scores.Person{ID: 1234567890123456789, Name: `Ann "A", 猫`}, scores.Person{ID: 2, Name: "Bob"}
	size, lastMonth := game.Size{Rows: 4, Cols: 4}, now.AddDate(0, 0, -9)
	play := func(w records.Writer) error {
		_, err := scores.RecordVersus(w, guild, []scores.Standing{{Person: ann, Winner: true}, {Person: bob}}, now)
		placed := func(at time.Time, gain int) error {
			return scores.RecordEvent(w, guild, scores.Event{Day: calendar.DayOf(at)}, []scores.Placing{{Person: ann, Gain: gain}})
		}
		return errors.Join(err, placed(lastMonth, 10), placed(now.AddDate(0, 0, -7), 6), placed(now, 3),
			scores.AddPoint(w, guild, ann, size, lastMonth),
			scores.AddPoint(w, guild, ann, size, now),
			scores.AddPoint(w, guild, ann, size, now),
			scores.AddPoint(w, guild, scores.Person{ID: 3, Name: "Cyd"}, size, now.AddDate(0, 0, -7)),
			scores.RecordSolo(w, guild, ann, scores.Solo{Size: size, Turns: 15, Par: 12}),
			scores.RecordSolo(w, guild, ann, scores.Solo{Size: size, Turns: 14, Par: 12}),
			scores.RecordDaily(w, guild, ann, scores.Daily{Day: calendar.DayOf(lastMonth), Turns: 18, Par: 16, Streak: 4, At: lastMonth}),
			scores.RecordDaily(w, guild, ann, scores.Daily{Day: calendar.DayOf(now), Turns: 19, Par: 16, Streak: 1, At: now}))
	}
	want := `user_id,name,excluded,games,wins,points,points_month,points_last_month,points_week,points_last_week,` +
		`rating,versus_won,versus_drawn,versus_lost,mean_over_par,dailies,streak,best_streak,` +
		`league,league_month,league_last_month,league_week,league_last_week,week_titles,month_titles,` +
		`events,events_month,events_last_month,events_week,events_last_week
2,Bob,false,1,0,0,0,0,0,0,984,0,0,1,,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
3,Cyd,false,0,0,1,1,0,0,1,,0,0,0,,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
1234567890123456789,"Ann ""A"", 猫",false,5,1,3,2,1,2,1,1016,1,0,0,2.5,2,1,4,15,7,8,7,8,1,1,19,9,10,3,16
`
	if diff := cmp.Diff(want, string(sheet(t, CSV, play))); diff != "" {
		t.Error(diff)
	}
	var players []map[string]any
	if err := json.Unmarshal(sheet(t, JSON, play), &players); err != nil {
		t.Fatal(err)
	}
	last := players[2]
	got := []any{len(last), last["user_id"], last["name"], last["excluded"], last["mean_over_par"], players[1]["rating"]}
	if diff := cmp.Diff([]any{len(columns), "1234567890123456789", ann.Name, false, 2.5, nil}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{"Zoë": "Zoë", "=1+1": "'=1+1"} {
		rows, err := csv.NewReader(bytes.NewReader(sheet(t, CSV, func(w records.Writer) error {
			return scores.CountGame(w, guild, now, scores.Person{ID: 2, Name: name})
		}))).ReadAll()
		if err != nil || rows[1][1] != want {
			t.Errorf("%q gave %q, %v; want %q", name, rows, err, want)
		}
	}
}

func TestAServerWithNoPlayersIsAnEmptyArray(t *testing.T) {
	if got := string(sheet(t, JSON, func(records.Writer) error { return nil })); got != "[\n]\n" {
		t.Errorf("got %q", got)
	}
}

func TestEveryColumnIsDocumented(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/admins.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range columns {
		if !strings.Contains(string(doc), "`"+c.name+"`") {
			t.Errorf("%s is missing", c.name)
		}
	}
}
