package recap

import (
	"slices"

	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

var (
	postProblems = map[Problem]i18n.Text{
		Gone:         (*i18n.Printer).RecapChannelGone,
		Forbidden:    (*i18n.Printer).RecapChannelForbidden,
		Refused:      (*i18n.Printer).RecapPostRefused,
		Damaged:      (*i18n.Printer).RecapDamaged,
		ThreadLocked: (*i18n.Printer).RecapThreadLocked,
		TwoFactor:    (*i18n.Printer).RecapTwoFactor,
	}
	roleProblems = map[Problem]i18n.Text{
		Gone:         (*i18n.Printer).RecapRoleGone,
		Forbidden:    (*i18n.Printer).RecapRoleForbidden,
		RolePowerful: (*i18n.Printer).RecapRoleGrew,
		TwoFactor:    (*i18n.Printer).RecapTwoFactor,
	}
)

// Describe tells an admin where the recap goes, and what keeps it from working.
func (r Recap) Describe(say *i18n.Printer) (text markup.Lines) {
	var needsAdmin, retries bool
	warn := func(problem Problem, reason i18n.Text) {
		if reason == nil {
			return
		}
		if line := "⚠️ " + reason(say); !slices.Contains(text, line) {
			text.Add(line)
		}
		lasts := problem == Gone || problem == Damaged
		needsAdmin, retries = needsAdmin || lasts, retries || !lasts
	}
	if r.Channel == 0 {
		text.Add(say.SettingRecap(say.RecapIsOff()))
	} else {
		text.Add(say.SettingRecap(markup.Channels(r.Channel)))
	}
	if r.InThread && r.PostProblem == Forbidden {
		warn(r.PostProblem, (*i18n.Printer).RecapThreadForbidden)
	} else {
		warn(r.PostProblem, postProblems[r.PostProblem])
	}
	if r.Role != 0 {
		text.Add(say.SettingRecapRole(markup.Role(r.Role)))
	}
	warn(r.RoleProblem, roleProblems[r.RoleProblem])

	// Each of these is told of one holder only, so that the settings fit a message.
	if i := slices.IndexFunc(r.Holders, func(h Holder) bool { return h.Problem == MemberAway }); i >= 0 {
		text.Add("⚠️ " + say.RecapChampionAway(markup.Mention(r.Holders[i].User)))
	}
	if i := slices.IndexFunc(r.Holders, func(h Holder) bool { return h.Former && h.Problem != Fine }); i >= 0 {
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
