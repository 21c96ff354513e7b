package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

const surveyTimeout = 3 * time.Second

// Stored is the figures that are read at each scrape.
type Stored struct {
	RunningGames int
	Backlog      int           // channels with cleanup that is overdue or being retried
	BacklogAge   time.Duration // of the oldest
}

type storeCollector struct {
	survey                func(context.Context) (Stored, error)
	running, backlog, age *prometheus.Desc
}

func newStoreCollector(survey func(context.Context) (Stored, error)) storeCollector {
	return storeCollector{
		survey:  survey,
		running: prometheus.NewDesc("memorybot_running_games", "Games that have been dealt and not ended.", nil, nil),
		backlog: prometheus.NewDesc("memorybot_cleanup_backlog", "Channels with cleanup that is overdue or being retried.", nil, nil),
		age:     prometheus.NewDesc("memorybot_cleanup_backlog_age_seconds", "How long the oldest of them has waited.", nil, nil),
	}
}

func (c storeCollector) Describe(out chan<- *prometheus.Desc) {
	out <- c.running
	out <- c.backlog
	out <- c.age
}

func (c storeCollector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), surveyTimeout)
	defer cancel()
	stored, err := c.survey(ctx)
	if err != nil {
		out <- prometheus.NewInvalidMetric(c.running, err)
		return
	}
	out <- prometheus.MustNewConstMetric(c.running, prometheus.GaugeValue, float64(stored.RunningGames))
	out <- prometheus.MustNewConstMetric(c.backlog, prometheus.GaugeValue, float64(stored.Backlog))
	out <- prometheus.MustNewConstMetric(c.age, prometheus.GaugeValue, stored.BacklogAge.Seconds())
}
