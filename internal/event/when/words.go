package when

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"memorybot/internal/calendar"
	"memorybot/internal/i18n"
)

// A sense is what a word says.
type sense int

const (
	filler sense = iota
	weekday
	month
	today
	tomorrow
	atOnce
	next
	morning
	afternoon
	night // the evening, and the small hours after it
	tonight
	figure // a number, and no word
	each   // before a weekday
	daily
	weekly
	monthly
)

// word is one spelling. Weekdays and months have a number, from 1.
type word struct {
	text   string
	sense  sense
	number int
}

// In the catalogue, commas part the weekdays or months, and slashes the spellings of one.
var lists = map[sense]i18n.Text{
	filler: (*i18n.Printer).WordsFiller, weekday: (*i18n.Printer).WordsWeekdays, month: (*i18n.Printer).WordsMonths,
	today: (*i18n.Printer).WordsToday, tomorrow: (*i18n.Printer).WordsTomorrow, atOnce: (*i18n.Printer).WordsNow, next: (*i18n.Printer).WordsNext,
	morning: (*i18n.Printer).WordsMorning, afternoon: (*i18n.Printer).WordsAfternoon, night: (*i18n.Printer).WordsNight, tonight: (*i18n.Printer).WordsTonight,
	each: (*i18n.Printer).WordsEach, daily: (*i18n.Printer).WordsDaily, weekly: (*i18n.Printer).WordsWeekly, monthly: (*i18n.Printer).WordsMonthly,
}

// vocabulary is the words of one language.
type vocabulary []word

func vocabularyOf(say *i18n.Printer) (v vocabulary) {
	for _, sense := range slices.Sorted(maps.Keys(lists)) {
		for i, spellings := range strings.Split(lists[sense](say), ",") {
			for text := range strings.SplitSeq(spellings, "/") {
				v = append(v, word{fold(text), sense, i + 1})
			}
		}
	}
	return v
}

func weekdayName(say *i18n.Printer, day calendar.Day) string {
	name, _, _ := strings.Cut(strings.Split(say.WordsWeekdays(), ",")[day.OfWeek()-1], "/")
	return strings.TrimSpace(name)
}

// fold makes letter case, accents, wide digits and runs of spaces irrelevant.
func fold(text string) string {
	text, _, _ = transform.String(transform.Chain(norm.NFKD, runes.Remove(runes.In(unicode.Mn)), norm.NFC), text) // none of them fails
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), "’", "'")), " ")
}

var leadingLetters = regexp.MustCompile(`^[\pL\pM]+`)

// find returns the longest word with which a text begins, or else the one weekday or month that it abbreviates.
func (v vocabulary) find(text string) (found word) {
	for _, w := range v {
		if rest, ok := strings.CutPrefix(text, w.text); ok && len(w.text) > len(found.text) && endsWord(w.text, rest) {
			found = w
		}
	}
	letters := leadingLetters.FindString(text)
	if found.text != "" || utf8.RuneCountInString(letters) < 2 {
		return found
	}
	for _, w := range v {
		if w.sense != weekday && w.sense != month || !strings.HasPrefix(w.text, letters) {
			continue
		} else if w.text = letters; found.text != "" && found != w {
			return word{}
		}
		found = w
	}
	return found
}

func endsWord(text, rest string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	following, _ := utf8.DecodeRuneInString(rest)
	unspaced := unicode.In(last, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
	return unspaced || !unicode.In(following, unicode.L, unicode.M) && (!unicode.IsDigit(last) || !unicode.IsDigit(following))
}
