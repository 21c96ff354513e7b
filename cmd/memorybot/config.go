package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"

	"memorybot/internal/ops/config"
)

const defaultConfigFile = "config.yaml"

// settingsError is a failure that only a change of settings will mend.
type settingsError struct{ error }

func (e settingsError) Unwrap() error { return e.error }

// configFlag is part of every command that reads the settings.
type configFlag struct {
	Config string `short:"c" placeholder:"FILE" env:"MEMORY_CONFIG" help:"The config file; by default config.yaml, if there is one. The environment overrides it."`
}

func (f configFlag) load() (*config.Config, error) {
	file := f.Config
	if file == "" {
		if _, err := os.Lstat(defaultConfigFile); !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			file = defaultConfigFile
		}
	}
	cfg, err := config.Load(file, os.Environ())
	if err != nil {
		return nil, settingsError{err}
	}
	return cfg, nil
}

type configCmd struct{ configFlag }

func (c configCmd) Run() error {
	cfg, err := c.load()
	if err != nil {
		return err
	}
	for _, warning := range cfg.Warnings {
		fmt.Fprintln(os.Stderr, "warning:", warning)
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
