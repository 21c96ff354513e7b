package deck_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	utf "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"memorybot/internal/deck"
)

var kitchen = deck.Deck{{"la cuillère", "spoon"}, {"la poêle", "pan, skillet"}, {"le four", `oven ("stove")`}, {"箸", "はし"}}

const (
	kitchenCSV   = "la cuillère,spoon\nla poêle,\"pan, skillet\"\nle four,\"oven (\"\"stove\"\")\"\n箸,はし\n"
	kitchenTabs  = "la cuillère\tspoon\nla poêle\tpan, skillet\nle four\toven (\"stove\")\n箸\tはし\n"
	kitchenTyped = "la cuillère = spoon\nla poêle=pan, skillet \n\nle four = oven (\"stove\")\n箸＝はし"
)

func utf16(text string) string {
	encoded, _ := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(text)
	return encoded
}

func eachLine(format, text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		fmt.Fprintf(&out, format+"\n", strings.TrimSuffix(line, "\n"))
	}
	return out.String()
}

// notes gives the cause for each line that should be named.
type notes map[int]deck.Cause

var readable = map[string]struct {
	text    string
	columns deck.Columns
	want    deck.Deck // kitchen if nil
	notes   notes
}{
	"CSV":                     {text: kitchenCSV},
	"Quizlet":                 {text: kitchenTabs},
	"typed":                   {text: kitchenTyped},
	"typed with dashes":       {text: strings.ReplaceAll(kitchenTabs, "\t", " – ")},
	"typed with colons":       {text: strings.ReplaceAll(kitchenTabs, "\t", ": ")},
	"a bulleted list":         {text: eachLine("- %s", strings.ReplaceAll(kitchenTabs, "\t", " = "))},
	"semicolons":              {text: strings.ReplaceAll(kitchenTabs, "\t", ";")},
	"Windows":                 {text: "\ufeff" + strings.ReplaceAll(kitchenCSV, "\n", "\r\n")},
	"old Mac":                 {text: strings.ReplaceAll(kitchenCSV, "\n", "\r")},
	"UTF-16":                  {text: utf16(kitchenTabs)},
	"decomposed accents":      {text: strings.ReplaceAll(kitchenCSV, "è", "e\u0300")},
	"stray spaces":            {text: eachLine(" %s  ", strings.NewReplacer(`,"`, ` , "`, "la ", "la\u00a0 ").Replace(kitchenCSV))},
	"empty rows and columns":  {text: ",,,\n" + eachLine(",%s,", kitchenCSV) + ",,,\n  \n"},
	"a code fence":            {text: "```csv\n" + kitchenCSV + "```\n"},
	"Excel's hint":            {text: "sep=,\n" + kitchenCSV},
	"a title":                 {text: "Kitchen\n" + kitchenTyped, notes: notes{1: deck.Title}},
	"comments":                {text: "# Made today, by me\n" + kitchenCSV, notes: notes{1: deck.Comment}},
	"a title and a header":    {text: "Kitchen, part 2\n\nFRENCH ,English\n" + kitchenCSV, notes: notes{1: deck.Title, 3: deck.Header}},
	"a header in German":      {text: "Vokabel\tÜbersetzung\n" + kitchenTabs, notes: notes{1: deck.Header}},
	"a numbered table":        {text: "#,Word,Meaning\n" + eachLine("7,%s", kitchenCSV), notes: notes{1: deck.Header}},
	"chosen columns":          {text: eachLine("x\t%s", kitchenTabs), columns: deck.Columns{2, 3}},
	"a Markdown table":        {text: "| Term | Meaning |\n|---|:--|\n" + eachLine("| %s |", strings.ReplaceAll(kitchenTabs, "\t", " | ")), notes: notes{1: deck.Header}},
	"Kotoba":                  {text: "Question,Answers,Comment,Instructions,Render as\n" + eachLine("%s,,Type it,Image", kitchenCSV), notes: notes{1: deck.Header}},
	"Anki from a spreadsheet": {text: "#separator:Tab,,\n\"#html:false\",,\n#deck column:1,,\n" + eachLine("Home,%s", kitchenCSV)},
	"Anki's named columns":    {text: "#separator:;\n#columns:Key;Front;Back\n" + eachLine("k;%s", strings.ReplaceAll(kitchenTabs, "\t", ";"))},
	"Anki": {
		text: "#separator:tab\n#html:true\n#guid column:1\n#tags column:3\n" +
			"\"#1\"\tla <i>cuill&egrave;re</i>[sound:a.mp3]\tt\t<style>p{}</style>spoon\n" +
			"#a comment\n" +
			"g2\tla&nbsp;{{c1::poêle::hint}}\t\t\"<div>pan,</div>\n<div class=\"\"x\"\">skillet</div>\"\n" +
			"g3\t\"<img alt=\"\"a > b\"\">\"\t\tpicture\n" +
			"g4\tle four\t\toven (&quot;stove&quot;)\n" +
			"g5\t<ruby>箸<rt>はし</rt></ruby>\t\tはし\n",
		notes: notes{6: deck.Comment, 9: deck.NoText},
	},
	"Anki with bare signs":  {text: "#separator:Pipe\na<b|x < y & z\n", want: deck.Deck{{"a<b", "x < y & z"}}},
	"tags outside Anki":     {text: "<b> = bold\n#fff = white", want: deck.Deck{{"<b>", "bold"}, {"#fff", "white"}}},
	"a first pair of words": {text: "Wort,word\nBuch,book", want: deck.Deck{{"Wort", "word"}, {"Buch", "book"}}},
	"equals in a face":      {text: "a=b = equal\n= = sign", want: deck.Deck{{"a=b", "equal"}, {"=", "sign"}}},
	"sums in CSV":           {text: "1+1=,2\n2+2=,4", want: deck.Deck{{"1+1=", "2"}, {"2+2=", "4"}}},
	"commas on every line":  {text: "a;b, c\nd;e, f", want: deck.Deck{{"a", "b, c"}, {"d", "e, f"}}},
	"semicolons likewise":   {text: "a,b; c\nd,e; f", want: deck.Deck{{"a", "b; c"}, {"d", "e; f"}}},
	"two ways to split":     {text: "pi;3,14\ne;2,72", want: deck.Deck{{"pi", "3,14"}, {"e", "2,72"}}, notes: notes{1: deck.TwoSeparators}},
	"Quizlet's open quote":  {text: "\"Hi\" he said\ta\n\"open\tb\nc\td", want: deck.Deck{{`"Hi" he said`, "a"}, {`"open`, "b"}, {"c", "d"}}},
	"single faces": {
		text:  "Ours\n🍎\n<:blob:123>\nWashington, D.C.\n🍌",
		want:  deck.Deck{{"🍎", "🍎"}, {"<:blob:123>", "<:blob:123>"}, {"Washington, D.C.", "Washington, D.C."}, {"🍌", "🍌"}},
		notes: notes{1: deck.Title},
	},
	"single and double faces": {text: "🍎\na = b\nc", want: deck.Deck{{"🍎", "🍎"}, {"a", "b"}, {"c", "c"}}, notes: notes{1: deck.OneFace, 3: deck.OneFace}},
	"lines to leave out": {
		text:  "a,b\n\"open,c\nb,a\nd,e, f\n" + strings.Repeat("é", 101) + ",g\n" + strings.Repeat("é", 100) + ",h\n",
		want:  deck.Deck{{"a", "b"}, {deck.Face(strings.Repeat("é", 100)), "h"}},
		notes: notes{2: deck.BadQuotes, 3: deck.Repeated, 4: deck.ExtraCell, 5: deck.LongFace},
	},
}

func TestRead(t *testing.T) {
	for name, c := range readable {
		t.Run(name, func(t *testing.T) {
			got, noted, err := deck.Read([]byte(c.text), c.columns)
			if err != nil {
				t.Fatal(err)
			}
			if c.want == nil {
				c.want = kitchen
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("pairs (-want +got):\n%s", diff)
			}
			for _, note := range noted {
				if c.notes[note.Line] != note.Cause {
					t.Errorf("unexpected: %v", note)
				}
			}
			if len(noted) != len(c.notes) {
				t.Errorf("noted %v, want %v", noted, c.notes)
			}
		})
	}
}

func numbered(pairs int, format string) string {
	var out strings.Builder
	for i := range pairs {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func TestReadRefuses(t *testing.T) {
	wide := strings.Repeat("語", 45)
	for name, c := range map[string]struct {
		text    string
		columns deck.Columns
		want    deck.Error
	}{
		"nothing":                  {want: deck.Error{Problem: deck.NoPairs}},
		"only a header":            {text: "Front,Back\n", want: deck.Error{Problem: deck.NoPairs}},
		"a legacy code page":       {text: "a;b\nla po\xeale;pan\n", want: deck.Error{Problem: deck.NotUnicode, Line: 2}},
		"a code page after a mark": {text: "\ufeffla po\xeale;pan\n", want: deck.Error{Problem: deck.NotUnicode, Line: 1}},
		"a workbook":               {text: "PK\x03\x04rest", want: deck.Error{Problem: deck.NotText}},
		"JSON":                     {text: `[{"a": "b"}]`, want: deck.Error{Problem: deck.NotText}},
		"a wrong separator":        {text: "#html:true\n#separator:dots\na\tb", want: deck.Error{Problem: deck.BadHeader, Line: 2}},
		"one line of cards":        {text: "a,b;c,d;e,f;g,h;", want: deck.Error{Problem: deck.OneLine}},
		"a missing column":         {text: kitchenCSV, columns: deck.Columns{1, 3}, want: deck.Error{Problem: deck.NoSuchColumn, Column: 3}},
		"a byte too many":          {text: "a,b" + strings.Repeat("\n", deck.MaxBytes-2), want: deck.Error{Problem: deck.TooLarge}},
		"a pair too many":          {text: numbered(deck.MaxPairs+1, "%d,x\n"), want: deck.Error{Problem: deck.TooManyPairs}},
		"too large to export":      {text: utf16(numbered(deck.MaxPairs, wide+"%d\t"+wide+"\n")), want: deck.Error{Problem: deck.TooLarge}},
		"endless broken lines":     {text: "a,b\n" + strings.Repeat("\"a,b\n", 100_000), want: deck.Error{Problem: deck.TooManyPairs}},
	} {
		t.Run(name, func(t *testing.T) {
			pairs, _, err := deck.Read([]byte(c.text), c.columns)
			if got, _ := errors.AsType[*deck.Error](err); got == nil || *got != c.want || pairs != nil || err.Error() == "" {
				t.Errorf("got %d pairs and %v, want %v", len(pairs), err, &c.want)
			}
		})
	}
	if pairs, _, err := deck.Read([]byte(numbered(deck.MaxPairs, "%d,x\n")), deck.Columns{}); len(pairs) != deck.MaxPairs {
		t.Errorf("a deck at the limit gave %d pairs and %v", len(pairs), err)
	}
}

func TestParseColumns(t *testing.T) {
	for text, want := range map[string]deck.Columns{"": {}, "1,3": {1, 3}, " 4 ; 2 ": {4, 2}, "A, c": {1, 3}, "2": {2, 2}} {
		if got, err := deck.ParseColumns(text); got != want || err != nil {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"0,1", "1,1", "1,2,3", "1-3", "one,two", "1,99999999999999999999"} {
		if got, err := deck.ParseColumns(text); err == nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]error{
		" Week\n3 ": nil, strings.Repeat("語", 32): nil,
		strings.Repeat("a", 33): deck.ErrNameLength, "\u200b \u3164": deck.ErrNameLength, " FLAGS": deck.ErrNameTaken,
	} {
		if got := deck.CheckName(deck.Name(name)); !errors.Is(got, want) {
			t.Errorf("%q: %v, want %v", name, got, want)
		}
	}
}

func TestAnExportHoldsNoFormula(t *testing.T) {
	d := deck.Deck{{"=1+1", "-ing"}, {"@home", "+49"}, {"a;=B1", "'=x"}, {"'tis", "a, b"}}
	want := "\ufeffFront,Back\r\n'=1+1,'-ing\r\n'@home,'+49\r\na;'=B1,''=x\r\n'tis,\"a, b\"\r\n"
	if diff := cmp.Diff(want, string(d.CSV())); diff != "" {
		t.Error(diff)
	}
}

type failer interface{ Fatalf(string, ...any) }

// checkRead holds Read to all that it promises of any input.
func checkRead(t failer, data []byte, columns deck.Columns) {
	d, noted, err := deck.Read(data, columns)
	for _, note := range noted {
		if note.Line < 1 || note.Line > len(data) || strings.ContainsFunc(note.Text, unicode.IsControl) {
			t.Fatalf("the note %#v", note)
		}
	}
	if _, known := errors.AsType[*deck.Error](err); known == (len(d) > 0) {
		t.Fatalf("%d pairs, and the error %v", len(d), err)
	}
	if err != nil {
		return
	}
	for _, pair := range d {
		for _, face := range pair {
			text := string(face)
			if text == "" || !utf8.ValidString(text) || utf8.RuneCountInString(text) > deck.MaxFaceLength || strings.ContainsFunc(text, unicode.IsControl) {
				t.Fatalf("the face %q", face)
			}
		}
	}
	again, _, err := deck.Read(d.CSV(), deck.Columns{})
	if diff := cmp.Diff(d, again); diff != "" {
		t.Fatalf("the export %q reads differently (%v):\n%s", d.CSV(), err, diff)
	}
	if diff := cmp.Diff(d, deck.FromBytes(d.Bytes())); diff != "" {
		t.Fatalf("the stored deck differs:\n%s", diff)
	}
}

func TestAnExportImportsToTheSameDeck(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"a", "é", "\u0301", "\u200d", "🍎", " ", "\t", "\t", "\n", "\n", ",", ";", "=", "-", "'", `"`, "|", "#", "# a", "```", "---",
		"front", "back", "sep=;", "#html:true", "<b>", "&lt;", ": ",
	})
	rapid.Check(t, func(t *rapid.T) {
		checkRead(t, []byte(strings.Join(rapid.SliceOfN(pieces, 1, 40).Draw(t, "pieces"), "")), deck.Columns{})
	})
}

func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add([]byte(c.text), "")
	}
	f.Add([]byte(kitchenCSV), "2,1")
	f.Fuzz(func(t *testing.T, data []byte, chosen string) {
		columns, _ := deck.ParseColumns(chosen)
		checkRead(t, data, columns)
	})
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"largest":     numbered(deck.MaxPairs, "%d"+strings.Repeat("a", 95)+","+strings.Repeat("b", 95)+"\n"),
		"blank lines": strings.Repeat(",\n", deck.MaxBytes/2),
		"one line":    strings.Repeat("a,", deck.MaxBytes/2),
		"open quote":  `"` + strings.Repeat("a\n", deck.MaxBytes/2-1),
		"comments":    "#html:true\n" + strings.Repeat("#\n", deck.MaxBytes/2-9),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, _ = deck.Read([]byte(text), deck.Columns{})
			}
		})
	}
}
