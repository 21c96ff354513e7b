package discord

import (
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"time"
)

// Each kind of id has its own type, so that swapped arguments do not compile.
// Zero means "none".
type (
	// ApplicationID identifies the bot's application.
	ApplicationID uint64
	// UserID identifies a user.
	UserID uint64
	// GuildID identifies a server.
	GuildID uint64
	// ChannelID identifies a channel, thread or DM.
	ChannelID uint64
	// RoleID identifies a role.
	RoleID uint64
	// MessageID identifies a message.
	MessageID uint64
	// InteractionID identifies an interaction.
	InteractionID uint64
)

func (id ApplicationID) String() string { return strconv.FormatUint(uint64(id), 10) }
func (id UserID) String() string        { return strconv.FormatUint(uint64(id), 10) }
func (id GuildID) String() string       { return strconv.FormatUint(uint64(id), 10) }
func (id ChannelID) String() string     { return strconv.FormatUint(uint64(id), 10) }
func (id RoleID) String() string        { return strconv.FormatUint(uint64(id), 10) }
func (id MessageID) String() string     { return strconv.FormatUint(uint64(id), 10) }
func (id InteractionID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time is when Discord made the interaction, by Discord's clock.
func (id InteractionID) Time() time.Time {
	const epoch = 1420070400000 // the start of 2015, in Unix milliseconds
	return time.UnixMilli(int64(id>>22) + epoch)
}

// Token is a secret: the bot's own, or an interaction's. It hides itself from
// fmt and slog; string(t) gives the secret, for storing or sending it.
type Token string

const redacted = "[redacted]"

// Format hides the token under every verb.
func (Token) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

// LogValue hides the token from slog.
func (Token) LogValue() slog.Value { return slog.StringValue(redacted) }

// scrub removes the token from text that someone else wrote.
func (t Token) scrub(text string) string {
	if t == "" {
		return text
	}
	return strings.ReplaceAll(text, string(t), redacted)
}
