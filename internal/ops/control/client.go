package control

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
)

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
func (c *Client) Health(ctx context.Context) error { return c.call(ctx, "/health", io.Discard) }

// Ping returns nil if the bot can write to its database.
func (c *Client) Ping(ctx context.Context) error { return c.call(ctx, "/ping", io.Discard) }

// Backup writes a copy of the database. After an error, w may hold a part of it.
func (c *Client) Backup(ctx context.Context, w io.Writer) error { return c.call(ctx, "/backup", w) }

// ForgetUser deletes what is stored about a player.
func (c *Client) ForgetUser(ctx context.Context, id uint64) error {
	return c.call(ctx, fmt.Sprint("/forget/user/", id), io.Discard)
}

// ForgetGuild deletes what is stored about a server.
func (c *Client) ForgetGuild(ctx context.Context, id uint64) error {
	return c.call(ctx, fmt.Sprint("/forget/guild/", id), io.Discard)
}

func (c *Client) call(ctx context.Context, route string, output io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://memorybot"+route, nil)
	if err != nil {
		return err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return fmt.Errorf("the bot on %s did not answer: %w", c.socket, errors.Unwrap(err))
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
