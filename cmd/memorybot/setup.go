package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"memorybot/internal/discord"
	"memorybot/internal/host/config"
)

// serviceConfigFile is the file that deploy/memorybot.service reads.
const serviceConfigFile = "/etc/memorybot/config.yaml"

const whereTheTokenIs = `The bot needs a token from Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token, and copy it.
`

type setupCmd struct {
	Force bool `help:"Put the token in an existing config file without asking. Its other settings stay."`
	configFlag
}

func (c setupCmd) Run(ctx context.Context) error {
	if err := c.setUp(ctx, newPrompter()); err != nil {
		return err
	}
	next := "memorybot run"
	if c.Config == serviceConfigFile {
		next = "sudo systemctl enable memorybot && sudo systemctl restart memorybot"
	} else if c.Config != "" {
		next += ` --config "` + c.Config + `"`
	}
	fmt.Printf("Then start it, and type /memory start in a channel:\n  %s\n", next)
	return nil
}

// setUp saves a token that Discord accepts, turns backups on, and prints the invite link.
func (c setupCmd) setUp(ctx context.Context, ask prompter) error {
	env := config.ReadEnv(os.Environ(), dotEnvFile)
	file := cmp.Or(c.file(env), defaultConfigFile)
	var existing string
	if _, err := os.Lstat(file); err == nil {
		existing = file
		if err := c.mayChange(ctx, ask, file); err != nil {
			return err
		}
	}
	cfg, err := config.Load(existing, env)
	if err != nil {
		return settingsError{err}
	}
	token, app, err := askForToken(ctx, ask, cfg.Discord.APIURL)
	if err != nil {
		return err
	}
	if err := config.Save(file, token, newBackupDir(cfg)); err != nil {
		return fmt.Errorf("the token is right, but was not saved: %w", err)
	}
	fmt.Printf("Saved the token of %q in %s.\n", app.Name, file)
	if cfg, err = config.Load(file, env); err != nil {
		return settingsError{err}
	}
	fmt.Printf("The bot will back itself up in the folder %q, and keep the newest %d.\n", cfg.Backup.Dir, cfg.Backup.Keep)
	if used, _ := cfg.Token(); used != token {
		fmt.Fprintf(os.Stderr, "warning: %s overrides that token: remove it\n", cfg.TokenOrigin())
	}
	fmt.Printf("Add the bot to a server with this link:\n  %s\n", discord.InviteURL(app.ID))
	return nil
}

// newBackupDir is a folder beside the database, or empty if backups are on already.
func newBackupDir(cfg *config.Config) string {
	switch {
	case cfg.Backup.Dir != "":
		return ""
	case cfg.Database.IsPostgres():
		return "backups"
	default:
		return filepath.Join(filepath.Dir(string(cfg.Database)), "backups")
	}
}

func (c setupCmd) mayChange(ctx context.Context, ask prompter, file string) error {
	if c.Force {
		return nil
	}
	if !isTerminal(os.Stdin) {
		return fmt.Errorf("%s exists; add --force to put the token in it, or name another file with --config", file)
	}
	if yes, _ := ask.confirm(ctx, file+" exists. Set the token in it, turn backups on, and keep its other settings?", false); !yes {
		return fmt.Errorf("%s is unchanged", file)
	}
	return nil
}

// askForToken asks until Discord accepts an answer, or the input ends.
func askForToken(ctx context.Context, ask prompter, apiURL string) (string, discord.Application, error) {
	fmt.Fprint(os.Stderr, whereTheTokenIs)
	for {
		typed, err := ask.secret(ctx, "Paste the token and press Enter (it will not show): ")
		if errors.Is(err, io.EOF) {
			err = settingsError{errors.New("no working token was given, so nothing was saved")}
		}
		if err != nil {
			return "", discord.Application{}, err
		}
		token, app, err := checkToken(ctx, typed, apiURL)
		if err == nil {
			return token, app, nil
		}
		fmt.Fprintf(os.Stderr, "That did not work: %v.\n", err)
	}
}

func checkToken(ctx context.Context, typed, apiURL string) (token string, app discord.Application, err error) {
	if token, err = config.ParseToken(typed); err != nil {
		return "", app, err
	}
	client, err := discord.NewClient(discord.ClientOptions{APIURL: apiURL, Token: discord.Token(token)})
	if err != nil {
		return "", app, err
	}
	defer client.Close()
	switch app, err = client.Application(ctx); {
	case errors.Is(err, discord.ErrTokenRejected):
		err = errors.New("it was rejected by Discord; only the token from the latest Reset Token works, copied whole")
	case err != nil:
		err = fmt.Errorf("it could not be checked (%w); check the network", err)
	}
	return token, app, err
}

// offerSetup gives a person at a terminal the chance to set a missing token,
// and reports whether they did.
func (f configFlag) offerSetup(ctx context.Context) (bool, error) {
	if !isTerminal(os.Stdin) || !isTerminal(os.Stderr) {
		return false, nil
	}
	ask := newPrompter()
	if yes, _ := ask.confirm(ctx, "The bot has no token yet. Set one up now?", true); !yes {
		return false, nil
	}
	return true, setupCmd{configFlag: f}.setUp(ctx, ask)
}
