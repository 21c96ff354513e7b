package cards

import (
	"strings"

	"memorybot/game"
	"memorybot/internal/calendar"
)

// Theme says which pictures stand for the letters A to Z. The values are stored,
// so a new theme goes last. The zero Theme has a thing that begins with each letter in English.
type Theme uint8

// All are of Emoji 12 or earlier, which is where Windows 10 stops.
var themes = [...][]string{
	strings.Fields("🍎 🐝 🐱 🐶 🐘 🐸 🍇 🐴 🍦 👖 🔑 🍋 🌙 🥜 🐙 🐧 👑 🌈 ⭐ 🐢 🦄 🎻 🐳 🎄 🧶 🦓"),
	strings.Fields("🐶 🐱 🐭 🐰 🦊 🐻 🐼 🐨 🐯 🦁 🐮 🐷 🐸 🐵 🐴 🦓 🦒 🐘 🦔 🐪 🐑 🐔 🐧 🦉 🐢 🦩"),
	strings.Fields("🍇 🍉 🍊 🍋 🍌 🍍 🍎 🍐 🍑 🍒 🍓 🥝 🥥 🥑 🧄 🥔 🥕 🌽 🥒 🥦 🍄 🥜 🌰 🧅 🌻 🌷"),
	strings.Fields("🚂 🚄 🚋 🚌 🚑 🚒 🚓 🚕 🚚 🚜 🛵 🚲 🛴 ⛵ 🛶 🚤 🚢 🚁 🚠 🚀 🛸 🧳 🚦 ⛽ 🪂 🛹"),
	strings.Fields("🍞 🥐 🥨 🧀 🍗 🥓 🍔 🍟 🍕 🌭 🥪 🌮 🍳 🥗 🍿 🍙 🍜 🍣 🍤 🍦 🍩 🍪 🎂 🍫 🍭 ☕"),
	strings.Fields("⚽ 🏀 🏈 🎾 🎳 🏏 🏒 🏓 🏸 🥊 🥋 ⛳ 🎣 🎿 🛷 🥌 🎯 🎱 🏹 🛹 🏆 🥇 🎲 🪁 🚴 🏊"),
	strings.Fields("🐳 🐬 🐠 🐡 🦈 🐙 🐚 🦀 🦐 🦑 🐢 🐧 🌊 ⚓ ⛵ 🌴 🥥 🍦 🤿 🌅 🐊 🦆 🚢 💎 🧭 🏄"),
	strings.Fields("🎤 🎧 📻 🎷 🎸 🎹 🎺 🎻 🥁 🔔 💿 💃 🎉 🎈 🎁 🎂 🎪 🎭 🎨 🎬 🎡 👑 🎩 🎀 🔮 🤡"),
	strings.Fields("🔑 🔨 🔦 💡 📚 📎 📌 📐 🎒 🔬 🔭 ⏰ 📷 💻 📞 🧲 🧸 🧦 👓 👕 👟 🌂 🚪 🛁 🧹 🪑"),
	strings.Fields("🌞 🌙 ⭐ 🌈 ⚡ ⛄ 🔥 💧 🌍 🌋 🌵 🌲 🌴 🍀 🍁 🍄 🌹 🌻 🌸 🦋 🐞 🐌 🐝 🦉 🌊 🌾"),
}

// ThemeOf returns a day's theme, which is never that of the day before.
func ThemeOf(day calendar.Day) Theme { return Theme(1 + uint(day)%uint(len(themes)-1)) }

// Known reports whether this release has the theme.
func (t Theme) Known() bool { return int(t) < len(themes) }

// Picture returns the picture for a letter, and nothing for any other face.
func (t Theme) Picture(letter game.Face) Face {
	if letter < 'A' || letter > 'Z' {
		return ""
	}
	return Face(themes[t][letter-'A'])
}
