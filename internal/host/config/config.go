// Package config reads the admin's settings. Variables override a .env file,
// which overrides the config file. No error or warning holds a secret.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/retention"
)

// FileVariable can name the config file.
const FileVariable = "MEMORY_CONFIG"

// Config is the settings in effect.
type Config struct {
	Discord     Discord
	Database    Database
	RevealDelay time.Duration
	TurnTimeout time.Duration
	RateLimit   int   // commands and presses a second for each member; 0 is no limit
	DeckStorage int64 // bytes for all decks together
	HTTP        HTTP
	Backup      Backup
	Log         Log

	ForgetServersAfter time.Duration // or retention.Never

	// File and EnvFile are the config file and the .env file that were read, if any.
	File, EnvFile string
	// Warnings name settings that are allowed but probably not what was meant.
	Warnings []string

	token    string
	tokenErr error
	origins  map[string]string // by key: the variable or file that set it
}

// Discord says how to reach Discord. The token comes from [Config.Token].
type Discord struct {
	APIURL     string
	GuildID    uint64 // 0 registers commands globally
	Transport  Transport
	ShardCount int   // 0 takes Discord's recommendation
	ShardIDs   []int // none means all
}

// Transport is how interactions reach the bot.
type Transport string

// The values of discord.transport.
const (
	TransportGateway Transport = "gateway"
	TransportHTTP    Transport = "http"
)

// HTTP holds the addresses to listen on. An empty one opens no port.
type HTTP struct{ Listen, MetricsListen string }

// Backup schedules backups, if Dir is set.
type Backup struct {
	Dir   string
	Every time.Duration
	Keep  int
}

// Log says how much to log, and how.
type Log struct {
	Level  slog.Level
	Format LogFormat
}

// LogFormat is the shape of a log line.
type LogFormat string

// The values of log.format.
const (
	LogText LogFormat = "text"
	LogJSON LogFormat = "json"
)

func defaults() *Config {
	return &Config{
		Discord:     Discord{APIURL: discord.DefaultAPIURL, Transport: TransportGateway},
		Database:    "memory.db",
		RevealDelay: clock.DefaultRevealDelay,
		TurnTimeout: clock.DefaultTurnTimeout,
		RateLimit:   10,
		DeckStorage: deck.DefaultStorage,
		Backup:      Backup{Every: clock.Day, Keep: 7},
		Log:         Log{Level: slog.LevelInfo, Format: LogText},
		origins:     map[string]string{},

		ForgetServersAfter: retention.DefaultSpan,
	}
}

// Load reads the file, unless its name is empty, and then the variables. A
// missing or mistaken token is no error here, since most commands need none:
// [Config.Token] reports it.
func Load(file string, env Env) (*Config, error) {
	c := defaults()
	c.EnvFile = env.File
	if file != "" {
		text, err := readText(file)
		if err != nil {
			return nil, fmt.Errorf("config file: %w", err)
		}
		c.File = file
		if err := c.applyYAML(text); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	if err := c.applyEnv(env); err != nil {
		return nil, err
	}
	c.token, c.tokenErr = c.findToken(env)
	if err := c.checkCombination(); err != nil {
		return nil, err
	}
	return c, nil
}

// Sources says where the settings were read from.
func (c *Config) Sources() string {
	sources := slices.DeleteFunc([]string{"the environment", c.EnvFile, c.File}, func(s string) bool { return s == "" })
	return strings.Join(sources, ", ")
}

func (c *Config) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

// checkCombination finds settings that are each valid but do not fit together.
func (c *Config) checkCombination() error {
	d := c.Discord
	switch {
	case d.Transport == TransportHTTP && c.HTTP.Listen == "":
		return errors.New(`discord.transport is http, so Discord needs a port to call: set http.listen (MEMORY_HTTP_LISTEN), such as ":8080"`)
	case d.Transport == TransportHTTP && (d.ShardCount > 0 || len(d.ShardIDs) > 0):
		return errors.New("discord.transport is http, which has no shards: remove discord.shard_count and discord.shard_ids")
	case len(d.ShardIDs) > 0 && d.ShardCount == 0:
		return errors.New("discord.shard_ids needs discord.shard_count (MEMORY_DISCORD_SHARD_COUNT), the same in every process")
	case len(d.ShardIDs) > 0 && slices.Max(d.ShardIDs) >= d.ShardCount:
		return fmt.Errorf("discord.shard_ids holds %d, but with a discord.shard_count of %d the ids run from 0 to %d",
			slices.Max(d.ShardIDs), d.ShardCount, d.ShardCount-1)
	case c.HTTP.Listen != "" && c.HTTP.Listen == c.HTTP.MetricsListen && !strings.HasSuffix(c.HTTP.Listen, ":0"):
		return errors.New("http.metrics_listen is the same as http.listen: give it a port of its own, or remove it")
	}
	if c.Backup.Dir == "" && c.Backup != defaults().Backup {
		c.warn("no backups are made until backup.dir (MEMORY_BACKUP_DIR) is set too")
	}
	return nil
}
