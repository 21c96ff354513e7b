package when

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// said is what a text holds, before it is set against the calendar. Zero is not said.
type said struct {
	year, month, date, weekday int
	either                     []int // a day and a month, in an order that is not known
	senses                     map[sense]bool

	timed        bool
	hour, minute int
	allDay       bool // the hour is written as on a 24-hour clock

	numbers []string // that stand alone
	latest  [2]sense // of the last two words
	unread  string   // the first thing that makes no sense, or was said twice
}

// The patterns are tried in this order, and each takes what it finds out of the text.
var (
	isoJoint    = regexp.MustCompile(`(\d)t(\d)`)
	yearFirst   = regexp.MustCompile(`\b(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)\b[日일号號]?`)
	monthFirst  = regexp.MustCompile(`\b(\d\d?) ?[月월] ?(\d\d?)\b[日일号號]?`)
	yearLast    = regexp.MustCompile(`\b(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b`)
	twelveHours = regexp.MustCompile(`\b(\d\d?)(?:[:.]?(\d\d))? ?([ap])(?:\.? ?m\b|\b$)`)
	withColon   = regexp.MustCompile(`\b(\d\d?):(\d\d)(?::00)?( ?h)?\b`)
	withH       = regexp.MustCompile(`\b(\d\d?) ?h(\d\d)?\b`)
	eastAsian   = regexp.MustCompile(`\b(\d\d?) ?[時时点點시](?: ?(\d\d?|半|반)(?:[分분]|$|(?P<rest>[^日일号號\d])))?`)
	// A date may look the same, so this is a time only if no digit follows.
	dotted = regexp.MustCompile(`\b(\d\d?)\.(\d\d)(?P<rest>(?:[ ,']*\pL\D*)?)$`)
	noYear = regexp.MustCompile(`\b(\d\d?)[-/.](\d\d?)\b`)
	number = regexp.MustCompile(`^(\d+)((?:st|nd|rd|th|er)\b|[日일号號])?`)

	// These English words are times. The first pair only keeps "noon" out of a longer word.
	inTwoWords = strings.NewReplacer("afternoon", "afternoon", "noon", "12pm", "midday", "12pm", "midnight", "24:00")
	// Without their accents, these Vietnamese words would be "evening" and "today".
	byAccent = strings.NewReplacer("tới", "next", "này", "this")
)

func scan(typed string, languages ...vocabulary) said {
	s := said{senses: map[sense]bool{}}
	text := inTwoWords.Replace(fold(byAccent.Replace(strings.ToLower(norm.NFC.String(typed)))))
	if slices.Contains(languages[0], word{"am", filler, 1}) { // "12:30 am Freitag" is not at night
		text = strings.ReplaceAll(text, " am ", ", am ")
	}
	text = s.takeFigures(isoJoint.ReplaceAllString(text, "$1 $2"))
	for s.unread == "" {
		if text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }); text == "" {
			s.placeNumbers()
			break
		}
		text = text[s.takeWord(text, languages):]
	}
	return s
}

// takeFigures reads a date and a time that are written in digits, and returns the rest.
func (s *said) takeFigures(text string) string {
	take := func(pattern *regexp.Regexp) []string {
		parts := pattern.FindStringSubmatch(text)
		if at := pattern.FindStringSubmatchIndex(text); at != nil {
			text = text[:at[0]] + " " + string(pattern.ExpandString(nil, "$rest", text, at)) + text[at[1]:]
		}
		return parts
	}
	if parts := take(yearFirst); parts != nil {
		s.year, s.month, s.date = toInt(parts[1]), toInt(parts[2]), toInt(parts[3])
	} else if parts := take(monthFirst); parts != nil {
		s.month, s.date = toInt(parts[1]), toInt(parts[2])
	} else if parts := take(yearLast); parts != nil {
		s.either, s.year = []int{toInt(parts[1]), toInt(parts[2])}, toInt(parts[3])
		if len(parts[3]) == 2 {
			s.year += 2000
		}
	}
	if parts := take(twelveHours); parts != nil {
		s.setClock(parts[1], parts[2])
		s.senses[morning], s.senses[afternoon] = parts[3] == "a", parts[3] == "p"
	}
	for _, pattern := range []*regexp.Regexp{withColon, withH, eastAsian, dotted} {
		if s.timed {
			break
		} else if parts := take(pattern); parts != nil {
			s.setClock(parts[1], parts[2])
			s.allDay = s.allDay || len(parts[1]) == 2 || pattern == withH
		}
	}
	if s.month == 0 && s.either == nil {
		if parts := take(noYear); parts != nil {
			s.either = []int{toInt(parts[1]), toInt(parts[2])}
		}
	}
	return text
}

func (s *said) setClock(hour, minute string) {
	s.timed, s.hour, s.minute, s.allDay = true, toInt(hour), toInt(minute), hour[0] == '0'
	if minute == "半" || minute == "반" {
		s.minute = 30
	}
}

// takeWord reads the word or number with which a text begins, and returns its length.
func (s *said) takeWord(text string, languages []vocabulary) int {
	for _, v := range languages {
		w, letters := v.find(text), leadingLetters.FindString(text)
		if single := v.find(strings.TrimSuffix(letters, "s")); w.text == "" && single.sense == weekday { // as in "Fridays"
			w, w.text, s.senses[each] = single, letters, true
		}
		switch {
		case w.text == "":
			continue
		case w.sense == weekday:
			s.once(&s.weekday, w.number, w.text)
		case w.sense == month:
			s.once(&s.month, w.number, w.text)
			slices.Reverse(s.numbers) // the nearest is the date, as in "at 19 on 15 March"
		case w.sense == tonight:
			s.senses[today], s.senses[night] = true, true
		}
		s.senses[w.sense], s.latest = true, [2]sense{s.latest[1], w.sense}
		return len(w.text)
	}
	switch parts := number.FindStringSubmatch(text); {
	case parts == nil:
		s.unread = cmp.Or(leadingLetters.FindString(text), string([]rune(text)[0]))
		return 0
	case parts[2] != "":
		s.once(&s.date, toInt(parts[1]), parts[0])
		return len(parts[0])
	case s.latest == [2]sense{filler, month} && len(s.numbers) > 0 && len(parts[0]) <= 2: // either could be the date in "19 on March 15"
		s.unread = s.numbers[0]
		return 0
	default:
		s.numbers, s.latest = append(s.numbers, parts[0]), [2]sense{s.latest[1], figure}
		return len(parts[0])
	}
}

func (s *said) once(field *int, value int, text string) {
	if *field != 0 || value == 0 || s.either != nil && field != &s.weekday {
		s.unread = text
	}
	*field = value
}

// placeNumbers finds what each number that stands alone must be.
func (s *said) placeNumbers() {
	for _, digits := range s.numbers {
		switch {
		case len(digits) == 4 && s.month != 0 && s.year == 0 && (s.timed || strings.HasPrefix(digits, "20")):
			s.year = toInt(digits)
		case len(digits) <= 2 && s.month != 0 && s.date == 0:
			s.once(&s.date, toInt(digits), digits)
		case len(digits) <= 2 && !s.timed:
			s.setClock(digits, "")
		case len(digits) == 4 && !s.timed:
			s.setClock(digits[:2], digits[2:])
			s.allDay = true
		default:
			s.unread = cmp.Or(s.unread, digits)
		}
	}
}

// toInt reads digits, and takes anything else for zero.
func toInt(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
