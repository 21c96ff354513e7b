// Package render turns a match into a Discord message. It is pure, and sees only
// a match.Snapshot, so it cannot leak a face.
package render

import (
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/storage"
)

// Private is a plain message that only its receiver sees.
func Private(text string, buttons ...discord.Button) discord.Message {
	return discord.Message{Content: text, Private: true, Rows: Row(buttons...)}
}

// Row puts buttons side by side. It is no row at all if there are none.
func Row(buttons ...discord.Button) []discord.Row {
	if len(buttons) == 0 {
		return nil
	}
	return []discord.Row{{Buttons: buttons}}
}

// Mention stands for a person's name where a server's automatic moderation blocks it.
func Mention(who storage.Person) string { return markup.Mention(who.ID) }
