package faultsim

import (
	"fmt"
	"strings"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

const (
	// recapsToAKill fall due together, so that one is in Discord's hands and the next on its way.
	recapsToAKill = 2
	// killsToARecap keeps most kills for the games.
	killsToARecap = 3
	// postFaultRate is high, since a run has few posts.
	postFaultRate = 0.5
)

// recaps are servers whose day ends in the middle of a run. The bot's clock is
// the real one, so an admin ends it, by choosing a zone that is 24 hours ahead.
type recaps struct {
	admin    *fakediscord.User
	tomorrow string // that zone
	channels []*fakediscord.Channel
	ended    int // how many of them have had their midnight
}

// prepareRecaps turns the recap on in new servers, where one member has finished the daily board.
func (s *simulation) prepareRecaps() {
	today, tomorrow := "Pacific/Pago_Pago", "Pacific/Tongatapu"
	if time.Now().UTC().Add(-5*time.Minute).Hour() == 10 { // their real midnight is near
		today, tomorrow = "Pacific/Honolulu", "Pacific/Kiritimati"
	}
	admin := s.newAdmin()
	s.recaps = recaps{admin: admin, tomorrow: tomorrow}
	for i := range recapsToAKill * (1 + (s.config.Kills-1)/killsToARecap) {
		channel := s.NewGuild(fakediscord.GuildOptions{}).NewChannel(fmt.Sprint("recap ", i))
		channel.SetBotAccess(true)
		s.recaps.channels = append(s.recaps.channels, channel)
		s.insist(channel, "/memory-admin settings timezone:"+today)
		s.insist(channel, "/memory-admin recap channel:"+channel.Mention())
		// A finished board counts in each server where it is asked for.
		if daily := fakediscordtest.Visible(s.t, admin.Type(channel, "/memory daily")); i == 0 {
			g, err := play.Follow(daily.Message)
			testkit.Must(s.t, err)
			testkit.Must(s.t, g.Finish(s.t.Context(), admin, play.Pressing))
		}
	}
}

// insist repeats an admin's command until its answer names a setting of the recap.
func (s *simulation) insist(in *fakediscord.Channel, line string) {
	for ctx := s.Context(); ctx.Err() == nil; {
		answer, err := s.recaps.admin.Type(in, line).Wait(ctx)
		if err == nil && strings.Contains(answer.Content, "ecap") {
			return
		}
	}
	s.t.Fatalf("%s: %s was never answered", in.Name, line)
}

// endSomeDays makes the next recaps due, if it is this kill's turn.
func (s *simulation) endSomeDays() bool {
	if s.report.Kills%killsToARecap != 0 {
		return false
	}
	for range recapsToAKill {
		channel := s.recaps.channels[s.recaps.ended]
		s.recaps.ended++
		s.log.add(channel, "the day ends")
		s.insist(channel, "/memory-admin settings timezone:"+s.recaps.tomorrow)
	}
	return true
}

func (s *simulation) judgeRecaps() {
	for _, channel := range s.recaps.channels[:s.recaps.ended] {
		posted := len(posts(channel))
		s.report.Recaps += posted
		if posted != 1 {
			s.report.Findings = append(s.report.Findings, Finding{RecapOnce, channel.Name, fmt.Sprint(posted, " were posted")})
			s.report.Traces[channel.Name] = (&record{channel: channel.Name, entries: s.log.of(channel)}).trace()
		}
	}
}
