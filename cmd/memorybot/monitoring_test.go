package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"memorybot/internal/test/child"
	"memorybot/internal/test/testkit"
)

const monitoringDir = "../../deploy/monitoring/"

func needPrometheus(t *testing.T, program string) {
	if _, err := exec.LookPath(program); err != nil {
		testkit.Skip(t, program+": install Prometheus")
	}
}

func TestTheAlertsFireWhenTheyShould(t *testing.T) {
	needPrometheus(t, "promtool")
	if out, err := exec.Command("promtool", "test", "rules", "testdata/alerts_test.yaml").CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, out)
	}
}

func TestTheDashboardAndAlertsFindTheirMetrics(t *testing.T) {
	needPrometheus(t, "prometheus")
	d := newDesk(t)
	run := exec.Command("memorybot", "run")
	run.Dir, run.Env = d.dir, child.Env(d.discord, "memory.db", false)
	bot, err := child.Start(run)
	testkit.Must(t, err)
	defer bot.Kill()
	var target string
	testkit.Eventually(t, "the bot is online", func() bool {
		_, target = bot.URLs()
		return target != "" && d.discord.Ready()
	})
	query := startPrometheus(t, strings.Split(target, "/")[2])
	wantAbove := func(floor float64, expr string) {
		t.Helper()
		testkit.Eventually(t, "Prometheus has a figure for "+expr, func() bool {
			values := query(expr).Get("#.value.1").Array()
			return len(values) > 0 && values[0].Float() > floor // NaN is above nothing
		})
	}

	wantAbove(0, "up") // a rate needs a scrape from before the game
	game := newChannelGame(d.discord)
	_, err = game.send("/memory start")
	testkit.Must(t, err)
	testkit.Must(t, game.playToEnd())
	wantAbove(0, `increase(memorybot_games_total{mode="open",outcome="completed"}[5m])`)

	dashboard, err := os.ReadFile(monitoringDir + "dashboard.json")
	testkit.Must(t, err)
	queries := gjson.GetBytes(dashboard, "panels.#.targets.#.expr|@flatten").Array()
	if !gjson.ValidBytes(dashboard) || len(queries) == 0 {
		t.Fatal("the dashboard has no queries")
	}
	asGrafana := strings.NewReplacer("$job", "memorybot", "$__rate_interval", "5m", "$__range", "6h")
	for _, expr := range queries {
		wantAbove(-1, asGrafana.Replace(expr.Str))
	}
	alerts, err := os.ReadFile(monitoringDir + "alerts.yaml")
	testkit.Must(t, err)
	for _, selector := range regexp.MustCompile(`memorybot_\w+(\{.*?\})?`).FindAllString(string(alerts), -1) {
		wantAbove(-1, selector)
	}
}

// startPrometheus scrapes the address, and returns a function that runs a query.
func startPrometheus(t *testing.T, target string) func(expr string) gjson.Result {
	dir := t.TempDir()
	config := fmt.Sprintf("scrape_configs: [{job_name: memorybot, scrape_interval: 1s, static_configs: [{targets: [%q]}]}]", target)
	testkit.Must(t, os.WriteFile(filepath.Join(dir, "prometheus.yml"), []byte(config), 0o600))
	free, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	address := free.Addr().String()
	testkit.Must(t, free.Close())
	cmd := exec.Command("prometheus", "--config.file=prometheus.yml", "--storage.tsdb.path=data", "--web.listen-address="+address)
	cmd.Dir = dir
	server, err := child.Start(cmd)
	testkit.Must(t, err)
	t.Cleanup(func() {
		server.Kill()
		if t.Failed() {
			t.Log(server.Log.Tail())
		}
	})
	return func(expr string) gjson.Result {
		response, err := http.PostForm("http://"+address+"/api/v1/query", url.Values{"query": {expr}})
		if err != nil {
			return gjson.Result{} // it is still starting
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		testkit.Must(t, err)
		if response.StatusCode == http.StatusBadRequest {
			t.Fatalf("%s: %s", expr, body)
		}
		return gjson.GetBytes(body, "data.result")
	}
}
