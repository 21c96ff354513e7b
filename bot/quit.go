package bot

import (
	"memorybot/internal/button"
	"memorybot/internal/match"
)

func init() {
	onCommand("memory quit", (*printer).DescribeQuit, typed((*match.Step).Quit))
	onMatchPress(button.Quit, (*match.Step).AskQuit)
	onMatchPress(button.ConfirmQuit, (*match.Step).ConfirmQuit)
	onMatchPress(button.KeepPlaying, (*match.Step).KeepPlaying)
}
