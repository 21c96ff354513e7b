package deckfile_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/test/property"
)

func TestAnExportHoldsNoFormula(t *testing.T) {
	for stored, want := range map[string]string{
		"=1+1\t-ing\n@home\t+49\na;=B1\t'=x\n'tis\ta, b\n": "Front,Back\r\n'=1+1,'-ing\r\n'@home,'+49\r\na;'=B1,''=x\r\n'tis,\"a, b\"\r\n",
		"a\tb\t=Week 1\n<b>c</b>\td\n":                     "Front,Back,Lesson\r\na,b,'=Week 1\r\n'<b>c</b>,d,\r\n",
	} {
		if diff := cmp.Diff("\ufeff"+want, string(deckfile.CSV(deck.Parse(stored)))); diff != "" {
			t.Error(diff)
		}
	}
}

type failer interface{ Fatalf(string, ...any) }

// checkRead holds the readers to all that they promise of any input.
func checkRead(t failer, data string, choice deckfile.Choice) {
	reading, err := read(data, choice)
	d := reading.Deck
	for _, note := range reading.Notes {
		if note.Line < 1 || strings.ContainsFunc(note.Text(), unicode.IsControl) {
			t.Fatalf("the note %#v", note)
		}
	}
	if _, known := errors.AsType[*deckfile.Error](err); known == (len(d) > 0) || len(reading.Lines) != len(d) {
		t.Fatalf("%d pairs, and the error %v", len(d), err)
	}
	if err != nil {
		return
	}
	for _, entry := range d {
		for _, face := range entry.Pair {
			text := string(face)
			if text == "" || !utf8.ValidString(text) || utf8.RuneCountInString(text) > cards.MaxFaceLength || strings.ContainsFunc(text, unicode.IsControl) {
				t.Fatalf("the face %q", face)
			}
		}
	}
	again, err := read(string(deckfile.CSV(d)), deckfile.Choice{})
	if diff := cmp.Diff(d, again.Deck); diff != "" || again.Doubts != nil {
		t.Fatalf("the export %q reads differently (%v, %v):\n%s", deckfile.CSV(d), err, again.Doubts, diff)
	}
	if diff := cmp.Diff(d, deck.Parse(d.Text())); diff != "" {
		t.Fatalf("the stored deck differs:\n%s", diff)
	}
}

func TestAnExportImportsToTheSameDeck(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"a", "é", "\u0301", "\u200d", "🍎", " ", "\t", "\t", "\n", "\n", ",", ";", "=", "-", "'", `"`, "|", "#", "# a", "```", "---",
		"Front", "Back", "sep=;", "#html:true", "<b>", "</b>", "&lt;", ": ", "1. ", "**", "{{c1::", "}}", "Week 1", "山[やま]",
	})
	property.Check(t, func(t *rapid.T) {
		checkRead(t, strings.Join(rapid.SliceOfN(pieces, 1, 40).Draw(t, "pieces"), ""), deckfile.Choice{})
	})
}

func FuzzText(f *testing.F) {
	for _, e := range clearFiles {
		f.Add(e.text, "", "", uint8(0))
	}
	for _, both := range doubtfulFiles {
		f.Add(both[0].text, "2,1", string(both[1].choice.Separator), uint8(7))
	}
	f.Fuzz(func(t *testing.T, data, chosen, separator string, rest uint8) {
		columns, _ := deckfile.ParseColumns(chosen)
		choice := deckfile.Choice{Columns: columns, Separator: deckfile.Separator(separator), Header: deckfile.Answer(rest % 3), Numbers: deckfile.Answer(rest / 15 % 3), Lone: deckfile.Lone(rest % 5)}
		if choice.Valid() {
			checkRead(t, data, choice)
		}
	})
}

// BenchmarkText reads files at the limit, and at a tenth of it, whose speeds should be alike.
func BenchmarkText(b *testing.B) {
	for name, text := range map[string]func(size int) string{
		"pairs": func(size int) string {
			return numbered(size/1100, "%d"+strings.Repeat(",a"+strings.Repeat("ü", 48), 11)+"\n")
		},
		"Anki": func(size int) string {
			return "#html:true\n" + numbered(size/1100, "%d\t"+strings.Repeat("<b></b>", 150)+"a\n")
		},
		"blank lines": func(size int) string { return strings.Repeat(",\n", size/2) },
		"one line":    func(size int) string { return strings.Repeat("a,", size/2) },
		"open quote":  func(size int) string { return `"` + strings.Repeat(strings.Repeat("a", 999)+"\n", size/1000) },
		"rules":       func(size int) string { return strings.Repeat("---\n", size/4) },
	} {
		for scale, size := range map[string]int{"2MB": deckfile.MaxBytes / 10, "20MB": deckfile.MaxBytes} {
			b.Run(name+"/"+scale, func(b *testing.B) {
				data := text(size)
				b.SetBytes(int64(len(data)))
				for b.Loop() {
					_, _ = read(data, deckfile.Choice{})
				}
			})
		}
	}
}
