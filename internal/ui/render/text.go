// Package render turns scenes, scores and refusals into Discord messages. It
// is pure, and of a game it sees only a table.Scene, so it cannot leak a face.
package render

import (
	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
)

// Private is a plain message that only its receiver sees.
func Private(text string, buttons ...discord.Button) discord.Message {
	return discord.Message{Content: text, Private: true, Rows: row(buttons...)}
}

func row(buttons ...discord.Button) []discord.Row {
	if len(buttons) == 0 {
		return nil
	}
	return []discord.Row{{Buttons: buttons}}
}

func press(label string, style discord.ButtonStyle, id button.ID) discord.Button {
	return discord.Button{ID: id.String(), Label: label, Style: style}
}
