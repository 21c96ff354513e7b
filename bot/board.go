package bot

import "memorybot/internal/match"

func init() { onCommand("memory board", (*printer).DescribeBoard, typed((*match.Step).Board)) }
