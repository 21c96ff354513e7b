package httpserve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"
)

// HealthPath is where [Health] is mounted and [Probe] looks.
const HealthPath = "/healthz"

const (
	checkTimeout = 3 * time.Second
	probeTimeout = checkTimeout + 2*time.Second
	// A check writes to the store, so a public port reuses its result for this long.
	publicVerdictAge = time.Second
)

var errUnhealthy = errors.New("unhealthy")

// Check returns nil while the bot is well, and otherwise the cause.
type Check func(context.Context) error

// Health answers 200, or 503 with the cause.
func Health(check Check) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), checkTimeout)
		defer cancel()
		w.Header().Set("Cache-Control", "no-store")
		if err := check(ctx); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
}

// PublicHealth is [Health] for a port that anyone can reach. It gives no
// cause, and however often it is asked it checks at most once a second.
func PublicHealth(check Check) http.Handler {
	var (
		mu      sync.Mutex
		checked time.Time
		healthy bool
	)
	return Health(func(ctx context.Context) error {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(checked) >= publicVerdictAge {
			// The verdict is shared, so one client's hanging up must not decide it.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTimeout)
			defer cancel()
			healthy, checked = check(ctx) == nil, time.Now()
		}
		if !healthy {
			return errUnhealthy
		}
		return nil
	})
}

// Probe asks the bot on this machine that listens on the address for its health.
func Probe(ctx context.Context, listen string) error {
	host, port, err := net.SplitHostPort(listen)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	address := net.JoinHostPort(host, port)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+HealthPath, nil)
	if err != nil {
		return err
	}
	// A transport of its own, since HTTP_PROXY must not apply.
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: probeTimeout}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("no bot answers on %s: %w", address, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	cause, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10))
	return fmt.Errorf("%s answers %d: %s", address, response.StatusCode, strings.TrimSpace(string(cause)))
}
