package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// What Discord can say, for errors.Is.
var (
	// ErrUnknownMessage means that the message was deleted.
	ErrUnknownMessage = errors.New("the message is gone")
	// ErrUnknownWebhook means that the token's interaction is not answered, or not yet.
	ErrUnknownWebhook = errors.New("the interaction has no answer")
	// ErrTokenExpired means that an interaction's token is past its lifetime.
	ErrTokenExpired = errors.New("the interaction's token has expired")
	// ErrUnknownInteraction means that the answer came too late.
	ErrUnknownInteraction = errors.New("the answer came too late")
	// ErrAlreadyAnswered means that the interaction had its one answer.
	ErrAlreadyAnswered = errors.New("the interaction is already answered")
	// ErrForbidden means no access, no permission, or no such channel or server. Retrying will not help.
	ErrForbidden = errors.New("the bot has no access")
	// ErrUnknownChannel is the ErrForbidden of a channel that was deleted.
	ErrUnknownChannel = fmt.Errorf("%w: the channel is gone", ErrForbidden)
	// ErrTwoFactor is the ErrForbidden of a server that requires 2FA, which the application's owner lacks.
	ErrTwoFactor = fmt.Errorf("%w: the application's owner needs two-factor authentication", ErrForbidden)
	// ErrUnknownMember means that the user is not in the server.
	ErrUnknownMember = errors.New("the member has left")
	// ErrUnknownRole means that the role was deleted.
	ErrUnknownRole = errors.New("the role is gone")
	// ErrThreadClosed means that the thread is archived or locked.
	ErrThreadClosed = errors.New("the thread is archived or locked")
	// ErrTokenRejected means that the bot's own token is wrong or was reset.
	ErrTokenRejected = errors.New("the bot token was rejected by Discord: " +
		"copy a new one from the developer portal (Bot, Reset Token) into DISCORD_TOKEN")
)

// Discord's JSON error codes.
const (
	codeUnknownChannel     = 10003
	codeUnknownGuild       = 10004
	codeUnknownMember      = 10007
	codeUnknownMessage     = 10008
	codeUnknownRole        = 10011
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeAlreadyAnswered    = 40060
	codeMissingAccess      = 50001
	codeEmptyMessage       = 50006
	codeMissingPermission  = 50013
	codeInvalidToken       = 50027
	codeInvalidBody        = 50035
	codeThreadArchived     = 50083
	codeInvalidJSON        = 50109
	codeTwoFactor          = 60003
	codeThreadLocked       = 160005
	codeModerated          = 200000
)

// Error is a failed call to Discord. Its text never holds a token.
type Error struct {
	Op         string        // such as "delete a message"
	Status     int           // zero if no response arrived
	Code       int           // Discord's own code, if it gave one
	Detail     string        // Discord's words, or the network's
	Fields     []string      // the parts of the request that Discord found wrong, with no value from them
	RetryAfter time.Duration // positive after a 429

	cause    error // a sentinel, or the network's error
	noEffect bool
	shared   bool // see SharedLimit
}

func (e *Error) Error() string {
	switch {
	case errors.Is(e.cause, ErrTokenRejected):
		return fmt.Sprintf("%s: %v", e.Op, ErrTokenRejected)
	case e.Status == 0:
		return fmt.Sprintf("%s: %s", e.Op, e.Detail)
	case e.Code == 0:
		return fmt.Sprintf("%s: HTTP %d: %s", e.Op, e.Status, e.Detail)
	default:
		return fmt.Sprintf("%s: HTTP %d, code %d: %s", e.Op, e.Status, e.Code, e.Detail)
	}
}

// Is matches this package's sentinels and the context's. There is no Unwrap,
// since the network's own error text has not been scrubbed of tokens.
func (e *Error) Is(target error) bool { return errors.Is(e.cause, target) }

// NoEffect reports whether a failed call certainly changed nothing: Discord
// refused it, or it was never sent. Otherwise (a 5xx, a time-out, a broken
// connection) its outcome is unknown.
func NoEffect(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.noEffect
}

// Temporary reports whether the same call may succeed later: after a rate
// limit, a 5xx, or trouble with the network.
func Temporary(err error) bool {
	e, ok := errors.AsType[*Error](err)
	if !ok || errors.Is(e, ErrTokenRejected) {
		return false
	}
	return e.Status < 400 || e.Status >= 500 ||
		e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout
}

// Rejected reports whether Discord will never take a call as it is, as when a
// server's automatic moderation blocks its text.
func Rejected(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.cause == nil && !Temporary(err)
}

// Final reports whether Discord itself has refused a call for a reason that waiting
// will not mend. A firewall's refusal has none of Discord's codes, and may pass.
func Final(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Code != 0 && !Temporary(err) && !errors.Is(e, ErrTokenRejected)
}

// Malformed is the case of [Rejected] in which the request itself is wrong:
// the bot's fault, and no server's or member's.
func Malformed(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Status == http.StatusBadRequest &&
		(e.Code == 0 || e.Code == codeInvalidBody || e.Code == codeEmptyMessage || e.Code == codeInvalidJSON)
}

// Moderated is the case of [Rejected] in which a server's automatic moderation blocked the text.
func Moderated(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Code == codeModerated
}

// SharedLimit reports whether a call met a rate limit that it may share with the
// others in its channel, and that is neither its token's own nor the global one.
func SharedLimit(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.shared
}

// RetryAfter returns how long Discord asked the bot to wait, or zero.
func RetryAfter(err error) time.Duration {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.RetryAfter
	}
	return 0
}

func sentinelFor(status, code int, asBot bool) error {
	switch code {
	case codeUnknownMessage:
		return ErrUnknownMessage
	case codeUnknownWebhook:
		return ErrUnknownWebhook
	case codeInvalidToken:
		return ErrTokenExpired
	case codeUnknownInteraction:
		return ErrUnknownInteraction
	case codeAlreadyAnswered:
		return ErrAlreadyAnswered
	case codeThreadArchived, codeThreadLocked:
		return ErrThreadClosed
	case codeUnknownMember:
		return ErrUnknownMember
	case codeUnknownRole:
		return ErrUnknownRole
	case codeUnknownChannel:
		return ErrUnknownChannel
	case codeTwoFactor:
		return ErrTwoFactor
	case codeUnknownGuild, codeMissingAccess, codeMissingPermission:
		return ErrForbidden
	}
	switch {
	case status == http.StatusUnauthorized && asBot:
		return ErrTokenRejected
	case status == http.StatusUnauthorized:
		return ErrTokenExpired
	case status == http.StatusForbidden:
		return ErrForbidden
	}
	return nil
}

// ErrorKind is one of a few words for a failure, fit for a metric's label.
type ErrorKind string

// The kinds of failure.
const (
	ErrorNetwork      ErrorKind = "network"
	ErrorTimeout      ErrorKind = "timeout"
	ErrorRateLimited  ErrorKind = "rate_limited"
	ErrorServer       ErrorKind = "server"
	ErrorUnauthorized ErrorKind = "unauthorized"
	ErrorForbidden    ErrorKind = "forbidden"
	ErrorLate         ErrorKind = "late"
	ErrorNotFound     ErrorKind = "not_found"
	ErrorRejected     ErrorKind = "rejected"
)

func (e *Error) kind() ErrorKind {
	if e.Status == 0 {
		netErr, ok := errors.AsType[net.Error](e.cause)
		if ok && netErr.Timeout() || errors.Is(e.cause, context.DeadlineExceeded) {
			return ErrorTimeout
		}
		return ErrorNetwork
	}
	switch {
	case e.Status == http.StatusTooManyRequests:
		return ErrorRateLimited
	case e.Status < 400 || e.Status >= 500:
		return ErrorServer
	case e.Status == http.StatusUnauthorized:
		return ErrorUnauthorized
	case e.Status == http.StatusForbidden:
		return ErrorForbidden
	case e.Code == codeUnknownInteraction:
		return ErrorLate
	case e.Status == http.StatusNotFound:
		return ErrorNotFound
	default:
		return ErrorRejected
	}
}
