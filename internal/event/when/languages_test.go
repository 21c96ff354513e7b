package when

import (
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/i18n"
)

// langNow is a Wednesday, so Friday is the 15th.
var langNow = time.Date(2027, time.January, 13, 10, 0, 0, 0, time.UTC)

// langPhrases gives the start in 2027 that each phrase means, or nothing where a guess could be wrong.
var langPhrases = map[i18n.Locale]map[string]string{
	"en-US": {
		"at 19 on January 15": "", "15 January at 19": "01-15 19:00", "this evening at 8": "01-13 20:00", "19時 15日": "01-15 19:00",
		"Friday evening 4pm": "01-15 16:00", "Friday night 5am": "01-16 05:00", "Friday night at 4": "", "every 1st Monday 7pm": "",
	},
	"de": {
		"freitags um 19 Uhr": "01-15 19:00 week", "morgen früh um 8": "01-14 08:00", "Sa. 7 Uhr morgens": "01-16 07:00",
		"um 19 Uhr am 15. März": "03-15 19:00", "12:30 am Freitag": "01-15 12:30", "heute Morgen um 11:00": "01-13 11:00",
	},
	"es-ES": {
		"los viernes a las 7 de la tarde": "01-15 19:00 week", "mañana a las 9 de la mañana": "01-14 09:00", "a las 11 de la mañana": "01-13 11:00",
		"a las 20 del 15 de marzo": "03-15 20:00", "mar 19:00": "01-19 19:00", "pasado mañana 19:00": "",
	},
	"fr": {
		"tous les vendredis à 19h30": "01-15 19:30 week", "demain à 8h du soir": "01-14 20:00", "le 1er février à 20 h": "02-01 20:00",
		"mercredi prochain 19h": "01-20 19:00", "cet après-midi à 3 heures": "01-13 15:00", "après-demain 19h": "",
	},
	"id": {
		"setiap hari Jumat jam 7 malam": "01-15 19:00 week", "besok pukul 19.30": "01-14 19:30", "jam 4 sore tanggal 15 Maret": "03-15 16:00",
		"malam Minggu 19.00": "01-16 19:00", "Jumat minggu depan 19.00": "", "jam 11 siang": "",
	},
	"it": {
		"ogni venerdì alle 21": "01-15 21:00 week", "domani sera alle 9": "01-14 21:00", "stasera alle 10:30": "01-13 22:30",
		"alle 21 del 15 marzo": "03-15 21:00", "mar ore 18.30": "01-19 18:30", "dopodomani alle 21": "",
	},
	"ja": {
		"毎週金曜日の19時": "01-15 19:00 week", "明日の午後7時半": "01-14 19:30", "1月15日(金) ２０：００から": "01-15 20:00",
		"今夜9時": "01-13 21:00", "毎月1日 朝9時": "02-01 09:00 month", "来週の金曜 19時": "",
	},
	"ko": {
		"매주 금요일 오후 7시": "01-15 19:00 week", "내일 저녁 8시 반에": "01-14 20:30", "1월 15일 (금) 19:00": "01-15 19:00",
		"토요일마다 오전 10시": "01-16 10:00 week", "매월 1일 밤 9시": "02-01 21:00 month", "다음 주 금요일 19시": "",
	},
	"nl": {
		"elke vrijdag om 19.30 uur": "01-15 19:30 week", "morgen om 8 uur 's avonds": "01-14 20:00", "za 9 uur ’s morgens": "01-16 09:00",
		"15 mrt 20u": "03-15 20:00", "vanavond om 8 uur": "01-13 20:00", "vrijdag half 8": "",
	},
	"pl": {
		"co piątek o 19": "01-15 19:00 week", "jutro o 7 wieczorem": "01-14 19:00", "15 stycznia o godz. 19.30": "01-15 19:30",
		"pt 20:00": "01-15 20:00", "w sobotę o 4 po południu": "01-16 16:00", "w przyszły piątek o 19": "",
	},
	"pt-BR": {
		"toda sexta-feira às 19h": "01-15 19:00 week", "amanhã às 9 da manhã": "01-14 09:00", "1º de março às 8 da noite": "03-01 20:00",
		"aos sábados, 15h30": "01-16 15:30 week", "todo dia às 20h": "01-13 20:00 day", "todo dia 15 às 19h": "",
	},
	"ru": {
		"по пятницам в 19:00": "01-15 19:00 week", "завтра в 7 вечера": "01-14 19:00", "в 19 часов 15 марта": "03-15 19:00",
		"в субботу в 10 утра": "01-16 10:00", "пт 19.30": "01-15 19:30", "в следующую пятницу в 19:00": "",
	},
	"tr": {
		"her cuma saat 19.00'da": "01-15 19:00 week", "yarın akşam 8'de": "01-14 20:00", "15 Mart'ta 20:30": "03-15 20:30",
		"SALI öğleden sonra 3": "01-19 15:00", "pazar günü sabah 9": "01-17 09:00", "haftaya cuma 19:00": "",
	},
	"uk": {
		"кожної п'ятниці о 19:00": "01-15 19:00 week", "завтра о 7 вечора": "01-14 19:00", "15 січня о 19-й годині": "01-15 19:00",
		"у неділю об 11 ранку": "01-17 11:00", "щодня о 20:00": "01-13 20:00 day", "післязавтра о 19:00": "",
	},
	"vi": {
		"19h30 thứ 6 hàng tuần": "01-15 19:30 week", "8 giờ tối mai": "01-14 20:00", "lúc 19 giờ ngày 15 tháng 3": "03-15 19:00",
		"9h sáng T6 tới": "01-15 09:00", "thứ bảy này 20:00": "01-16 20:00", "19h ngày 15 tháng sau": "",
	},
	"zh-CN": {
		"每周五晚上7点": "01-15 19:00 week", "明天下午3点半": "01-14 15:30", "今晚8点": "01-13 20:00",
		"每月15号 19:00": "01-15 19:00 month", "星期天中午11点": "01-17 11:00", "下周五 19:00": "",
	},
	"zh-TW": {
		"每週日晚上7點": "01-17 19:00 week", "明早9點": "01-14 09:00", "1/15(五) 19:00": "01-15 19:00",
		"每個禮拜六下午2點": "01-16 14:00 week", "每天晚上8點30分": "01-13 20:30 day", "下週五 19:00": "",
	},
}

func langEach(t *testing.T, check func(*testing.T, Reader)) {
	texts, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, locale := range texts.Locales() {
		t.Run(string(locale), func(t *testing.T) {
			check(t, Reader{Say: texts.For(locale), English: texts.For(i18n.English), Now: langNow})
		})
	}
}

func TestEachLanguageIsReadAsItsSpeakersType(t *testing.T) {
	langEach(t, func(t *testing.T, r Reader) {
		for typed, want := range langPhrases[r.Say.Locale()] {
			got := ""
			starts, err := r.Parse(typed, Once)
			if err == nil {
				got = strings.TrimSpace(strings.TrimPrefix(starts.digits(), "2027-") + " " + string(starts.Every))
			}
			if got != want {
				t.Errorf("%q is %q (%v), want %q", typed, got, err, want)
			}
		}
	})
}

func TestEachLanguageHasAWholeCalendarAndOneSenseToASpelling(t *testing.T) {
	parts := map[sense]int{weekday: 7, month: 12}
	langEach(t, func(t *testing.T, r Reader) {
		for sense, list := range lists {
			if got, want := len(strings.Split(list(r.Say), ",")), max(1, parts[sense]); got != want {
				t.Errorf("%q has %d parts, want %d", list(r.Say), got, want)
			}
		}
		own := vocabularyOf(r.Say)
		for _, w := range append(vocabularyOf(r.English), own...) {
			if found := own.find(w.text); w.text == "" || found.text != "" && found != w {
				t.Errorf("%+v is read as %+v", w, found)
			}
		}
	})
}

func TestALabelReadsBackInEachLanguage(t *testing.T) {
	langEach(t, func(t *testing.T, r Reader) {
		for day := range calendar.Day(7) {
			want := Starts{First: calendar.DayOf(langNow) + 1 + day, Minute: 9*60 + 30, Every: []Every{Once, Day, Week, Month}[day%4]}
			if got, err := r.Parse(want.Label(r.Say), Once); err != nil || got != want {
				t.Errorf("%q is %v (%v)", want.Label(r.Say), got, err)
			}
		}
	})
}

func TestTheExamplesCanBeTypedInEachLanguage(t *testing.T) {
	example := regexp.MustCompile("`([^`]+)`")
	langEach(t, func(t *testing.T, r Reader) {
		for text, lacking := range map[string]string{
			r.Say.WhenUnread(""): "", r.Say.WhenMonthlyWeekday(): "", r.Say.WhenNoTime(): "", r.Say.WhenBadTime(): "",
			r.Say.WhenNoDate(): " 19:00", r.Say.WhenDayOrMonth("1/1"): " 19:00",
		} {
			examples := example.FindAllStringSubmatch(text, -1)
			if examples == nil {
				t.Errorf("%q has no example", text)
			}
			for _, parts := range examples {
				if _, err := r.Parse(parts[1]+lacking, Once); err != nil {
					t.Errorf("%q: %v", parts[1], err)
				}
			}
		}
	})
}

func TestARefusalFitsASuggestionInEachLanguage(t *testing.T) {
	langEach(t, func(t *testing.T, r Reader) {
		say := r.Say
		texts := []string{
			say.WhenUnread(strings.Repeat("x", cards.MaxNameLength)), say.WhenDayOrMonth("11/12"), say.WhenMorningOrEvening("07:00", "19:00"),
			say.WhenNoDate(), say.WhenNoTime(), say.WhenBadTime(), say.WhenPast(), say.WhenTooFar(), say.WhenOtherRepeat(), say.WhenMonthlyWeekday(),
		}
		for day := range calendar.Day(7) {
			texts = append(texts, say.WhenOtherWeekday("2027-01-15", weekdayName(say, calendar.DayOf(langNow)+day)))
		}
		for _, text := range texts {
			if n := utf8.RuneCountInString(strings.ReplaceAll(text, "`", "")); n > 100 {
				t.Errorf("%q has %d characters", text, n)
			}
		}
	})
}
