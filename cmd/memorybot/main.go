// Command memorybot is the Memory card game as a Discord bot, with the tools
// to look after it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/inconshreveable/mousetrap"

	"memorybot/internal/dburl"
	"memorybot/internal/discord"
	"memorybot/internal/host/config"
)

type cli struct {
	Setup setupCmd `cmd:"" group:"Play" help:"Ask for the bot's token, check it, save it, and turn backups on."`
	Run   runCmd   `cmd:"" group:"Play" help:"Run the bot. It needs a token, from setup or DISCORD_TOKEN."`
	Demo  demoCmd  `cmd:"" group:"Play" help:"Try the bot in a browser, with no token and no network."`
	Play  playCmd  `cmd:"" group:"Play" help:"Play in this terminal."`
	Deck  deckCmd  `cmd:"" group:"Play" help:"Print the pairs that a deck file gives, and what is left out."`

	Doctor  doctorCmd  `cmd:"" group:"Check" help:"Check the settings, database, token, commands, refused calls and clock."`
	Health  healthCmd  `cmd:"" group:"Check" help:"Ask the running bot whether it is well."`
	Config  configCmd  `cmd:"" group:"Check" help:"Print the settings in effect, with secrets masked."`
	Version versionCmd `cmd:"" group:"Check" help:"Print the version."`

	Backup  backupCmd  `cmd:"" group:"Data" help:"Copy the database to a file. The bot can keep running."`
	Export  exportCmd  `cmd:"" group:"Data" help:"Print a server's scores as CSV or JSON. The bot can keep running."`
	Restore restoreCmd `cmd:"" group:"Data" help:"Put a backup in the database's place, and keep what it replaces."`
	Compact compactCmd `cmd:"" group:"Data" help:"Give the database's free space back to the disk."`
	Forget  forgetCmd  `cmd:"" group:"Data" help:"Delete what is stored about a player or a server."`
	Migrate migrateCmd `cmd:"" group:"Data" help:"Copy the database into PostgreSQL."`

	VersionFlag kong.VersionFlag `name:"version" hidden:""`
}

const (
	exitFailure = 1
	exitUsage   = 2
	// exitSettings (EX_CONFIG) tells a supervisor that a restart will not help.
	exitSettings = 78
)

func main() {
	if mousetrap.StartedByExplorer() {
		os.Exit(afterDoubleClick(os.Args[1:]))
	}
	os.Exit(execute(os.Args[1:]))
}

func execute(args []string) int {
	parser := kong.Must(new(cli),
		kong.Name("memorybot"),
		kong.Description("The Memory card game as a Discord bot."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": versionLine()},
		kong.BindSingletonProvider(untilSignal),
	)
	if len(args) == 0 || args[0] == "help" {
		args = append(args[min(1, len(args)):], "--help")
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "memorybot: %s\nSee memorybot --help.\n", withoutSecrets(err, args))
		return exitUsage
	}
	if err := command.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "memorybot:", withoutSecrets(err, args))
		return exitStatus(err)
	}
	return 0
}

// withoutSecrets masks a token or a database URL that was given in the wrong
// place on the command line, and so is quoted in the error.
func withoutSecrets(err error, args []string) string {
	text := err.Error()
	for _, arg := range args {
		if strings.HasPrefix(arg, "-") {
			_, arg, _ = strings.Cut(arg, "=")
		}
		text = strings.ReplaceAll(text, arg, config.Mask(arg))
	}
	return text
}

func exitStatus(err error) int {
	if _, bad := errors.AsType[settingsError](err); bad || errors.Is(err, discord.ErrTokenRejected) || errors.Is(err, dburl.ErrMalformed) {
		return exitSettings
	}
	return exitFailure
}

// untilSignal is the context of each command that takes one. The first signal
// asks the command to stop, and a second one ends the process.
func untilSignal() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}
