package postgres

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"memorybot/internal/records/kv"
)

// The server's SQLSTATE codes that change what happens next.
const (
	codePooler        = "08P01" // PgBouncer's code for all its own errors
	codeReadOnly      = "25006"
	codeBadUser       = "28000"
	codeBadPassword   = "28P01"
	codeNoDatabase    = "3D000"
	codeNoSchema      = "3F000"
	codeDeadlock      = "40P01"
	codeNoPrivilege   = "42501"
	codeUnknownOption = "42704"
	codeDiskFull      = "53100"
	codeTooMany       = "53300"
	codeLockTimeout   = "55P03"
)

var (
	errSilent    = errors.New("the server did not answer in time")
	errBusy      = errors.New("a lock or every connection stayed busy for too long")
	errLockTaken = errors.New("another transaction holds the lock")
	errTooLong   = errors.New("it reads too much to share a transaction")
	errNotSaved  = errors.New("nothing was saved")
	errRunning   = fmt.Errorf("%w; stop every memorybot that has it open, and try again", kv.ErrInUse)
	errReplacing = fmt.Errorf("%w: a restore or a migration is running, so wait for it to end", kv.ErrInUse)

	// ErrOlderRunning keeps the format from being raised.
	ErrOlderRunning = fmt.Errorf("%w: an older version of memorybot is connected, and could not read what this one writes; "+
		"nothing was changed, so stop every older process, then start this one", kv.ErrInUse)
)

// tryAgain marks the failure of a transaction that is safe and worthwhile to run again.
func tryAgain(err error) error { return fmt.Errorf("%w (%w)", err, errNotSaved) }

func code(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// refused reports whether the server turned a statement down and kept the
// connection, in which case the transaction has certainly not committed.
func refused(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.SeverityUnlocalized == "ERROR" && pgErr.Code != codePooler
}

// contended reports whether the transaction lost to another over a lock.
func contended(err error) bool {
	return code(err) == codeDeadlock || code(err) == codeLockTimeout
}

// describe adds the database's name and the next step to an error.
func describe(name string, err error) error {
	if code(err) == codeUnknownOption || code(err) == codePooler && strings.Contains(err.Error(), "startup parameter") {
		// The server quotes the option, which may be the tail of a password.
		return fmt.Errorf("%s: the server does not know an option after the ? in the URL; correct or remove it", name)
	}
	if step := nextStep(err); step != "" {
		return fmt.Errorf("%s: %w; %s", name, err, step)
	}
	return fmt.Errorf("%s: %w", name, err)
}

func nextStep(err error) string {
	switch code(err) {
	case codeBadUser, codeBadPassword:
		return "check the user and the password in the URL"
	case codeNoDatabase:
		return "create the database first, with `createdb`"
	case codeNoPrivilege, codeNoSchema:
		return "make that user the owner of the database"
	case codeDiskFull:
		return "free some room on the server's disk"
	case codeTooMany:
		return "lower pool_max_conns in the URL, or raise the server's max_connections"
	case codePooler:
		return "check the user, the password and the database in the URL, and the pooler's log"
	case codeReadOnly:
		return "name the primary server in the URL"
	}
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	switch {
	case unreachable, errors.Is(err, errSilent):
		return "check that the server is running and can be reached"
	case errors.Is(err, kv.ErrNewer):
		return "it was left as it is, so upgrade memorybot to use it"
	case errors.Is(err, kv.ErrDamaged):
		return "find a good backup and run `memorybot restore BACKUP`"
	}
	return ""
}
