package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"memorybot/bot"
	"memorybot/internal/host/config"
	"memorybot/internal/host/control"
	"memorybot/internal/host/httpserve"
	"memorybot/storage"
)

// servers are the ports and the socket that a running bot has open.
type servers struct {
	log     *slog.Logger
	failed  func(error)
	running []*httpserve.Server
}

func (s *servers) openPorts(cfg *config.Config, b *bot.Bot) error {
	private := http.NewServeMux()
	private.Handle("GET "+httpserve.HealthPath, httpserve.Health(b.Health))
	private.Handle("GET /metrics", b.Metrics())

	listen := http.NewServeMux()
	switch {
	case cfg.Discord.Transport == config.TransportHTTP:
		listen.Handle("POST /interactions", b.Interactions())
		listen.Handle("GET "+httpserve.HealthPath, httpserve.PublicHealth(b.Health))
	case cfg.HTTP.MetricsListen != "":
		listen.Handle("GET "+httpserve.HealthPath, httpserve.Health(b.Health))
	default:
		listen = private
	}
	if err := s.openPort("http.listen", cfg.HTTP.Listen, listen); err != nil {
		return err
	}
	return s.openPort("http.metrics_listen", cfg.HTTP.MetricsListen, private)
}

func (s *servers) openPort(key, address string, handler http.Handler) error {
	if address == "" {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%s: %w; choose another address, or stop what is using this one", key, err)
	}
	s.log.Info("listening", "key", key, "address", listener.Addr().String())
	s.running = append(s.running, httpserve.Start(listener, handler, s.log, s.failed))
	return nil
}

// openControlSocket only warns if it fails: some shared folders cannot hold a
// socket, and the game needs none.
func (s *servers) openControlSocket(store *storage.Store, b *bot.Bot) {
	warn := func(err error) {
		s.log.Warn("no control socket: backup and forget will work only while the bot is stopped; backup.dir still works", "error", err)
	}
	listener, err := control.Listen(store.String())
	if err != nil {
		warn(err)
		return
	}
	s.running = append(s.running, httpserve.Start(listener, control.Handler(localDatabase{store, s.log}, b.Health), s.log, warn))
}

func (s *servers) stop() {
	for _, server := range s.running {
		server.Stop()
	}
}
