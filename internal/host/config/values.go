package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/retention"
)

var (
	bareNumber = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)$`)
	apiSuffix  = regexp.MustCompile(`(/api(/v\d+)?)?/*$`)
	hostName   = regexp.MustCompile(`^[\w.:%-]*$`)
)

// ParseID reads one of Discord's ids.
func ParseID(text string) (uint64, error) {
	id, err := strconv.ParseUint(text, 10, 64)
	if err != nil || id == 0 {
		return 0, fmt.Errorf("%s is not an id: turn on Developer Mode in Discord's settings, then right-click and choose Copy ID", quote(text))
	}
	return id, nil
}

func integer(least, most int) parser[int] {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%s is not a whole number from %d to %d", quote(text), least, most)
		}
		return n, nil
	}
}

func oneOf[T ~string](choices ...T) parser[T] {
	return func(text string) (T, error) {
		var names []string
		for _, choice := range choices {
			if strings.EqualFold(text, string(choice)) {
				return choice, nil
			}
			names = append(names, string(choice))
		}
		return "", fmt.Errorf("%s is not one of: %s", quote(text), strings.Join(names, ", "))
	}
}

func duration(least, most time.Duration) parser[time.Duration] {
	return func(text string) (time.Duration, error) {
		d, err := clock.ParseDuration(text)
		if err != nil {
			return 0, fmt.Errorf("%s is not a duration: write a number and ms, s, m, h or d, such as 1.5s", quote(text))
		}
		if d < least || d > most {
			return 0, fmt.Errorf("%s is out of range: choose from %s to %s", showDuration(d), showDuration(least), showDuration(most))
		}
		return d, nil
	}
}

// withUnit refuses a bare number, for settings where 24 is more likely to mean
// hours than seconds.
func withUnit(parse parser[time.Duration]) parser[time.Duration] {
	return func(text string) (time.Duration, error) {
		if bareNumber.MatchString(text) {
			return 0, fmt.Errorf("%s needs a unit, as in 30m, 24h or 7d", quote(text))
		}
		return parse(text)
	}
}

func showDuration(d time.Duration) string {
	if d > clock.Day && d%clock.Day == 0 {
		return fmt.Sprintf("%dd", d/clock.Day)
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

// parseSpan refuses 0, which could mean either never or at once.
func parseSpan(text string) (time.Duration, error) {
	if slices.Contains([]string{"never", "off", "no", "false"}, strings.ToLower(text)) {
		return retention.Never, nil
	}
	span, ok := clock.ParseSpan(text)
	switch {
	case !ok:
		return 0, fmt.Errorf("%s is not a span: write a number and d, w, mo or y, such as 90d or 1y, or else never", quote(text))
	case span < retention.ShortestSpan || span > 100*clock.Year:
		return 0, fmt.Errorf("%s is out of range: choose from 1d to 100y, or never", quote(text))
	}
	return span, nil
}

func showSpan(span time.Duration) string {
	switch {
	case span == retention.Never:
		return "never"
	case span%clock.Year == 0:
		return fmt.Sprintf("%dy", span/clock.Year)
	default:
		return showDuration(span)
	}
}

func parseShardIDs(text string) ([]int, error) {
	var ids []int
	for field := range strings.SplitSeq(strings.Trim(text, "[]"), ",") {
		id, err := integer(0, maxShards-1)(strings.TrimSpace(field))
		if err != nil {
			return nil, fmt.Errorf("%w: list the shards as in 0,1", err)
		}
		if slices.Contains(ids, id) {
			return nil, fmt.Errorf("shard %d is listed twice", id)
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func showShardIDs(ids []int) string {
	fields := make([]string, len(ids))
	for i, id := range ids {
		fields[i] = strconv.Itoa(id)
	}
	return strings.Join(fields, ",")
}

func parseAPIURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("want an http or https URL with no user, password or query, such as https://discord.com")
	}
	return u.Scheme + "://" + u.Host + apiSuffix.ReplaceAllString(u.EscapedPath(), ""), nil
}

func parseListen(text string) (string, error) {
	address := text
	if onlyDigits.MatchString(text) {
		address = ":" + text
	}
	host, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil || !hostName.MatchString(host) {
		return "", fmt.Errorf(`%s is not an address: write "127.0.0.1:8080" for this machine alone, or ":8080" for every interface`, quote(text))
	}
	return address, nil
}

func parseLevel(text string) (slog.Level, error) {
	var level slog.Level
	name, err := oneOf("debug", "info", "warn", "error")(strings.Replace(strings.ToLower(text), "warning", "warn", 1))
	if err == nil {
		err = level.UnmarshalText([]byte(name))
	}
	return level, err
}

func showLevel(level slog.Level) string { return strings.ToLower(level.String()) }
