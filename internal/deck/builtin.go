package deck

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"memorybot/internal/cards"
)

// BuiltIn is a deck that every server has. Its pairs are made when asked for.
type BuiltIn struct {
	Name  string
	pairs func(locale string) Deck
}

// Deck returns the pairs, in a language given as one of Discord's locale codes.
func (b BuiltIn) Deck(locale string) Deck { return b.pairs(locale) }

// Sample shows what the deck holds, in a few characters.
func (b BuiltIn) Sample(locale string) string {
	d := b.Deck(locale)
	if p := d[len(d)/3].Pair; p[0] != p[1] {
		return string(p[0] + " = " + p[1])
	}
	return string(d[0].Pair[0] + d[1].Pair[0] + d[2].Pair[0])
}

// BuiltIns lists the built-in decks: those to learn from, then the pictures.
func BuiltIns() []BuiltIn { return slices.Clone(builtIns) }

// FindBuiltIn finds a built-in deck by its name, in any letter case.
func FindBuiltIn(name string) (BuiltIn, bool) {
	name = Fold(Name(name))
	for _, b := range builtIns {
		if b.Name == name {
			return b, true
		}
	}
	return BuiltIn{}, false
}

const (
	romaji = "a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no " +
		"ha hi fu he ho ma mi mu me mo ya yu yo ra ri ru re ro wa wo n"
	hiragana = "あ い う え お か き く け こ さ し す せ そ た ち つ て と な に ぬ ね の " +
		"は ひ ふ へ ほ ま み む め も や ゆ よ ら り る れ ろ わ を ん"
	katakana = "ア イ ウ エ オ カ キ ク ケ コ サ シ ス セ ソ タ チ ツ テ ト ナ ニ ヌ ネ ノ " +
		"ハ ヒ フ ヘ ホ マ ミ ム メ モ ヤ ユ ヨ ラ リ ル レ ロ ワ ヲ ン"
)

var builtIns = []BuiltIn{
	{"flags", flags},
	{"sums", arithmetic("+", 20, func(a, b int) int { return a + b })},
	{"times-tables", arithmetic("×", 12, func(a, b int) int { return a * b })},
	{"roman-numerals", romanNumerals},
	{"kana", side(hiragana+" "+katakana, romaji+" "+romaji)},
	{"hiragana", side(hiragana, romaji)},
	{"katakana", side(katakana, romaji)},
	{"greek-letters", side("α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω",
		"alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi chi psi omega")},
	{"morse", side("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
		"•− −••• −•−• −•• • ••−• −−• •••• •• •−−− −•− •−•• −− −• −−− •−−• −−•− •−• ••• − ••− •••− •−− −••− −•−− −−••")},

	{"animals", pictures("🐶 🐱 🐭 🐰 🦊 🐻 🐼 🐨 🐯 🦁 🐮 🐷 🐸 🐵 🐴 🦓 🦒 🐘 🦔 🦘 🐪 🐑 🦇 🦥")},
	{"buildings", pictures("🏠 🏢 🏥 🏦 🏫 🏭 🏯 🏰 🗼 🗽 ⛪ 🕌 🛕 🕍 ⛲ ⛺ 🎡 🎢 🎪 🌉")},
	{"clothes", pictures("👓 👔 👕 👖 🧣 🧤 🧥 🧦 👗 👘 👜 🎒 👞 👟 👠 👢 👑 👒 🎩 🧢 💍 🩳")},
	{"food", pictures("🍞 🥐 🥨 🧀 🍗 🥓 🍔 🍟 🍕 🌭 🥪 🌮 🍳 🥗 🍿 🍙 🍛 🍜 🍝 🍣 🍤 🥟")},
	{"fruit", pictures("🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍏 🍐 🍑 🍒 🍓 🫐 🥝 🥥 🥑 🫒")},
	{"halloween", pictures("🎃 👻 💀 🦇 🕷️ 🕸️ 🧙 🧛 🧟 🦉 🌕 🍬 🕯️ ⚰️ 🔮 👹 👽 🐺 🧹 🍂")},
	{"music", pictures("🎵 🎼 🎤 🎧 📻 🎷 🪗 🎸 🎹 🎺 🎻 🪕 🥁 🪘 🔔 📯 💿 🔊 💃 🎙️")},
	{"plants", pictures("🌸 🌹 🌺 🌻 🌼 🌷 🌱 🪴 🌲 🌳 🌴 🌵 🌾 🌿 🍀 🍁 🍂 🍄 🎋 💐")},
	{"school", pictures("📚 📓 ✏️ 🖍️ 📎 📌 📏 📐 ✂️ 🎒 🎓 🔬 🔭 🧪 🧮 🌍 🎨 💻 ⏰ 🚌")},
	{"sea", pictures("🐳 🐬 🦭 🐟 🐠 🐡 🦈 🐙 🐚 🦀 🦞 🦐 🦑 🦪 🐢 🐧 🌊 ⚓ ⛵ 🧜 🏝️")},
	{"sky", pictures("☀️ 🌙 ⭐ ☁️ ⛈️ 🌈 ⚡ ❄️ 🌪️ ☔ ☄️ 🪐 🌍 🌌 🚀 🛸 🛰️ 🎈 🪁 🦅")},
	{"smileys", pictures("😀 😂 😇 😍 😘 😜 🤑 🤔 🤐 😴 😷 🤢 🥶 🤯 🤠 🥳 😎 🤓 😭 😱 😡 😈 🤡")},
	{"sports", pictures("⚽ ⚾ 🏀 🏐 🏈 🎾 🥏 🎳 🏏 🏒 🏓 🏸 🥊 🥋 ⛳ 🎣 🎿 🛷 🥌 🎯 🎱 🏹 🛹 🏆")},
	{"sweets", pictures("🍦 🍧 🍨 🍩 🍪 🎂 🍰 🧁 🥧 🍫 🍬 🍭 🍮 🍯 🍡 🥞 🧇 🥠 🥮 🧋")},
	{"tools", pictures("🔨 🪓 ⛏️ 🔧 🪛 🔩 ⚙️ 🪚 🧰 🧲 🪜 🔦 🔑 🧹 🪣 🧯 📏 ✂️ 🔌 🔍")},
	{"vehicles", pictures("🚂 🚄 🚋 🚌 🚑 🚒 🚓 🚕 🚗 🚚 🚜 🛵 🚲 🛴 ⛵ 🛶 🚤 🚢 ✈️ 🚁 🚠 🚀")},
}

// builtInPictures is the built-in decks' emoji, all of which Discord knows.
var builtInPictures = sync.OnceValue(func() map[cards.Face]bool {
	known := map[cards.Face]bool{}
	for _, b := range builtIns {
		for _, entry := range b.Deck("") {
			if face := entry.Pair[0]; face.Picture() {
				known[face] = true
			}
		}
	}
	return known
})

func pictures(faces string) func(string) Deck { return side(faces, faces) }

// side pairs two lists of words, side by side.
func side(left, right string) func(string) Deck {
	return func(string) (d Deck) {
		partners := strings.Fields(right)
		for i, face := range strings.Fields(left) {
			d = append(d, Entry{Pair: cards.Pair{cards.Face(face), cards.Face(partners[i])}})
		}
		return d
	}
}

// arithmetic pairs each task with its result, without spaces, so that most fit a
// button. Tasks with the same result share a face, and so never meet in a game.
func arithmetic(sign string, highest int, result func(a, b int) int) func(string) Deck {
	return func(string) (d Deck) {
		for a := 2; a <= highest; a++ {
			for b := 2; b <= a; b++ {
				d = append(d, Entry{Pair: cards.Pair{cards.Face(fmt.Sprintf("%d%s%d", a, sign, b)), cards.Face(strconv.Itoa(result(a, b)))}})
			}
		}
		return d
	}
}

func romanNumerals(string) (d Deck) {
	ones := strings.Split(",I,II,III,IV,V,VI,VII,VIII,IX", ",")
	tens := strings.Split(",X,XX,XXX,XL,L,LX,LXX,LXXX,XC,C", ",")
	for n := 1; n <= 100; n++ {
		d = append(d, Entry{Pair: cards.Pair{cards.Face(tens[n/10] + ones[n%10]), cards.Face(strconv.Itoa(n))}})
	}
	return d
}

//go:generate go run ./generate

// countries has a line of flags, and then a line of their names for each
// language, English first. The first cell of a line is its locale.
//
//go:embed countries.tsv
var countries string

func flags(locale string) (d Deck) {
	lines := strings.Split(countries, "\n")
	language := max(1, slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, locale+"\t") }))
	names := strings.Split(lines[language], "\t")[1:]
	for i, flag := range strings.Split(lines[0], "\t")[1:] {
		face := cards.Face(flag)
		d = append(d, Entry{Pair: cards.Pair{face, cards.Face(names[i])}, Was: idOf(cards.Pair{face, face})}) // the same in every language
	}
	return d
}
