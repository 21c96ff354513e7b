package demo

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"

	"memorybot/internal/cards"
	"memorybot/internal/test/deckfiles"
	"memorybot/internal/test/testkit"
)

func (b *tab) choose(menu, option string) {
	b.t.Helper()
	b.click(fmt.Sprintf(`all(".opener").find((menu) => menu.innerText.startsWith(%q))`, menu))
	b.click(fmt.Sprintf(`all("#lines button").find((line) => line.innerText.includes(%q))`, option))
}

func (b *tab) attach(name, content string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	testkit.Must(b.t, os.WriteFile(path, []byte(content), 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	b.until(`document.getElementById("attached").innerText === %q`, name)
}

// questionInView waits until a text is in the question, and that is in view from its first line to Save.
func (b *tab) questionInView(text string) {
	b.t.Helper()
	b.until(`chat.includes(%q) && inView(all(".content").at(-1)) && inView(control("Save"))`, text)
}

func doubtfulDeck(b *tab) {
	const cells = "Kanji\tReading\tMeaning\n犬\tいぬ\tdog\n猫\tねこ\tcat\n山\tやま\thill\n川\tかわ\triver\n空\tそら\tsky\n海\tうみ\tsea"
	b.attach("words.xlsx", deckfiles.Workbook(b.t, nil, deckfiles.Sheet{Name: "N5", Cells: cells}))
	b.send("/memory-admin deck add name:Kanji")
	b.questionInView("犬 = dog")
	b.choose("Second face", "Reading")
	b.questionInView("犬 = いぬ")
	b.press("Save")
	b.until(`chat.includes("Added Kanji: 6 pairs") && chat.includes("left out: 3 (Meaning)") && !control("Save")`)
	b.send("/memory start deck:kanji")
	b.press("0,0")
	b.until(`/^[\p{Script=Han}\p{Script=Hiragana}]+$/u.test(%s.innerText)`, card(0).button())
}

func typedList(b *tab) {
	b.send("/memory-admin deck add name:Numbers")
	b.until(`focused.matches("#form[open] textarea")`)
	eval[string](b, `all("textarea")[0].value = "uno one dos two tres three cuatro four cinco five seis six".replaceAll(" ", "\n")`)
	b.click(`all("#form [type=submit]")[0]`)
	b.questionInView("pair with itself")
	b.choose("Each line", "alternate lines")
	b.questionInView("uno = one")
	b.press("Save")
	b.until(`chat.includes("Added Numbers: 6 pairs")`)
}

func longestFaces(b *tab) {
	for channel, deck := range []struct{ name, initials, text string }{
		{"latin", "ABCDEFGHIJKLMNOP", "ll happy families are alike but Wolfgang Amadeus Mozart wrote every unhappy symphony in its own way"},
		{"japanese", "春夏秋冬東西南北山川海空花鳥風月", strings.Repeat("吾輩は猫である名前はまだ無い", 8)},
	} {
		var faces []string
		var file strings.Builder
		for i, initial := range []rune(deck.initials) {
			faces = append(faces, string(initial)+string([]rune(deck.text)[:cards.MaxFaceLength-1]))
			file.WriteString(faces[i] + string("\t\n"[i%2]))
		}
		b.sit(0, channel)
		b.attach("faces.tsv", file.String())
		b.send("/memory-admin deck add name:" + deck.name)
		b.until(`chat.includes("8 pairs")`)
		b.send("/memory start deck:" + deck.name)
		b.until(`control("3,3")`)
		before := eval[string](b, places)
		b.press("0,0")
		b.until(`all(".cards .primary").length === 1`)
		b.press("0,1")

		const lines = `all(".content p").slice(all(".content p").findIndex((p) => p.innerText.startsWith("0,0 ")))`
		b.until(`%q.split("|").filter((face) => %s.map((p) => p.innerText).join("").replaceAll(" ", "").includes(face)).length === 2`,
			strings.ReplaceAll(strings.Join(faces, "|"), " ", ""), lines)
		b.until(`%s.every(inView) && all(".rows .control").every(inView) && %s === %q`, lines, places, before)
		b.until(`((last) => /\p{L}/u.test(last.innerText) && box(all(".cards")[0]).top - box(last).bottom < 8)(%s.at(-1))`, lines)
	}
}
