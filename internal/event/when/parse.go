package when

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

const (
	minutesADay = 24 * 60
	// yearsAhead is far enough for any plan, and near enough to catch a slip in the year.
	yearsAhead = 2
)

// Reader reads what a member types, in their language or in English.
type Reader struct {
	Say, English *i18n.Printer
	Now          time.Time // in the server's zone
}

// A guess settles what is ambiguous. The zero guess settles nothing.
type guess struct{ made, dayFirst, afternoon bool }

// Parse returns the starts that a text means, with the repeat that was chosen
// beside it, if any. It fails with an *i18n.Refusal that names the cause.
func (r Reader) Parse(typed string, every Every) (Starts, error) {
	return r.parse(typed, every, guess{})
}

// Reading is one way to read a text.
type Reading struct {
	Starts
	Text string // which means only this
}

// Readings lists what a text may mean. If there is nothing, it fails as Parse does.
func (r Reader) Readings(typed string, every Every) (readings []Reading, err error) {
	starts, err := r.Parse(typed, every)
	if err == nil {
		return []Reading{{starts, typed}}, nil
	}
	for _, g := range []guess{{true, true, true}, {true, false, true}, {true, true, false}, {true, false, false}} {
		starts, err := r.parse(typed, every, g)
		reading := Reading{starts, strings.TrimSpace(repeatWords[starts.Every] + " " + starts.digits())}
		if err == nil && !slices.Contains(readings, reading) {
			readings = append(readings, reading)
		}
	}
	if len(readings) == 0 {
		return nil, err
	}
	return readings, nil
}

var repeatWords = map[Every]string{Day: "daily", Week: "weekly", Month: "monthly"}

func (r Reader) parse(typed string, every Every, g guess) (starts Starts, err error) {
	label, _, _ := strings.Cut(typed, markup.Separator) // Discord may send a suggestion's label in place of its value
	s := scan(label, vocabularyOf(r.Say), vocabularyOf(r.English))
	if s.unread != "" {
		return starts, i18n.Refused(r.Say.WhenUnread(markup.Escape(cards.Shorten(s.unread, cards.MaxNameLength))))
	} else if err := r.settleDate(&s, g); err != nil {
		return starts, err
	}
	minute, err := r.minuteOf(s, g)
	if err != nil {
		return starts, err
	}
	if every, err = r.repeatOf(s, every); err != nil {
		return starts, err
	}
	starts, err = r.firstStart(s, minute)
	starts.Every = every
	return starts, err
}

// settleDate tells the day from the month, and checks that there is such a date.
func (r Reader) settleDate(s *said, g guess) error {
	if s.either != nil {
		a, b := s.either[0], s.either[1]
		if a != b && max(a, b) <= 12 && min(a, b) > 0 && !g.made {
			return i18n.Refused(r.Say.WhenDayOrMonth(fmt.Sprintf("%d/%d", a, b)))
		} else if s.date, s.month = b, a; a > 12 || b <= 12 && g.dayFirst {
			s.date, s.month = a, b
		}
	}
	const leapYear = 2000
	date := time.Date(cmp.Or(s.year, leapYear), time.Month(cmp.Or(s.month, 1)), s.date, 0, 0, 0, 0, time.UTC)
	partial := s.month == 0 && (s.year != 0 || s.either != nil)
	if partial || s.month+s.date > 0 && (date.Day() != s.date || int(date.Month()) != cmp.Or(s.month, 1)) {
		return i18n.Refused(r.Say.WhenNoDate())
	}
	return nil
}

// minuteOf is past the end of the day for the small hours of its night.
func (r Reader) minuteOf(s said, g guess) (int, error) {
	hour, am, pm := s.hour, s.senses[morning], s.senses[afternoon]
	if s.senses[night] && !am && !pm && hour != 4 { // four may be in the evening, or before dawn
		am, pm = hour%12 < 4, hour%12 > 4
	}
	switch {
	case !s.timed && s.senses[atOnce]:
		return r.Now.Hour()*60 + r.Now.Minute(), nil
	case !s.timed:
		return 0, i18n.Refused(r.Say.WhenNoTime())
	case s.minute > 59 || hour*60+s.minute > minutesADay:
		return 0, i18n.Refused(r.Say.WhenBadTime())
	case hour > 12:
	case am && s.senses[night]:
		hour = 24 + hour%12
	case pm, !am && !s.allDay && g.afternoon:
		hour = 12 + hour%12
	case am, !s.allDay && g.made:
		hour %= 12
	case !s.allDay:
		clock := func(hour int) string { return fmt.Sprintf("%02d:%02d", hour, s.minute) }
		return 0, i18n.Refused(r.Say.WhenMorningOrEvening(clock(hour%12), clock(12+hour%12)))
	}
	return hour*60 + s.minute, nil
}

// firstStart finds the first day that fits all that was said. The minute that is running has not passed.
func (r Reader) firstStart(s said, minute int) (Starts, error) {
	now := calendar.DayOf(r.Now)
	for day := now; day <= now+yearsAhead*366; day++ {
		starts := Starts{First: day + calendar.Day(minute/minutesADay), Minute: minute % minutesADay}
		if day == now && !s.timed {
			starts.Shift = r.Now.Truncate(time.Minute).Sub(starts.On(day, r.Now.Location()))
		}
		switch {
		case !s.fits(day, now) || starts.On(starts.First, r.Now.Location()).Before(r.Now.Truncate(time.Minute)):
		case s.weekday != 0 && s.weekday != day.OfWeek():
			return starts, i18n.Refused(r.Say.WhenOtherWeekday(day.String(), weekdayName(r.Say, day)))
		default:
			return starts, nil
		}
	}
	if s.year > r.Now.Year() {
		return Starts{}, i18n.Refused(r.Say.WhenTooFar())
	}
	return Starts{}, i18n.Refused(r.Say.WhenPast())
}

// fits leaves the weekday out where a date is given, so that one which disagrees is noticed.
func (s said) fits(day, now calendar.Day) bool {
	year, month, date := day.Date()
	switch {
	case s.date != 0:
		return s.date == date && cmp.Or(s.month, int(month)) == int(month) && cmp.Or(s.year, year) == year
	case s.senses[tomorrow]:
		return day == now+1
	case s.senses[today]:
		return day == now
	default:
		return s.weekday == 0 || s.weekday == day.OfWeek() && (day != now || !s.senses[next])
	}
}

func (r Reader) repeatOf(s said, chosen Every) (Every, error) {
	var typed Every
	switch {
	case s.senses[monthly]:
		typed = Month
	case s.senses[weekly]:
		typed = Week
	case s.senses[daily]:
		typed = Day
	case !s.senses[each]:
	case s.date != 0 && s.month == 0:
		typed = Month
	case s.weekday != 0:
		typed = Week
	case s.date == 0:
		typed = Day
	case chosen == Once: // "every 15 January" is not "every evening from 15 January"
		return Once, i18n.Refused(r.Say.WhenWhichRepeat())
	}
	switch every := cmp.Or(chosen, typed); {
	case typed != Once && typed != every:
		return Once, i18n.Refused(r.Say.WhenOtherRepeat())
	case every == Month && s.weekday != 0 && s.month == 0: // as in "every 1st Monday"
		return Once, i18n.Refused(r.Say.WhenMonthlyWeekday())
	default:
		return every, nil
	}
}
