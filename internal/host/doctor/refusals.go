package doctor

import (
	"fmt"
	"strings"
	"time"

	"memorybot/internal/discord/refusal"
)

// alarming is how long a refusal fails the check if no such call is made again.
const alarming = time.Hour

// Refusals reports the calls that Discord has refused as malformed.
func (r *Report) Refusals(list refusal.List, now time.Time) {
	const check = "calls"
	list = list.Recent(now)
	if len(list) == 0 {
		r.OK(check, "Discord has refused none as malformed in the last week")
	}
	for _, refused := range list {
		age := now.Sub(refused.Last).Round(time.Second)
		what := Public(fmt.Sprintf("%q with code %d", refused.Call, refused.Code))
		if len(refused.Fields) > 0 {
			what += Public(" at " + strings.Join(refused.Fields, ", "))
		}
		const found = "Discord refused %s (%d in all, the last %s ago)"
		switch {
		case refused.Mended:
			r.Warn(check, found+", and has taken such a call since", what, refused.Count, age)
		case age > alarming:
			r.Warn(check, found+"; try that again to see whether it still does", what, refused.Count, age)
		default:
			r.Fail(check, found+"; upgrade memorybot, or report this with the output of `memorybot doctor --report`", what, refused.Count, age)
		}
	}
}
