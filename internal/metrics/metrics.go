// Package metrics names what the bot measures. The names are a promise, and no
// label holds an id.
package metrics

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
)

// Outcome is what became of an interaction.
type Outcome string

// The outcomes.
const (
	OK          Outcome = "ok"
	Refused     Outcome = "refused"      // against the rules, or bad input
	RateLimited Outcome = "rate_limited" // one member was too fast
	Busy        Outcome = "busy"         // a queue was full
	Duplicate   Outcome = "duplicate"    // delivered twice, and answered once
	Error       Outcome = "error"        // the store or the bot failed, and the member was told
	Unanswered  Outcome = "unanswered"   // Discord did not confirm the answer
)

var gameOutcomes = map[game.Ending]string{
	game.Completed: "completed", game.Stalled: "stalled", game.Forfeited: "forfeited", game.Stopped: "stopped",
}

// Metrics is one bot's measurements, on a registry of their own.
type Metrics struct {
	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	games        *prometheus.CounterVec
	answers      prometheus.Histogram
	commits      prometheus.Histogram
	errors       *prometheus.CounterVec
	reconnects   prometheus.Counter
}

// New returns metrics that call survey at each scrape.
func New(survey func(context.Context) (Stored, error)) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		newStoreCollector(survey),
	)
	register := promauto.With(registry)
	m := &Metrics{
		registry: registry,
		interactions: register.NewCounterVec(prometheus.CounterOpts{
			Name: "memorybot_interactions_total", Help: "Interactions, by outcome.",
		}, []string{"outcome"}),
		games: register.NewCounterVec(prometheus.CounterOpts{
			Name: "memorybot_games_total", Help: "Games that have ended, by mode and outcome.",
		}, []string{"mode", "outcome"}),
		answers: register.NewHistogram(prometheus.HistogramOpts{
			Name: "memorybot_answer_seconds", Help: "Time from an interaction's arrival to its first answer or deferral.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 1.5, 2, 3},
		}),
		commits: register.NewHistogram(prometheus.HistogramOpts{
			Name: "memorybot_commit_seconds", Help: "Time that a transaction on a game takes, waiting included.",
			Buckets: []float64{.00025, .001, .0025, .005, .01, .025, .05, .1, .25, 1, 3},
		}),
		errors: register.NewCounterVec(prometheus.CounterOpts{
			Name: "memorybot_discord_errors_total", Help: "Failed calls to Discord, by kind.",
		}, []string{"kind"}),
		reconnects: register.NewCounter(prometheus.CounterOpts{
			Name: "memorybot_gateway_reconnects_total", Help: "Gateway connections that were lost.",
		}),
	}
	// A series that starts at zero shows its first event as an increase.
	for _, outcome := range []Outcome{OK, Refused, RateLimited, Busy, Duplicate, Error, Unanswered} {
		m.interactions.WithLabelValues(string(outcome))
	}
	for _, mode := range match.Modes() {
		if mode.Traits().Count == nil {
			continue
		}
		for _, outcome := range gameOutcomes {
			m.games.WithLabelValues(mode.String(), outcome)
		}
	}
	for _, kind := range []discord.ErrorKind{
		discord.ErrorNetwork, discord.ErrorTimeout, discord.ErrorRateLimited, discord.ErrorServer, discord.ErrorUnauthorized,
		discord.ErrorForbidden, discord.ErrorLate, discord.ErrorNotFound, discord.ErrorRejected,
	} {
		m.errors.WithLabelValues(string(kind))
	}
	return m
}

// Handler serves the metrics, with those that it has if the store is down.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError, MaxRequestsInFlight: 4})
}

// Interaction counts one interaction.
func (m *Metrics) Interaction(outcome Outcome) { m.interactions.WithLabelValues(string(outcome)).Inc() }

// GamesEnded counts games. Call it only once their end is committed.
func (m *Metrics) GamesEnded(games []match.Ended) {
	for _, g := range games {
		m.games.WithLabelValues(g.Mode.String(), gameOutcomes[g.Ending]).Inc()
	}
}

// Answered notes how long an interaction waited.
func (m *Metrics) Answered(after time.Duration) { m.answers.Observe(after.Seconds()) }

// Committed notes how long a transaction took.
func (m *Metrics) Committed(after time.Duration) { m.commits.Observe(after.Seconds()) }

// DiscordError counts one failed call.
func (m *Metrics) DiscordError(kind discord.ErrorKind) { m.errors.WithLabelValues(string(kind)).Inc() }

// Reconnect counts one lost gateway connection.
func (m *Metrics) Reconnect() { m.reconnects.Inc() }
