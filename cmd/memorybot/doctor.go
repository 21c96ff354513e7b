package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"

	"memorybot/bot"
	"memorybot/internal/discord"
	"memorybot/internal/discord/refusal"
	"memorybot/internal/host/backup"
	"memorybot/internal/host/config"
	"memorybot/internal/host/control"
	"memorybot/internal/host/doctor"
	"memorybot/storage"
)

const notRunning = "is not running on this database; `memorybot run` starts it"

type doctorCmd struct {
	Report bool `help:"Hide every path, address, name and id, so that the output is safe to publish."`
	configFlag
}

func (c doctorCmd) Run(ctx context.Context) error {
	report := &doctor.Report{Out: os.Stdout, Anonymous: c.Report}
	report.OK("version", "%s", doctor.Public(versionLine()))
	cfg, err := c.loadQuietly()
	if err != nil {
		report.Fail("config", "%v", err)
		return report.Err()
	}
	kind := doctor.Public("a file")
	if cfg.Database.IsPostgres() {
		kind = "PostgreSQL"
	}
	report.OK("config", "read from %s; the data is in %s", cfg.Sources(), kind)
	for _, warning := range cfg.Warnings {
		report.Warn("config", "%s", warning)
	}
	checkDatabase(ctx, report, cfg)
	checkBackups(report, cfg)
	var wanted []discord.Command
	definitions, err := bot.Commands()
	if err := cmp.Or(err, json.Unmarshal(definitions, &wanted)); err != nil {
		return err
	}
	report.Discord(ctx, cfg, wanted)
	return report.Err()
}

func checkDatabase(ctx context.Context, report *doctor.Report, cfg *config.Config) {
	const check = "database"
	name := fullName(cfg.Database)
	var running *control.Client
	var refusals refusal.List
	var refusalsErr error
	err := withDatabase(ctx, cfg, func(db control.Service) error {
		running, _ = db.(*control.Client)
		if err := db.Ping(ctx); err != nil {
			return err
		}
		refusals, refusalsErr = db.Refusals(ctx)
		return nil
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		checkNewDatabase(report, cfg.Database)
	case errors.Is(err, control.ErrStuck):
		report.Fail("bot", "%v", err)
	case err != nil:
		report.Fail(check, "%v", err)
	case running != nil:
		report.OK(check, "%s is open in the running bot, and can be written", name)
		if err := running.Health(ctx); err != nil {
			report.Fail("bot", "is running but not well: %v; see its log, and the checks below", err)
		} else {
			report.OK("bot", "is running and well")
		}
	case cfg.Database.IsPostgres():
		report.OK(check, "%s can be written", name)
		checkPostgresBot(ctx, report, cfg)
	default:
		if err := storage.Verify(ctx, name); err != nil {
			report.Fail(check, "%v", err)
		} else {
			report.OK(check, "%s can be written, and every record is sound", name)
		}
		report.Warn("bot", notRunning)
	}
	switch {
	case err != nil:
		report.Skip("calls", "needs the database")
	case refusalsErr != nil:
		report.Fail("calls", "%v", refusalsErr)
	default:
		report.Refusals(refusals, time.Now())
	}
}

// checkPostgresBot allows for a bot on another machine, whose port is out of reach.
func checkPostgresBot(ctx context.Context, report *doctor.Report, cfg *config.Config) {
	const check = "bot"
	ctx, cancel := context.WithTimeout(ctx, control.Patience)
	defer cancel()
	inUse, err := storage.InUse(ctx, string(cfg.Database))
	if err != nil {
		report.Fail(check, "%v", err)
		return
	}
	err = probeHealth(ctx, cfg)
	failed, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded): // its lease may have run out too
		report.Fail(check, "holds its port but does not answer, so it is stuck or paused: restart it")
	case !inUse:
		report.Warn(check, notRunning)
	case err == nil:
		report.OK(check, "is running and well")
	case errors.Is(err, errNoWayToAsk) || failed != nil && failed.Op == "dial":
		report.OK(check, "is connected to the database; for its health, run `memorybot health` beside it, with http.listen set")
	default:
		report.Fail(check, "is running but not well: %v; see its log, and the checks below", err)
	}
}

func checkNewDatabase(report *doctor.Report, database config.Database) {
	if !database.IsPostgres() {
		if err := backup.CheckFolder(filepath.Dir(string(database))); err != nil {
			report.Fail("database", "%v", err)
			return
		}
	}
	report.Warn("database", "%s is not set up yet, which `memorybot run` does; if the bot has run before, check the location", fullName(database))
}

func checkBackups(report *doctor.Report, cfg *config.Config) {
	const check = "backups"
	schedule := backupSchedule(cfg)
	if schedule.Dir == "" {
		report.Skip(check, "none are scheduled; backup.dir turns them on")
		return
	}
	newest, err := schedule.Newest()
	if err == nil {
		err = backup.CheckFolder(schedule.Dir)
	}
	switch age := time.Since(newest); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		report.Fail(check, "%v", err)
	case newest.IsZero():
		report.Warn(check, "there are none in %s yet; the bot makes the first when it starts", schedule.Dir)
	case age > 2*schedule.Every:
		report.Warn(check, "the newest in %s is %s old; if the bot is running, its log says why", schedule.Dir, age.Round(time.Second))
	default:
		report.OK(check, "the newest in %s is %s old", schedule.Dir, age.Round(time.Second))
	}
}
