package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"memorybot/internal/host/config"
)

const (
	defaultConfigFile = "config.yaml"
	dotEnvFile        = ".env"
)

// settingsError is a failure that only a change of settings will mend.
type settingsError struct{ error }

func (e settingsError) Unwrap() error { return e.error }

// configFlag is part of every command that reads the settings.
type configFlag struct {
	Config string `short:"c" placeholder:"FILE" help:"The config file; by default MEMORY_CONFIG, or config.yaml if there is one. Variables and .env override it."`
}

// load reads the settings, and prints any warnings.
func (f configFlag) load() (*config.Config, error) {
	cfg, err := f.loadQuietly()
	if err != nil {
		return nil, err
	}
	for _, warning := range cfg.Warnings {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	return cfg, nil
}

func (f configFlag) loadQuietly() (*config.Config, error) {
	env := config.ReadEnv(os.Environ(), dotEnvFile)
	// PostgreSQL's driver reads PGPASSWORD and its like from the process.
	for _, name := range env.Names() {
		if strings.HasPrefix(name, "PG") && os.Getenv(name) == "" {
			if err := os.Setenv(name, env.Get(name)); err != nil {
				return nil, err
			}
		}
	}
	cfg, err := config.Load(f.file(env), env)
	if err != nil {
		return nil, settingsError{err}
	}
	return cfg, nil
}

// file names the config file, or is empty if there is none.
func (f configFlag) file(env config.Env) string {
	named := cmp.Or(f.Config, env.Get(config.FileVariable))
	if _, err := os.Lstat(defaultConfigFile); named == "" && err == nil {
		return defaultConfigFile
	}
	return named
}

type configCmd struct{ configFlag }

func (c configCmd) Run() error {
	cfg, err := c.load()
	if err != nil {
		return err
	}
	if err := cfg.Print(os.Stdout); err != nil {
		return err
	}
	if _, err := cfg.Token(); err != nil && !errors.Is(err, config.ErrNoToken) {
		return settingsError{err}
	}
	return nil
}

func newLogger(settings config.Log) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.Level}
	if settings.Format == config.LogJSON {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}
