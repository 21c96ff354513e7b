// Package demo runs the real bot against the stand-in for Discord, and serves a
// chat page for it on a loopback address.
package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/bot"
	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/storage"
)

const defaultAddress = "127.0.0.1:8123"

// Demo is a stand-in for Discord and its chat page, both listening.
type Demo struct {
	page     *page
	listener net.Listener
}

// Open listens on a loopback address for the page. An empty address means port
// 8123, or any free port if that is in use. Call Run next, which closes the ports.
func Open(address string) (*Demo, error) {
	listener, err := listen(address)
	if err != nil {
		return nil, err
	}
	shared := new(clock.Movable)
	discord, err := fakediscord.Start(fakediscord.Options{Now: shared.Now})
	if err != nil {
		listener.Close()
		return nil, err
	}
	return &Demo{newPage(discord, shared), listener}, nil
}

func listen(address string) (net.Listener, error) {
	if address == "" {
		if listener, err := net.Listen("tcp", defaultAddress); err == nil {
			return listener, nil
		}
		address = "127.0.0.1:0"
	}
	host, port, err := net.SplitHostPort(address)
	host = cmp.Or(host, "127.0.0.1")
	if err != nil || !isLoopback(host) {
		return nil, fmt.Errorf("the demo has no login, so it needs a loopback address and a port, like %s, not %q", defaultAddress, address)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another port, or 0 for any free one", err)
	}
	return listener, nil
}

// URL is the page's address.
func (d *Demo) URL() string { return "http://" + d.listener.Addr().String() }

// Run runs the bot on a temporary database until ctx ends. It calls ready once
// the page can be used. The token, API address and clock in options are replaced.
func (d *Demo) Run(ctx context.Context, options bot.Options, ready func()) error {
	discord := d.page.discord
	defer discord.Close()
	defer d.listener.Close()
	options.Token, options.APIURL, options.Now = discord.Token, discord.URL, d.page.clock.Now

	err := withStore(ctx, options.Logger, func(store *storage.Store) error {
		b, err := bot.New(store, options)
		if err != nil {
			return err
		}
		d.page.db = store.Records()
		group, running := errgroup.WithContext(ctx)
		group.Go(func() error { return b.Run(running) })
		group.Go(func() error {
			if err := discord.WaitReady(running); err != nil {
				return err
			}
			ready()
			return d.serve(running)
		})
		return group.Wait()
	})
	if ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))) {
		return nil
	}
	return err
}

func (d *Demo) serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           d.page.handler(),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx }, // ends the WebSockets, which Close leaves open
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(d.listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serve the demo's page: %w", err)
	}
	return nil
}

func withStore(ctx context.Context, log *slog.Logger, use func(*storage.Store) error) (err error) {
	dir, err := os.MkdirTemp("", "memorybot-demo-")
	if err != nil {
		return fmt.Errorf("make a folder for the demo's database: %w; set TMPDIR to a folder that you can write", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	store, err := storage.Open(ctx, filepath.Join(dir, "memory.db"), storage.Options{Logger: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	return use(store)
}
