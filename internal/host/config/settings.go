package config

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"memorybot/internal/clock"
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
		bind("database", &c.Database, ParseDatabase, Database.String).path(),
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
		set: func(text string) (err error) {
			*field, err = parse(text)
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

// Print writes each setting and where it came from, with secrets masked.
func (c *Config) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, s := range c.settings() {
		fmt.Fprintf(table, "%s:\t%s\t# %s\n", s.key, yamlScalar(s.show()), cmp.Or(c.origins[s.key], "default"))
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
