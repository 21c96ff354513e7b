package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"memorybot/internal/discord"
	"memorybot/internal/scores/scoresheet"
	"memorybot/internal/spreadsheet"
)

func init() {
	onCommand("memory-admin export", (*printer).DescribeExport, privately(costly(exportScores)))
}

func exportScores(ctx context.Context, r *request) (discord.Message, error) {
	file := limitedBuffer{bytes.NewBufferString(spreadsheet.ByteOrderMark), discord.MaxFile}
	err := scoresheet.Write(ctx, file, r.db, r.guild(), scoresheet.CSV, r.options.Now())
	if errors.Is(err, errFileTooLarge) {
		err = refuse(r.say.ScoresTooLarge(fmt.Sprint("memorybot export --guild ", uint64(r.Guild))))
	}
	return discord.Message{Content: r.say.ScoresExported(), Files: []discord.File{{Name: "memory-scores.csv", Data: file.data.Bytes()}}}, err
}

var errFileTooLarge = errors.New("the file is too large")

// limitedBuffer fails a write that would take it past its limit.
type limitedBuffer struct {
	data  *bytes.Buffer
	limit int
}

func (b limitedBuffer) Write(more []byte) (int, error) {
	if b.data.Len()+len(more) > b.limit {
		return 0, errFileTooLarge
	}
	return b.data.Write(more)
}
