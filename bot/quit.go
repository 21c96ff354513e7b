package bot

import (
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/ui/button"
)

func init() {
	onCommand("memory quit", (*printer).DescribeQuit, quit)
	onMatchPress(button.Quit, (*match.Step).AskQuit)
	onMatchPress(button.ConfirmQuit, (*match.Step).ConfirmQuit)
	onMatchPress(button.KeepPlaying, (*match.Step).KeepPlaying)
}

func quit(r *request) (engine.Route, error) { return r.posts(r.here(), (*match.Step).Quit), nil }
