package bot

import (
	"memorybot/internal/engine"
	"memorybot/internal/match"
)

func init() { onCommand("memory board", (*printer).DescribeBoard, board) }

func board(r *request) (engine.Route, error) { return r.posts(r.here(), (*match.Step).Board), nil }
