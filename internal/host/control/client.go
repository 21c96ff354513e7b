package control

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/discord/refusal"
	"memorybot/internal/progress"
	"memorybot/internal/scores/scoresheet"
)

const (
	// Patience is how long a bot may stay silent before it counts as stuck.
	Patience     = 8 * time.Second
	pingInterval = 500 * time.Millisecond
)

// ErrStuck means that a bot holds the database and does not answer.
var ErrStuck = errors.New("the bot is running but stuck: it has not answered for 8 seconds; see its log, and restart it")

// Client is the [Service] of a bot in another process.
type Client struct {
	socket string
	http   http.Client
}

// Dial reaches the bot that holds the database. It fails if there is none.
func Dial(ctx context.Context, database string) (*Client, error) {
	path := SocketPath(database)
	conn, err := dial(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("no bot answers on %s: %w", path, errors.Unwrap(err))
	}
	_ = conn.Close()
	transport := &http.Transport{
		DisableKeepAlives: true,
		DialContext:       func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx, path) },
	}
	return &Client{socket: path, http: http.Client{Transport: transport}}, nil
}

// Health returns what the bot's /healthz would say.
func (c *Client) Health(ctx context.Context) error { return c.ask(ctx, "/health") }

// Ping returns nil if the bot can write to its database.
func (c *Client) Ping(ctx context.Context) error { return c.ask(ctx, "/ping") }

// Refusals lists the calls that Discord has refused as malformed.
func (c *Client) Refusals(ctx context.Context) (list refusal.List, err error) {
	var reply bytes.Buffer
	if err = c.work(ctx, "/refusals", &reply); err == nil {
		err = json.Unmarshal(reply.Bytes(), &list)
	}
	return list, err
}

// Backup writes a copy of the database. After an error, w may hold a part of it.
func (c *Client) Backup(ctx context.Context, w io.Writer) error {
	add, end := progress.Start(ctx, "Waiting for the bot's copy, in bytes", progress.Unknown)
	defer end()
	return c.work(ctx, "/backup", io.MultiWriter(w, byteCounter(add)))
}

type byteCounter func(int)

func (add byteCounter) Write(p []byte) (int, error) {
	add(len(p))
	return len(p), nil
}

// Export writes a server's scores. After an error, w may hold a part of them.
func (c *Client) Export(ctx context.Context, w io.Writer, guild uint64, format scoresheet.Format) error {
	return c.work(ctx, fmt.Sprintf("/export/%d/%s", guild, format), w)
}

// Forget deletes what is stored about a player or a server.
func (c *Client) Forget(ctx context.Context, subject Subject, id uint64) (found bool, err error) {
	var reply strings.Builder
	err = c.work(ctx, fmt.Sprintf("/forget/%s/%d", subject, id), &reply)
	return reply.String() != nothingFound, err
}

// ask makes a call that a sound bot answers at once.
func (c *Client) ask(ctx context.Context, route string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, Patience, ErrStuck)
	defer cancel()
	return c.call(ctx, route, io.Discard)
}

// work makes a call that may take any time, as long as the bot answers pings.
func (c *Client) work(ctx context.Context, route string, output io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		for clock.Sleep(ctx, pingInterval) == nil {
			if errors.Is(c.Ping(ctx), ErrStuck) {
				cancel(ErrStuck)
			}
		}
	}()
	return c.call(ctx, route, output)
}

func (c *Client) call(ctx context.Context, route string, output io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://memorybot"+route, nil)
	if err != nil {
		return err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return fmt.Errorf("%s: %w", c.socket, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the bot on %s answers %s: use the same version of memorybot as it does", c.socket, response.Status)
	}
	if _, err := io.Copy(output, response.Body); err != nil {
		return fmt.Errorf("copying from the bot on %s: %w", c.socket, err)
	}
	outcome := response.Trailer.Get(outcomeTrailer)
	if outcome == outcomeDone {
		return nil
	}
	cause, err := strconv.Unquote(outcome)
	if err != nil {
		return fmt.Errorf("the bot on %s did not finish", c.socket)
	}
	return errors.New(cause)
}
