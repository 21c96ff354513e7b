package main

import (
	"context"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"memorybot/internal/progress"
)

const (
	// progressDelay keeps quick work from flashing a bar.
	progressDelay  = 500 * time.Millisecond
	redrawInterval = 100 * time.Millisecond
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// withProgress draws a bar for long work, if standard error is a terminal.
func withProgress(ctx context.Context) context.Context {
	if !isTerminal(os.Stderr) {
		return ctx
	}
	out := lateWriter{from: time.Now().Add(progressDelay)}
	return progress.WithDisplay(ctx, func(stage string, total int) (func(int), func()) {
		options := []progressbar.Option{
			progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(stage), progressbar.OptionSetWidth(20),
			progressbar.OptionThrottle(redrawInterval), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish(),
		}
		if total == progress.Unknown {
			options = append(options, progressbar.OptionShowCount(), progressbar.OptionSpinnerType(9)) // |/-\, which every console has
		}
		bar := progressbar.NewOptions(total, options...)
		return func(units int) { _ = bar.Add(units) }, func() { _ = bar.Finish() }
	})
}

// lateWriter is standard error, but drops what is written before a given time.
type lateWriter struct{ from time.Time }

func (w lateWriter) Write(p []byte) (int, error) {
	if time.Now().Before(w.from) {
		return len(p), nil
	}
	return os.Stderr.Write(p)
}
