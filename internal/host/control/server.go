// Package control lets commands reach a database that a running bot has locked.
// They speak HTTP over a Unix socket beside the database, open only to its
// owner, so whoever can use the socket could read the file anyway.
package control

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"memorybot/internal/discord/refusal"
	"memorybot/internal/scores/scoresheet"
)

// Service is the work that needs the open database.
type Service interface {
	// Ping returns nil if the database can be written.
	Ping(ctx context.Context) error
	// Refusals lists the calls that Discord has refused as malformed.
	Refusals(ctx context.Context) (refusal.List, error)
	Backup(ctx context.Context, w io.Writer) error
	// Export writes a server's scores.
	Export(ctx context.Context, w io.Writer, guild uint64, format scoresheet.Format) error
	// Forget deletes a subject's data, and reports whether there was any.
	Forget(ctx context.Context, subject Subject, id uint64) (found bool, err error)
}

// Subject is the kind of id whose data is deleted.
type Subject string

// The subjects.
const (
	User  Subject = "user"
	Guild Subject = "guild"
)

// nothingFound is the reply to a request to forget an unknown id.
const nothingFound = "nothing found"

// Work may outlast any time-out and fail after its output has begun, so each
// reply ends with a trailer: outcomeDone, or the error, quoted.
const (
	outcomeTrailer = "Memorybot-Outcome"
	outcomeDone    = "done"
)

// stallTimeout ends a reply that nobody reads, since a backup takes up room
// on the disk until it has been sent.
const stallTimeout = time.Minute

// Handler serves a [Client].
func Handler(service Service, health func(context.Context) error) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /health", operation(func(r *http.Request, _ io.Writer) error { return health(r.Context()) }))
	mux.Handle("POST /ping", operation(func(r *http.Request, _ io.Writer) error { return service.Ping(r.Context()) }))
	mux.Handle("POST /backup", operation(func(r *http.Request, w io.Writer) error { return service.Backup(r.Context(), w) }))
	mux.Handle("POST /refusals", refusals(service))
	mux.Handle("POST /export/{id}/{format}", export(service))
	mux.Handle("POST /forget/user/{id}", forget(service, User))
	mux.Handle("POST /forget/guild/{id}", forget(service, Guild))
	return mux
}

type operation func(*http.Request, io.Writer) error

func (op operation) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	controller := http.NewResponseController(w)
	_ = controller.SetReadDeadline(time.Time{})
	w.Header().Set("Trailer", outcomeTrailer)
	body := deadlineWriter{w, controller}
	outcome := outcomeDone
	if err := op(r, body); err != nil {
		outcome = strconv.QuoteToASCII(err.Error())
	}
	_, _ = body.Write(nil) // sends the header, if nothing has, and renews the deadline
	w.Header().Set(outcomeTrailer, outcome)
}

func withID(op func(r *http.Request, w io.Writer, id uint64) error) operation {
	return func(r *http.Request, w io.Writer) error {
		id, err := strconv.ParseUint(r.PathValue("id"), 10, 64)
		if err != nil {
			return err
		}
		return op(r, w, id)
	}
}

func refusals(service Service) operation {
	return func(r *http.Request, w io.Writer) error {
		list, err := service.Refusals(r.Context())
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(list)
	}
}

func export(service Service) operation {
	return withID(func(r *http.Request, w io.Writer, id uint64) error {
		return service.Export(r.Context(), w, id, scoresheet.Format(r.PathValue("format")))
	})
}

func forget(service Service, subject Subject) operation {
	return withID(func(r *http.Request, w io.Writer, id uint64) error {
		found, err := service.Forget(r.Context(), subject, id)
		if err == nil && !found {
			_, err = io.WriteString(w, nothingFound)
		}
		return err
	})
}

// deadlineWriter gives each write a deadline, so that a long reply needs none.
type deadlineWriter struct {
	w          io.Writer
	controller *http.ResponseController
}

func (p deadlineWriter) Write(data []byte) (int, error) {
	_ = p.controller.SetWriteDeadline(time.Now().Add(stallTimeout))
	return p.w.Write(data)
}
