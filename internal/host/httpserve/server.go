// Package httpserve runs the bot's HTTP servers, with limits on slow clients.
package httpserve

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	headerTimeout  = 5 * time.Second
	requestTimeout = 15 * time.Second
	// idleTimeout is longer than common proxies keep a connection, so that the
	// proxy closes it and never sends a request down one that is closing.
	idleTimeout    = 150 * time.Second
	maxHeaderBytes = 16 << 10
	stopTimeout    = 3 * time.Second
)

// Server is a running HTTP server.
type Server struct {
	server *http.Server
	done   chan struct{}
}

// Start serves in the background, and takes over the listener. If serving ends
// for any reason but Stop, it calls failed.
func Start(listener net.Listener, handler http.Handler, log *slog.Logger, failed func(error)) *Server {
	s := &Server{
		server: &http.Server{
			Handler:           handler,
			ReadHeaderTimeout: headerTimeout,
			ReadTimeout:       requestTimeout,
			WriteTimeout:      requestTimeout,
			IdleTimeout:       idleTimeout,
			MaxHeaderBytes:    maxHeaderBytes,
			ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		},
		done: make(chan struct{}),
	}
	go func() {
		defer close(s.done)
		if err := s.server.Serve(spareListener{listener}); !errors.Is(err, http.ErrServerClosed) {
			failed(err)
		}
	}()
	return s
}

// Stop gives running requests a moment to finish, then cuts them off.
func (s *Server) Stop() {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	if s.server.Shutdown(ctx) != nil {
		_ = s.server.Close()
	}
	<-s.done
}
