package deckfile_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	utf "golang.org/x/text/encoding/unicode"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
)

type pairs []cards.Pair

func pairsOf(d deck.Deck) (all pairs) {
	for _, entry := range d {
		all = append(all, entry.Pair)
	}
	return all
}

func read(data string, choice deckfile.Choice) (deckfile.Reading, error) {
	source, err := deckfile.Open(context.Background(), []byte(data))
	if err != nil {
		return deckfile.Reading{}, err
	}
	return source.Read(choice)
}

var kitchen = pairs{{"la cuillère", "spoon"}, {"la poêle", "pan, skillet"}, {"le four", `oven ("stove")`}, {"箸", "はし"}}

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
type notes map[int]deckfile.Cause

// An example is a file, and all that should come of it.
type example struct {
	text    string
	choice  deckfile.Choice
	want    pairs // kitchen if nil
	notes   notes
	doubts  []deckfile.Question
	lessons string // of each pair, with | between
	leftOut string // the columns' numbers
}

func (e example) check(t *testing.T) {
	t.Helper()
	got, err := read(e.text, e.choice)
	if err != nil {
		t.Fatal(err)
	}
	if e.want == nil {
		e.want = kitchen
	}
	seen := example{text: e.text, choice: e.choice, want: pairsOf(got.Deck), notes: notes{}}
	for _, note := range got.Notes {
		seen.notes[note.Line] = note.Cause
	}
	for _, doubt := range got.Doubts {
		seen.doubts = append(seen.doubts, doubt.About)
	}
	for _, entry := range got.Deck {
		seen.lessons += "|" + entry.Lesson
	}
	if seen.lessons = seen.lessons[1:]; got.Deck.Lessons() == nil {
		seen.lessons = ""
	}
	for _, column := range got.LeftOut {
		seen.leftOut += fmt.Sprint(column.Number)
	}
	if diff := cmp.Diff(e, seen, cmp.AllowUnexported(example{}), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func kitchenWith(separator string) string { return strings.ReplaceAll(kitchenTabs, "\t", separator) }

// kitchenRows writes each pair by a format, whose arguments are its number and its faces.
func kitchenRows(format string) (text string) {
	for i, pair := range kitchen {
		text += fmt.Sprintf(format+"\n", i+1, pair[0], pair[1])
	}
	return text
}

func asks(about ...deckfile.Question) []deckfile.Question { return about }

var clearFiles = map[string]example{
	"CSV":                    {text: kitchenCSV},
	"Quizlet":                {text: kitchenTabs},
	"typed":                  {text: kitchenTyped},
	"typed with dashes":      {text: kitchenWith(" – ")},
	"typed with colons":      {text: kitchenWith(": ")},
	"a bulleted list":        {text: eachLine("- %s", kitchenWith(" = "))},
	"semicolons":             {text: kitchenWith(";")},
	"Windows":                {text: "\ufeff" + strings.ReplaceAll(kitchenCSV, "\n", "\r\n")},
	"old Mac":                {text: strings.ReplaceAll(kitchenCSV, "\n", "\r")},
	"UTF-16":                 {text: utf16(kitchenTabs)},
	"decomposed accents":     {text: strings.ReplaceAll(kitchenCSV, "è", "e\u0300")},
	"stray spaces":           {text: eachLine(" %s  ", strings.NewReplacer(`,"`, ` , "`, "la ", "la\u00a0 ").Replace(kitchenCSV))},
	"empty rows and columns": {text: ",,,\n" + eachLine(",%s,", kitchenCSV) + ",,,\n  \n"},
	"a code fence":           {text: "```csv\n" + kitchenCSV + "```\n"},
	"Excel's hint":           {text: "sep=,\n" + kitchenCSV},
	"a title":                {text: "Kitchen\n" + kitchenTyped, notes: notes{1: deckfile.Title}},
	"a title and a header":   {text: "Kitchen, part 2\n\nFRENCH ,English\n" + kitchenCSV, notes: notes{1: deckfile.Title, 3: deckfile.HeaderRow}},
	"a header in German":     {text: "Vokabel\tÜbersetzung\n" + kitchenTabs, notes: notes{1: deckfile.HeaderRow}},
	"a Markdown table":       {text: "| Term | Meaning |\n|---|:--|\n" + eachLine("| %s |", kitchenWith(" | ")), notes: notes{1: deckfile.HeaderRow}},
	"Anki": {
		text: "#separator:tab\n#html:true\n#guid column:1\n#tags column:3\n" +
			"\"#1\"\tla <i>cuill&egrave;re</i>[sound:a.mp3]\tt\t<style>p{}</style>spoon\n" +
			"#a comment\n" +
			"g2\tla&nbsp;{{c1::poêle::hint}}\t\t\"<div>pan,</div>\n<div class=\"\"x\"\">skillet</div>\"\n" +
			"g3\t\"<img alt=\"\"a > b\"\">\"\t\tpicture\n" +
			"g4\tle four\t\toven (&quot;stove&quot;)\n" +
			"g5\t<ruby>箸<rt>はし</rt></ruby>\t\tはし\n",
		notes: notes{6: deckfile.Comment, 9: deckfile.NoText}, leftOut: "13",
	},
	"Anki with bare signs":         {text: "#separator:Pipe\na<b|x < y & z\n", want: pairs{{"a<b", "x < y & z"}}},
	"tags outside Anki":            {text: "<b> = bold\n#fff = white", want: pairs{{"<b>", "bold"}, {"#fff", "white"}}},
	"equals in a face":             {text: "a=b = equal\n= = sign", want: pairs{{"a=b", "equal"}, {"=", "sign"}}},
	"sums in CSV":                  {text: "1+1=,2\n2+2=,4", want: pairs{{"1+1=", "2"}, {"2+2=", "4"}}},
	"commas on every line":         {text: "a;b, c\nd;e, f", want: pairs{{"a", "b, c"}, {"d", "e, f"}}},
	"semicolons likewise":          {text: "a,b; c\nd,e; f", want: pairs{{"a", "b; c"}, {"d", "e; f"}}},
	"Quizlet's open quote":         {text: "\"Hi\" he said\ta\n\"open\tb\nc\td", want: pairs{{`"Hi" he said`, "a"}, {`"open`, "b"}, {"c", "d"}}},
	"comments":                     {text: "# Made today\n# by me\n" + kitchenCSV, notes: notes{1: deckfile.Comment, 2: deckfile.Comment}},
	"row numbers":                  {text: kitchenRows("%d\t%s\t%s"), leftOut: "1"},
	"a numbered table":             {text: "#,Word,Meaning\n" + eachLine("7,%s", kitchenCSV), notes: notes{1: deckfile.HeaderRow}, leftOut: "1"},
	"parts of speech":              {text: kitchenRows("%[2]s\tn.\t%[3]s"), leftOut: "2"},
	"a header over numbers":        {text: "Thing\tName\tCount\n" + eachLine("%s\t12", kitchenTabs), notes: notes{1: deckfile.HeaderRow}, leftOut: "3"},
	"languages' names":             {text: "Français\tУзбекский\n" + kitchenTabs, notes: notes{1: deckfile.HeaderRow}},
	"chosen columns":               {text: eachLine("x\t%s", kitchenTabs), choice: deckfile.Choice{Columns: deckfile.Columns{2, 3}}, leftOut: "1"},
	"a numbered list":              {text: kitchenRows("%d. %s - %s")},
	"numbers with hyphens":         {text: kitchenRows("%d- %s|%s")},
	"a list from Word":             {text: kitchenRows("%d.\t%s = %s")},
	"a lettered list":              {text: strings.NewReplacer("1", "a", "2", "b", "3", "c", "4", "d").Replace(kitchenRows("%d) %s = %s"))},
	"a list in Roman numerals":     {text: strings.NewReplacer("1", "i", "2", "ii", "3", "iii", "4", "iv").Replace(kitchenRows("%d. %s = %s"))},
	"numbers in two levels":        {text: kitchenRows("2.%d. %s = %s")},
	"Word's bullets":               {text: kitchenRows("\uf0b7\t%[2]s = %[3]s")},
	"arrows for bullets":           {text: kitchenRows("➢\t%[2]s - %[3]s")},
	"a heading with the separator": {text: "Unit 1 - Kitchen\n" + kitchenWith(" - "), lessons: strings.Repeat("|Unit 1: Kitchen", 4)[1:]},
	"a header turned round": {
		text: "French,English\na,b\nc,d\n# More\nEnglish,French\ne,f", want: pairs{{"a", "b"}, {"c", "d"}, {"f", "e"}},
		notes: notes{1: deckfile.HeaderRow, 5: deckfile.HeaderRow}, lessons: "||More",
	},
	"bold items":              {text: kitchenRows("* **%[2]s:** %[3]s")},
	"bold and nothing else":   {text: kitchenRows("* **%[2]s** %[3]s")},
	"arrows":                  {text: kitchenWith("   --> ")},
	"commas between pipes":    {text: "a, b|c|1\nd, e|f|2\ng, h|i|3", want: pairs{{"a, b", "c"}, {"d, e", "f"}, {"g, h", "i"}}, leftOut: "3"},
	"files by number":         {text: "1.png;one\n2.png;two\n3.png;three", want: pairs{{"1.png", "one"}, {"2.png", "two"}, {"3.png", "three"}}},
	"a bare colon":            {text: kitchenWith(":")},
	"a separator of its own":  {text: kitchenWith("///")},
	"tabs that line up":       {text: strings.Replace(kitchenTabs, "\t", "\t\t", 2)},
	"a decimal comma":         {text: "pi - 3,14\ne - 2,72", want: pairs{{"pi", "3,14"}, {"e", "2,72"}}},
	"a header among pairs":    {text: "hot = cold\n\nfront = back", want: pairs{{"hot", "cold"}, {"front", "back"}}},
	"an unquoted comma":       {text: "Word,Meaning\n" + kitchenWith(","), notes: notes{1: deckfile.HeaderRow}},
	"letter case":             {text: "sie = she\nSie = you\nSie = she", want: pairs{{"sie", "she"}, {"Sie", "you"}, {"Sie", "she"}}},
	"pictures":                {text: "Ours\n🍎\n<:blob:123>\n🍌", want: pairs{{"🍎", "🍎"}, {"<:blob:123>", "<:blob:123>"}, {"🍌", "🍌"}}, notes: notes{1: deckfile.Title}},
	"pictures among pairs":    {text: "🍎\na = b", want: pairs{{"🍎", "🍎"}, {"a", "b"}}},
	"Anki from a spreadsheet": {text: "#separator:Tab,,\n\"#html:false\",,\n#deck column:1,,\n" + eachLine("Home,%s", kitchenCSV)},
	"Anki's named columns":    {text: "#separator:;\n#columns:Key;Front;Back\n" + eachLine("k;%s", kitchenWith(";")), leftOut: "1"},
	"Anki with no header":     {text: kitchenRows("<b>%[2]s</b>\t%[3]s[sound:a.mp3]")},
	"Anki's cards":            {text: "#html:true\n" + kitchenRows("<div class=tags>a::b</div>%[2]s\t%[2]s<hr id=answer>%[3]s")},
	"cards with no rule":      {text: kitchenRows("<p>%[2]s</p>\t<p>%[2]s</p><p>%[3]s</p>")},
	"furigana":                {text: "食[た]べ 物[もの]\tfood\n山[やま]\thill [n]", want: pairs{{"食べ物", "food"}, {"山", "hill [n]"}}},
	"Anki's subdecks":         {text: "#deck column:1\n" + kitchenRows("French::Week %d\t%s\t%s"), lessons: "Week 1|Week 2|Week 3|Week 4"},
	"a column of weeks":       {text: "Week\tFrench\tEnglish\n" + kitchenRows("%d\t%s\t%s"), notes: notes{1: deckfile.HeaderRow}, lessons: "Week 1|Week 2|Week 3|Week 4"},
	"a lesson named once":     {text: "Word\tMeaning\tTopic\na\tb\tFood\nc\td\n", want: pairs{{"a", "b"}, {"c", "d"}}, notes: notes{1: deckfile.HeaderRow}, lessons: "Food|Food"},
	"plain headings":          {text: "Lesson 1\na = b\nDrinks:\nc = d\n== Fruit ==\ne = f", want: pairs{{"a", "b"}, {"c", "d"}, {"e", "f"}}, lessons: "Lesson 1|Drinks|Fruit"},
	"clozes": {
		text: "#columns:Text\tTags\n{{c1::Paris}} is in {{c2::France::land}}\tgeo\n{{c1,2::a {{c3::b}}}} c\tabc\n",
		want: pairs{{"[...] is in France", "Paris"}, {"Paris is in [land]", "France"}, {"[...] c", "a b"}, {"a [...] c", "b"}}, notes: notes{3: deckfile.Repeated}, leftOut: "2",
	},
	"a page of Markdown": {
		text: "---\ntitle: x\n---\n# French\nSee: my notes.\n\n## Tools\nFrench | English\n--- | ---\n`a\\|b` | **c**\n\n" +
			"## Food\n### Sweet\n| No | Word | Meaning |\n|-|-|-|\n| 1 | [d](e.html) | f<br>g |\n",
		want: pairs{{"a|b", "c"}, {"d", "f g"}}, lessons: "Tools|Food / Sweet", leftOut: "1",
		notes: notes{1: deckfile.Comment, 5: deckfile.Prose, 8: deckfile.HeaderRow, 14: deckfile.HeaderRow},
	},
	"Kotoba": {
		text:  "Question,Answers,Comment,Instructions,Render as\n" + eachLine("%s,\"on: a\nkun: b\nalso: c\",Type it,Image", kitchenCSV),
		notes: notes{1: deckfile.HeaderRow}, leftOut: "345",
	},
	"a nearly empty column": {
		text: "a\t\tb\nc\t\td\ne\tx\tf\ng\t\th\ni\t\tj\n", want: pairs{{"a", "b"}, {"c", "d"}, {"e", "f"}, {"g", "h"}, {"i", "j"}}, leftOut: "2",
	},
}

func TestAClearFileRaisesNoDoubt(t *testing.T) {
	for name, e := range clearFiles {
		t.Run(name, e.check)
	}
}

// A doubtful file has its best reading, and the one that a choice gives.
var doubtfulFiles = map[string][2]example{
	"three faces": {
		{text: "Kanji,Reading,Meaning\n犬,いぬ,dog\n猫,ねこ,cat", want: pairs{{"犬", "dog"}, {"猫", "cat"}}, notes: notes{1: deckfile.HeaderRow}, leftOut: "2", doubts: asks(deckfile.WhichColumns)},
		{choice: deckfile.Choice{Columns: deckfile.Columns{2, 1}}, want: pairs{{"いぬ", "犬"}, {"ねこ", "猫"}}, notes: notes{1: deckfile.HeaderRow}, leftOut: "3"},
	},
	"an unknown header": {
		{text: "Ustensile,Utensil\n" + kitchenCSV, want: append(pairs{{"Ustensile", "Utensil"}}, kitchen...), doubts: asks(deckfile.MaybeHeader)},
		{choice: deckfile.Choice{Header: deckfile.Yes}, notes: notes{1: deckfile.HeaderRow}},
	},
	"a first pair of a header's words": {
		{text: "front = back\n" + kitchenTyped, notes: notes{1: deckfile.HeaderRow}, doubts: asks(deckfile.MaybeHeader)},
		{choice: deckfile.Choice{Header: deckfile.No}, want: append(pairs{{"front", "back"}}, kitchen...)},
	},
	"two separators": {
		{text: "a,b;c\nd,e;f", want: pairs{{"a,b", "c"}, {"d,e", "f"}}, doubts: asks(deckfile.WhichSeparator)},
		{choice: deckfile.Choice{Separator: deckfile.Comma}, want: pairs{{"a", "b;c"}, {"d", "e;f"}}},
	},
	"commas in many faces": {
		{text: "x,b, c\nd,e, f\ng,h", want: pairs{{"x", "b, c"}, {"d", "e, f"}, {"g", "h"}}, doubts: asks(deckfile.WhichSeparator)},
		{choice: deckfile.Choice{Separator: deckfile.Comma, Columns: deckfile.Columns{1, 2}}, want: pairs{{"x", "b"}, {"d", "e"}, {"g", "h"}}, leftOut: "3"},
	},
	"brackets": {{text: "uno (one)\ndos (two)", want: pairs{{"uno", "one"}, {"dos", "two"}}, doubts: asks(deckfile.WhichSeparator)}, {choice: deckfile.Choice{Separator: deckfile.Brackets}, want: pairs{{"uno", "one"}, {"dos", "two"}}}},
	"numbers that may be meant": {
		{text: "1 Ei = an egg\n2 Äpfel = two apples\n3 Kühe = three cows", want: pairs{{"Ei", "an egg"}, {"Äpfel", "two apples"}, {"Kühe", "three cows"}}, doubts: asks(deckfile.MaybeNumbers)},
		{choice: deckfile.Choice{Numbers: deckfile.Yes}, want: pairs{{"1 Ei", "an egg"}, {"2 Äpfel", "two apples"}, {"3 Kühe", "three cows"}}},
	},
	"ordinals": {
		{text: "1. Klasse = grade 1\n2. Klasse = grade 2\n3. Klasse = grade 3", want: pairs{{"Klasse", "grade 1"}, {"Klasse", "grade 2"}, {"Klasse", "grade 3"}}, doubts: asks(deckfile.MaybeNumbers)},
		{choice: deckfile.Choice{Numbers: deckfile.Yes}, want: pairs{{"1. Klasse", "grade 1"}, {"2. Klasse", "grade 2"}, {"3. Klasse", "grade 3"}}},
	},
	"two pairs on a line": {
		{text: "a = b\nc = d, e = f\ng = h\ni = j\nk = l", want: pairs{{"a", "b"}, {"c", "d, e = f"}, {"g", "h"}, {"i", "j"}, {"k", "l"}}, doubts: asks(deckfile.WhichSeparator)},
		{choice: deckfile.Choice{Separator: deckfile.Equals}, want: pairs{{"a", "b"}, {"c", "d, e = f"}, {"g", "h"}, {"i", "j"}, {"k", "l"}}},
	},
	"labels for faces": {
		{text: "sound: a\nsound: b\nsound: c\nsound: d", want: pairs{{"sound", "a"}, {"sound", "b"}, {"sound", "c"}, {"sound", "d"}}, doubts: asks(deckfile.WhichColumns)},
		{choice: deckfile.Choice{Columns: deckfile.Columns{2, 2}}, want: pairs{{"a", "a"}, {"b", "b"}, {"c", "c"}, {"d", "d"}}, leftOut: "1"},
	},
	"a hyphen":       {{text: kitchenWith("-"), doubts: asks(deckfile.WhichSeparator)}, {choice: deckfile.Choice{Separator: deckfile.Hyphen}}},
	"a word between": {{text: kitchenWith(" means "), doubts: asks(deckfile.WhichSeparator)}, {choice: deckfile.Choice{Separator: " means "}}},
	"lines in twos":  {{text: kitchenRows("%[2]s\n%[3]s\n"), doubts: asks(deckfile.WhichSeparator)}, {choice: deckfile.Choice{Separator: deckfile.Lines}}},
	"a change of script": {
		{text: "ice cream 冰淇淋\ntea 茶", want: pairs{{"ice cream", "冰淇淋"}, {"tea", "茶"}}, doubts: asks(deckfile.WhichSeparator)},
		{choice: deckfile.Choice{Separator: deckfile.None}, want: pairs{{"ice cream 冰淇淋", "ice cream 冰淇淋"}, {"tea 茶", "tea 茶"}}},
	},
	"single words": {
		{text: "uno\none\ndos\ntwo", want: pairs{{"uno", "uno"}, {"one", "one"}, {"dos", "dos"}, {"two", "two"}}, doubts: asks(deckfile.AllAlike)},
		{choice: deckfile.Choice{Separator: deckfile.Lines}, want: pairs{{"uno", "one"}, {"dos", "two"}}},
	},
	"Quizlet's second line": {
		{text: "a\tb\nmore\nc\td\ne\tf", want: pairs{{"a", "b more"}, {"c", "d"}, {"e", "f"}}, doubts: asks(deckfile.LoneLines)},
		{choice: deckfile.Choice{Lone: deckfile.LoneHeading}, want: pairs{{"a", "b"}, {"c", "d"}, {"e", "f"}}, lessons: "|more|more"},
	},
	"a typed single face": {
		{text: "a = b\nc", want: pairs{{"a", "b"}, {"c", "c"}}, notes: notes{2: deckfile.OneFace}, doubts: asks(deckfile.LoneLines)},
		{choice: deckfile.Choice{Lone: deckfile.LoneSkipped}, want: pairs{{"a", "b"}}, notes: notes{2: deckfile.NoPartner}},
	},
	"many lines to leave out": {
		{
			text: "x,b\n\"open,c\nb,x\nd,e,f\n" + strings.Repeat("é", 101) + ",g\n" + strings.Repeat("é", 100) + ",h\n",
			want: pairs{{"x", "b"}, {cards.Face(strings.Repeat("é", 100)), "h"}}, doubts: asks(deckfile.ManyLeftOut),
			notes: notes{2: deckfile.BadQuotes, 3: deckfile.Repeated, 4: deckfile.ExtraCell, 5: deckfile.LongFace},
		},
		{
			choice: deckfile.Choice{Columns: deckfile.Columns{1, 2}}, want: pairs{{"x", "b"}, {"d", "e"}, {cards.Face(strings.Repeat("é", 100)), "h"}},
			notes: notes{2: deckfile.BadQuotes, 3: deckfile.Repeated, 5: deckfile.LongFace}, leftOut: "3",
		},
	},
}

func TestAChoiceSettlesADoubt(t *testing.T) {
	for name, both := range doubtfulFiles {
		both[1].text = both[0].text
		t.Run(name, both[0].check)
		t.Run(name+", settled", both[1].check)
	}
}

func TestTheLinesThatShareAFaceAreNamed(t *testing.T) {
	reading, err := read("a = x\nb = y\nx = c\nd = d\ne = x\ny = f", deckfile.Choice{})
	if got := fmt.Sprint(reading.SharedFaces()); got != "[{x [1 3 5]} {y [2 6]}]" || err != nil {
		t.Errorf("got %s and %v", got, err)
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
	for name, c := range map[string]struct {
		text    string
		columns deckfile.Columns
		want    deckfile.Error
	}{
		"nothing":                  {want: deckfile.Error{Problem: deckfile.NoPairs}},
		"only a header":            {text: "Front,Back\n", want: deckfile.Error{Problem: deckfile.NoPairs}},
		"a legacy code page":       {text: "a;b\nla po\xeale;pan\n", want: deckfile.Error{Problem: deckfile.NotUnicode, Line: 2}},
		"a code page after a mark": {text: "\ufeffla po\xeale;pan\n", want: deckfile.Error{Problem: deckfile.NotUnicode, Line: 1}},
		"an archive cut short":     {text: "PK\x03\x04rest", want: deckfile.Error{Problem: deckfile.Damaged}},
		"JSON":                     {text: `[{"a": "b"}]`, want: deckfile.Error{Problem: deckfile.OtherFormat}},
		"a wrong separator":        {text: "#html:true\n#separator:dots\na\tb", want: deckfile.Error{Problem: deckfile.BadHeader, Line: 2}},
		"one line of cards":        {text: "a,b;c,d;e,f;g,h;", want: deckfile.Error{Problem: deckfile.OneLine}},
		"a missing column":         {text: kitchenCSV, columns: deckfile.Columns{1, 3}, want: deckfile.Error{Problem: deckfile.NoSuchColumn, Column: 3}},
		"a byte too many":          {text: "a,b" + strings.Repeat("\n", deckfile.MaxBytes-2), want: deckfile.Error{Problem: deckfile.TooLarge}},
		"a pair too many":          {text: numbered(deck.MaxPairs+1, "%d,x\n"), want: deckfile.Error{Problem: deckfile.TooManyPairs}},
		"UTF-16 with no mark":      {text: "a\x00,\x00b\x00", want: deckfile.Error{Problem: deckfile.OtherFormat}},
		"a picture":                {text: "\x89PNG\r\n\x1a\n", want: deckfile.Error{Problem: deckfile.OtherFormat}},
		"endless broken lines":     {text: "a,b\n" + strings.Repeat("\"a,b\n", 100_000), want: deckfile.Error{Problem: deckfile.TooManyPairs}},
	} {
		t.Run(name, func(t *testing.T) {
			reading, err := read(c.text, deckfile.Choice{Columns: c.columns})
			if got, _ := errors.AsType[*deckfile.Error](err); got == nil || *got != c.want || reading.Deck != nil || err.Error() == "" {
				t.Errorf("got %d pairs and %v, want %v", len(reading.Deck), err, &c.want)
			}
		})
	}
	if reading, err := read(numbered(deck.MaxPairs, "%d,x\n"), deckfile.Choice{}); len(reading.Deck) != deck.MaxPairs {
		t.Errorf("a deck at the limit gave %d pairs and %v", len(reading.Deck), err)
	}
}

func TestParseColumns(t *testing.T) {
	for text, want := range map[string]deckfile.Columns{"": {}, "1,3": {1, 3}, " 4 ; 2 ": {4, 2}, "A, c": {1, 3}, "2": {2, 2}} {
		if got, err := deckfile.ParseColumns(text); got != want || err != nil {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"0,1", "1,1", "1,2,3", "1-3", "one,two", "1,99999999999999999999"} {
		if got, err := deckfile.ParseColumns(text); err == nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
}
