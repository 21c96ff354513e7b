package when

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"memorybot/internal/calendar"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/test/property"
	"memorybot/internal/test/testkit"
)

// english reads on Wednesday 13 January 2027, at half a minute past ten.
func english(t *testing.T, zoneName string) Reader {
	texts, errTexts := i18n.Load()
	zone, err := time.LoadLocation(zoneName)
	testkit.Must(t, errors.Join(errTexts, err))
	say := texts.For(i18n.English)
	return Reader{Say: say, English: say, Now: time.Date(2027, time.January, 13, 10, 0, 30, 0, zone)}
}

func written(s Starts) string { return strings.TrimSpace(s.digits() + " " + string(s.Every)) }

func TestManySpellingsGiveTheSameStart(t *testing.T) {
	r := english(t, "Pacific/Auckland") // where UTC has another date
	for want, spellings := range map[string][]string{
		"2027-01-13 19:00": {"19:00", "7pm", "7 PM", "7 p.m.", "7:00pm", "7p", "19", "19h", "19.00", "1900", "19:00:00", "today at 19", "tonight at 7", "7 in the evening", "Wed 19:00"},
		"2027-01-13 19:30": {"19:30", "7:30pm", "730pm", "7.30 pm", "19h30", " １９：３０ "},
		"2027-01-13 10:00": {"now", "10:00", "10am"},
		"2027-01-13 12:00": {"noon", "midday", "12pm", "12:00"},
		"2027-01-14 00:00": {"midnight", "00:00", "24:00", "12am", "tonight at 12", "Wednesday midnight"},
		"2027-01-14 07:30": {"07:30", "7:30am", "0730", "tomorrow morning at 7:30"},
		"2027-01-15 19:00": {
			"Friday 7pm", "fri 19:00", "7pm on Friday", "this Friday at 7 in the evening", "next Friday 7pm", "Fri, 7pm", "2027-01-15 19:00", "2027-01-15T19:00",
			"2027/1/15 7pm", "15/1 19:00", "1/15 7pm", "15.01.2027 19:00", "1/15/27 7pm", "15.1. 19:00", "Jan 15 7pm", "January 15th, 2027 at 7pm",
			"the 15th of January at 19:00", "15th 19:00", "Friday 15 Jan 19:00", "Friday 2027-01-15 19:00" + markup.Separator + "anything",
		},
		"2027-01-20 09:00":       {"Wednesday 9am"},
		"2027-01-20 19:00":       {"next Wednesday 19:00"},
		"2027-03-03 19:00":       {"3/3 19:00"},
		"2028-01-01 19:00":       {"Jan 1 19:00"},
		"2028-02-29 19:00":       {"Feb 29 19:00"},
		"2027-01-13 19:00 day":   {"every day at 7pm", "daily 19:00", "every evening at 7", "every day from the 13th at 7pm"},
		"2027-01-15 19:00 week":  {"every Friday 7pm", "Fridays at 19:00", "weekly Friday 19:00", "every Friday from 15 Jan 7pm", "Fridays at 7pm from 2027-01-15"},
		"2027-01-15 19:00 month": {"every 15th 19:00", "monthly on the 15th at 7pm"},
	} {
		for _, typed := range spellings {
			if got, err := r.Parse(typed, Once); err != nil || written(got) != want {
				t.Errorf("%q is %s (%v), want %s", typed, written(got), err, want)
			}
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	r := english(t, "UTC")
	say := r.Say
	for want, spellings := range map[string][]string{
		say.WhenDayOrMonth("3/4"):                      {"3/4", "3/4 19:00", "03.04.2027 19:00"},
		say.WhenMorningOrEvening("07:30", "19:30"):     {"7:30", "Friday 7.30"},
		say.WhenMorningOrEvening("07:00", "19:00"):     {"7", "tomorrow at 7 o'clock"},
		say.WhenNoTime():                               {"", "Friday", "2027-01-15", "tonight"},
		say.WhenBadTime():                              {"25:00", "19:60", "24:01"},
		say.WhenNoDate():                               {"2027-02-29 19:00", "April 31 19:00", "13/13 19:00", "March 19:00", "0/5 19:00", "2027-00-00 19:00", "32nd 19:00"},
		say.WhenPast():                                 {"today 09:59", "2026-01-15 19:00"},
		say.WhenTooFar():                               {"2072-01-15 19:00"},
		say.WhenOtherWeekday("2027-01-15", "Friday"):   {"Monday 2027-01-15 19:00"},
		say.WhenOtherWeekday("2027-01-14", "Thursday"): {"tomorrow Friday 19:00"},
		say.WhenMonthlyWeekday():                       {"monthly Friday 19:00"},
		say.WhenWhichRepeat():                          {"every 15 January 7pm", "every evening at 7 from 15 Jan"},
		say.WhenUnread("est"):                          {"7pm EST"},
		say.WhenUnread("in"):                           {"in 2 hours"},
		say.WhenUnread("friday"):                       {"Monday Friday 19:00"},
		say.WhenUnread("20"):                           {"19:00 20:00"},
	} {
		for _, typed := range spellings {
			if got, err := r.Parse(typed, Once); fmt.Sprint(err) != want {
				t.Errorf("%q is %s (%v), want %q", typed, written(got), err, want)
			}
		}
	}
	if _, err := r.Parse("every Friday 19:00", Day); fmt.Sprint(err) != say.WhenOtherRepeat() {
		t.Errorf("two repeats: %v", err)
	}
}

func TestTheChosenRepeatSettlesOneThatWasNotSaid(t *testing.T) {
	if got, err := english(t, "UTC").Parse("every evening at 7 from 15 Jan", Day); written(got) != "2027-01-15 19:00 day" {
		t.Errorf("got %s (%v)", written(got), err)
	}
}

func TestNowIsAtOnceWhileTheClocksGoBack(t *testing.T) {
	for zone, from := range map[string]time.Time{
		"America/New_York": time.Date(2027, time.November, 7, 4, 30, 0, 0, time.UTC),
		"Europe/Berlin":    time.Date(2027, time.October, 30, 23, 30, 0, 0, time.UTC),
	} {
		r := english(t, zone)
		for hours := range time.Duration(4) {
			r.Now = from.Add(hours * time.Hour).In(r.Now.Location())
			starts, err := r.Parse("now", Day)
			first, next := starts.On(starts.First, r.Now.Location()), starts.On(starts.First+1, r.Now.Location())
			if err != nil || !first.Equal(r.Now) || !next.Equal(r.Now.AddDate(0, 0, 1)) {
				t.Errorf("at %v it starts at %v, and then at %v (%v)", r.Now, first, next, err)
			}
		}
	}
}

func TestWhatIsAmbiguousHasEachReading(t *testing.T) {
	r := english(t, "UTC")
	for typed, want := range map[string]string{
		"Friday 7pm":      "Friday 7pm",
		"7:30":            "2027-01-13 19:30, 2027-01-14 07:30",
		"today 7":         "2027-01-13 19:00",
		"every Friday 7":  "weekly 2027-01-15 19:00, weekly 2027-01-15 07:00",
		"3/4 19:00":       "2027-04-03 19:00, 2027-03-04 19:00",
		"3/4 7":           "2027-04-03 19:00, 2027-03-04 19:00, 2027-04-03 07:00, 2027-03-04 07:00",
		"whenever you do": "",
	} {
		var got []string
		readings, err := r.Readings(typed, Once)
		for _, reading := range readings {
			got = append(got, reading.Text)
		}
		if strings.Join(got, ", ") != want || (err != nil) != (want == "") {
			t.Errorf("%q has %q (%v), want %q", typed, got, err, want)
		}
	}
}

func TestARepeatKeepsItsHourAndItsDate(t *testing.T) {
	for _, c := range []struct{ zone, typed, want string }{
		{"America/New_York", "weekly 2027-03-07 19:00", "03-07 19:00 -0500, 03-14 19:00 -0400, 03-21 19:00 -0400"},
		{"America/New_York", "daily 2027-03-13 02:30", "03-13 02:30 -0500, 03-14 03:30 -0400, 03-15 02:30 -0400"},
		{"America/New_York", "daily 2027-11-06 01:30", "11-06 01:30 -0400, 11-07 01:30 -0400, 11-08 01:30 -0500"},
		{"Europe/Berlin", "daily 2027-03-27 02:30", "03-27 02:30 +0100, 03-28 03:30 +0200, 03-29 02:30 +0200"},
		{"Europe/Berlin", "daily 2027-10-30 02:30", "10-30 02:30 +0200, 10-31 02:30 +0100, 11-01 02:30 +0100"},
		{"Australia/Lord_Howe", "daily 2027-10-02 02:15", "10-02 02:15 +1030, 10-03 02:45 +1100, 10-04 02:15 +1100"},
		{"America/Santiago", "daily 2027-09-04 00:00", "09-04 00:00 -0400, 09-05 01:00 -0300, 09-06 00:00 -0300"},
		{"UTC", "monthly 2027-01-31 19:00", "01-31 19:00 +0000, 02-28 19:00 +0000, 03-31 19:00 +0000"},
		{"UTC", "monthly 2027-12-30 19:00", "12-30 19:00 +0000, 01-30 19:00 +0000, 02-29 19:00 +0000"},
		{"UTC", "monthly 2027-02-01 19:00", "02-01 19:00 +0000, 03-01 19:00 +0000, 04-01 19:00 +0000"},
		{"UTC", "2027-02-01 19:00", "02-01 19:00 +0000"},
	} {
		r := english(t, c.zone)
		starts, err := r.Parse(c.typed, Once)
		var got []string
		for day := starts.First; day != 0 && len(got) < 3; day = starts.After(day) {
			got = append(got, starts.On(day, r.Now.Location()).Format("01-02 15:04 -0700"))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%v: got %q (%v)", c, got, err)
		}
	}
}

func TestAnyTextIsRefusedOrIsAStartToComeThatReadsBack(t *testing.T) {
	r := english(t, "America/Santiago")
	pieces := rapid.SampledFrom(append(strings.Fields("0 1 7 12 15 24 31 00 2027 : / - . , h t am pm th Fri Feb every next now tonight midnight 時 月 半 é \xff"), " ", " "))
	property.Check(t, func(t *rapid.T) {
		typed := strings.Join(rapid.SliceOfN(pieces, 0, 8).Draw(t, "pieces"), rapid.SampledFrom([]string{"", " "}).Draw(t, "joint"))
		readings, err := r.Readings(typed, Once)
		if _, refused := errors.AsType[*i18n.Refusal](err); refused == (len(readings) > 0) {
			t.Fatalf("%q has %v, and %v", typed, readings, err)
		}
		for _, reading := range readings {
			back, err := r.Parse(reading.Text, Once)
			if err != nil || back != reading.Starts || back.First < calendar.DayOf(r.Now) || back.Minute >= minutesADay {
				t.Fatalf("%q has %v, which reads back as %v (%v)", typed, reading, back, err)
			}
		}
	})
}
