package render

import (
	"slices"

	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/storage"
)

var (
	postProblems = map[storage.RecapProblem]i18n.Text{
		storage.RecapGone:         (*i18n.Printer).RecapChannelGone,
		storage.RecapForbidden:    (*i18n.Printer).RecapChannelForbidden,
		storage.RecapRefused:      (*i18n.Printer).RecapPostRefused,
		storage.RecapDamaged:      (*i18n.Printer).RecapDamaged,
		storage.RecapThreadLocked: (*i18n.Printer).RecapThreadLocked,
		storage.RecapTwoFactor:    (*i18n.Printer).RecapTwoFactor,
	}
	roleProblems = map[storage.RecapProblem]i18n.Text{
		storage.RecapGone:         (*i18n.Printer).RecapRoleGone,
		storage.RecapForbidden:    (*i18n.Printer).RecapRoleForbidden,
		storage.RecapRolePowerful: (*i18n.Printer).RecapRoleGrew,
		storage.RecapTwoFactor:    (*i18n.Printer).RecapTwoFactor,
	}
)

// RecapSettings tells an admin where the recap goes, and what keeps it from working.
func RecapSettings(say *i18n.Printer, r storage.Recap) (text markup.Lines) {
	var needsAdmin, retries bool
	warn := func(problem storage.RecapProblem, reason i18n.Text) {
		if reason == nil {
			return
		}
		if line := "⚠️ " + reason(say); !slices.Contains(text, line) {
			text.Add(line)
		}
		lasts := problem == storage.RecapGone || problem == storage.RecapDamaged
		needsAdmin, retries = needsAdmin || lasts, retries || !lasts
	}
	if r.Channel == 0 {
		text.Add(say.SettingRecap(say.RecapIsOff()))
	} else {
		text.Add(say.SettingRecap(markup.Channels(r.Channel)))
	}
	if r.InThread && r.PostProblem == storage.RecapForbidden {
		warn(r.PostProblem, (*i18n.Printer).RecapThreadForbidden)
	} else {
		warn(r.PostProblem, postProblems[r.PostProblem])
	}
	if r.Role != 0 {
		text.Add(say.SettingRecapRole(markup.Role(r.Role)))
	}
	warn(r.RoleProblem, roleProblems[r.RoleProblem])

	// Each of these is told of one holder only, so that the settings fit a message.
	if i := slices.IndexFunc(r.Holders, func(h storage.RoleHolder) bool { return h.Problem == storage.RecapMemberAway }); i >= 0 {
		text.Add("⚠️ " + say.RecapChampionAway(markup.Mention(r.Holders[i].User)))
	}
	if i := slices.IndexFunc(r.Holders, func(h storage.RoleHolder) bool { return h.Former && h.Problem != storage.RecapFine }); i >= 0 {
		text.Add("⚠️ " + say.RecapRoleNotBack(markup.Role(r.Holders[i].Role), markup.Mention(r.Holders[i].User)))
	}
	for _, holder := range r.Holders {
		warn(holder.Problem, roleProblems[holder.Problem])
	}
	if needsAdmin {
		text.Add(say.RecapResume())
	} else if retries {
		text.Add(say.RecapRetries())
	}
	return text
}
