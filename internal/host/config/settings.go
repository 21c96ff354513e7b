package config

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"go.yaml.in/yaml/v3"

	"memorybot/internal/clock"
	"memorybot/internal/dburl"
)

const (
	tokenKey     = "discord.token"
	shardIDsKey  = "discord.shard_ids"
	backupDirKey = "backup.dir"
	forgetKey    = "forget_servers_after"
	maxShards    = 1 << 16
)

// setting ties a key to a field. The file and the environment both give text,
// so each value has one parser whatever its source.
type setting struct {
	key  string
	set  func(text string) error
	show func() string

	takesPath bool
}

// settings lists every key, in the order in which they are printed.
func (c *Config) settings() []setting {
	return []setting{
		bind(tokenKey, &c.token, asIs, maskToken),
		bind("discord.api_url", &c.Discord.APIURL, parseAPIURL, plain),
		bind("discord.guild_id", &c.Discord.GuildID, ParseID, unlessZero),
		bind("discord.transport", &c.Discord.Transport, oneOf(TransportGateway, TransportHTTP), plain),
		bind("discord.shard_count", &c.Discord.ShardCount, integer(0, maxShards), unlessZero),
		bind(shardIDsKey, &c.Discord.ShardIDs, parseShardIDs, showShardIDs),
		bind("database", &c.Database, parseDatabase, Database.String).path(),
		bind("reveal_delay", &c.RevealDelay, duration(clock.MinRevealDelay, clock.MaxRevealDelay), showDuration),
		bind("turn_timeout", &c.TurnTimeout, duration(clock.MinTurnTimeout, clock.MaxTurnTimeout), showDuration),
		bind("rate_limit", &c.RateLimit, integer(0, 1_000_000), strconv.Itoa),
		bind("deck_storage", &c.DeckStorage, parseSize, showSize),
		bind(forgetKey, &c.ForgetServersAfter, parseSpan, showSpan),
		bind("http.listen", &c.HTTP.Listen, parseListen, plain),
		bind("http.metrics_listen", &c.HTTP.MetricsListen, parseListen, plain),
		bind(backupDirKey, &c.Backup.Dir, parsePath, plain).path(),
		bind("backup.every", &c.Backup.Every, withUnit(duration(time.Second, clock.Year)), showDuration),
		bind("backup.keep", &c.Backup.Keep, integer(1, 10_000), strconv.Itoa),
		bind("log.level", &c.Log.Level, parseLevel, showLevel),
		bind("log.format", &c.Log.Format, oneOf(LogText, LogJSON), plain),
	}
}

type parser[T any] func(text string) (T, error)

func bind[T any](key string, field *T, parse parser[T], show func(T) string) setting {
	return setting{
		key: key,
		set: func(text string) error {
			value, err := parse(text)
			if err == nil {
				*field = value
			}
			return err
		},
		show: func() string { return show(*field) },
	}
}

func (s setting) path() setting {
	s.takesPath = true
	return s
}

func (s setting) variable() string {
	return envPrefix + strings.ToUpper(strings.ReplaceAll(s.key, ".", "_"))
}

// apply sets a value and notes its origin. An empty value sets nothing, since
// compose files pass on variables that were never filled in.
func (c *Config) apply(s setting, text, origin string) error {
	text = unwrap(text)
	if !s.takesPath || dburl.Like(text) { // in a path, # could be part of a name
		text = withoutComment(text)
	} else if err := mangled(text); err != nil {
		if !alreadyNamed(text) {
			return err
		}
		c.warn("%s (from %s) is used as it is, but %v", s.key, origin, err)
	}
	if text == "" {
		return nil
	}
	if err := s.set(text); err != nil {
		return err
	}
	c.origins[s.key] = origin
	return nil
}

// Print writes each setting and where it came from, with secrets masked.
func (c *Config) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, s := range c.settings() {
		value, err := yaml.Marshal(yaml.Node{Kind: yaml.ScalarNode, Value: s.show()}) // as a string, a number would get quotes
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s:\t%s\t# %s\n", s.key, bytes.TrimSpace(value), cmp.Or(c.origins[s.key], "default"))
	}
	return table.Flush()
}

func asIs(text string) (string, error) { return text, nil }

func plain[T ~string](value T) string { return string(value) }

func unlessZero[T int | uint64](n T) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n)
}
