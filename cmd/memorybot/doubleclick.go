package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// afterDoubleClick is execute for a start from Windows Explorer, whose window
// closes with the program. With no command it runs the bot, in its own folder.
func afterDoubleClick(args []string) int {
	defer func() {
		fmt.Fprint(os.Stderr, "Press Enter to close this window.")
		_, _ = newPrompter().line()
	}()
	if len(args) > 0 {
		return execute(args)
	}
	program, err := os.Executable()
	if err == nil {
		err = os.Chdir(filepath.Dir(program))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "memorybot:", err)
		return exitFailure
	}
	fmt.Fprintln(os.Stderr, "The bot runs while this window is open. Press Ctrl+C to stop it.")
	return execute([]string{"run"})
}
