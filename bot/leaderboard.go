package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/records"
	"memorybot/internal/scores"
)

// ranking is what a leaderboard can be by.
type ranking struct {
	by         scores.By
	name, hint i18n.Text
	score      func(*printer, int) string
}

func (r ranking) String() string { return string(r.by) }

// rankings begins with the default.
var rankings = []ranking{
	{scores.ByPoints, (*printer).ChoicePoints, (*printer).HintPoints, (*printer).ScorePoints},
	{scores.ByLeague, (*printer).ChoiceLeague, withPar((*printer).HintLeague), (*printer).ScorePoints},
	{scores.ByEvents, (*printer).ChoiceEvents, (*printer).HintEvents, (*printer).ScorePoints},
	{scores.ByRating, (*printer).ChoiceRating, (*printer).HintRating, func(_ *printer, n int) string { return strconv.Itoa(n) }},
	{
		scores.ByPar, (*printer).ChoicePar, withPar(func(say *printer) string { return say.HintPar(scores.GamesToRank) }),
		func(_ *printer, hundredths int) string { return fmt.Sprintf("%+.2f", float64(hundredths)/100) },
	},
	{scores.ByDaily, (*printer).ChoiceDailyBoard, withPar((*printer).HintDailyBoard), func(_ *printer, n int) string { return markup.Signed(n) }},
	{scores.ByStreak, (*printer).ChoiceStreak, (*printer).HintStreak, (*printer).ScoreDays},
}

func withPar(hint i18n.Text) i18n.Text {
	return func(say *printer) string { return hint(say) + " " + say.ParMeans() }
}

// crown goes before a champion's name or titles.
const crown = "👑 "

// period is a time that a leaderboard can cover.
type period struct {
	scores.Period
	name i18n.Text
	over bool
}

func (p period) String() string { return string(p.Period) }

var periods = []period{
	{scores.AllTime, (*printer).ChoiceAllTime, false},
	{scores.ThisMonth, (*printer).ChoiceMonth, false},
	{scores.ThisWeek, (*printer).ChoiceWeek, false},
	{scores.LastMonth, (*printer).ChoiceLastMonth, true},
	{scores.LastWeek, (*printer).ChoiceLastWeek, true},
	{scores.Yesterday, (*printer).ChoiceYesterday, true},
}

// periodOf returns what a valid query covers. It has no name where that goes without saying.
func periodOf(q scores.Query) period {
	switch q = q.WithDefaults(); {
	case q.Period == scores.AllTime && q.By == scores.ByDaily:
		return period{name: (*printer).PeriodToday}
	case q.Period == scores.AllTime && q.By != scores.ByLeague:
		return period{}
	default:
		return periods[slices.IndexFunc(periods, func(p period) bool { return p.Period == q.Period })]
	}
}

// pageAt is one page of a leaderboard.
type pageAt struct {
	scores.Query
	cursor scores.Cursor
}

func pageFields(c *button.Codec, p *pageAt) {
	button.Word(c, &p.By)
	button.Word(c, &p.Period)
	button.Size(c, &p.Size)
	button.Word(c, &p.cursor)
}

var (
	previousButton = button.Kind[pageAt]{Code: "<", Fields: pageFields}
	nextButton     = button.Kind[pageAt]{Code: ">", Fields: pageFields}
)

func init() {
	onCommand("memory leaderboard", (*printer).DescribeLeaderboard, leaderboard,
		option{name: "by", describe: (*printer).DescribeBy, choices: choicesOf(rankings, func(say *printer, r ranking) string { return r.name(say) })},
		option{name: "period", describe: (*printer).DescribePeriod, choices: choicesOf(periods, func(say *printer, p period) string { return p.name(say) })},
		sizeOption,
	)
	onPress(previousButton, turnPage)
	onPress(nextButton, turnPage)
}

func leaderboard(r *request) (engine.Route, error) {
	q := scores.Query{By: scores.By(r.Options["by"]), Period: scores.Period(r.Options["period"])}
	if err := readOption(r, sizeOption, game.ParseSize, &q.Size); err != nil {
		return engine.Route{}, err
	}
	switch err := q.Validate(); {
	case errors.Is(err, scores.ErrNoPeriod):
		return engine.Route{}, refuse(r.say.NoSuchPeriod())
	case errors.Is(err, scores.ErrNoSize):
		return engine.Route{}, refuse(r.say.NoSize())
	case err != nil:
		return engine.Route{}, errUnknown
	}
	return publicly(pageAt{Query: q}.show)(r)
}

// turnPage gives anyone but the member who asked for the leaderboard a copy of
// their own, since the message bears that member's name and marks their row.
func turnPage(r *request, p pageAt) (engine.Route, error) {
	switch {
	case p.Validate() != nil:
		return engine.Route{}, errUnknown
	case r.MessageUser != 0 && r.MessageUser != r.User.ID:
		return privately(p.show)(r)
	default:
		return inPlace(p.show)(r)
	}
}

func (p pageAt) show(ctx context.Context, r *request) (discord.Message, error) {
	caller := person(r.User)
	say, err := r.publicVoice(ctx)
	if err != nil {
		return discord.Message{}, err
	}
	r.refreshName(ctx, caller)
	page, err := scores.ReadPage(ctx, r.db, r.guild(), p.Query, p.cursor, caller.ID, r.options.Now())
	if errors.Is(err, scores.ErrBadCursor) {
		err = errUnknown
	}
	message := drawLeaderboard(say, r.guild(), p.Query, page, caller, func(who scores.Person) string { return markup.Name(say, who.Name) })
	message.Nameless = drawLeaderboard(say, r.guild(), p.Query, page, caller, func(who scores.Person) string { return markup.Mention(who.ID) }).Content
	return message, err
}

// refreshName stores the name of someone whose scores are about to be shown.
func (r *request) refreshName(ctx context.Context, who scores.Person) {
	if err := scores.Rename(ctx, r.db, r.guild(), who); err != nil {
		r.engine.LogFailure(err) // an old name is no reason to show nothing
	}
}

// drawLeaderboard draws one page, with the caller's own row marked or added below.
func drawLeaderboard(say *printer, guild records.GuildID, q scores.Query, page scores.Page, caller scores.Person, nameOf func(scores.Person) string) discord.Message {
	ranked := rankings[max(0, slices.IndexFunc(rankings, func(r ranking) bool { return r.by == q.By }))]
	title := []string{say.LeaderboardTitle(), ranked.name(say)}
	covered := periodOf(q)
	if covered.name != nil {
		title = append(title, covered.name(say))
	}
	empty, absent := say.LeaderboardEmpty, say.LeaderboardAbsent
	if covered.over {
		empty, absent = say.LeaderboardWasEmpty, say.LeaderboardWasAbsent
	}
	if q.Size != (game.Size{}) {
		title = append(title, q.Size.String())
	}
	text := markup.Lines{markup.Bold(markup.Join(title...))}
	if guild == 0 {
		text.Add(markup.Small(say.OwnStatsOnly()))
	}
	line := func(r scores.Row) string {
		name := nameOf(r.Person)
		if r.Rank == 1 && q.By == scores.ByLeague && covered.over && guild != 0 {
			name = crown + name
		}
		// In bold, a rank is no list item, which Discord would number anew.
		text := fmt.Sprintf("**%d.** %s", r.Rank, markup.Join(name, ranked.score(say, r.Score), markup.Stopwatch(r.Took)))
		if r.ID == caller.ID {
			text += " ◄"
		}
		return text
	}
	for _, r := range page.Rows {
		text.Add(line(r))
	}
	switch {
	case len(page.Rows) == 0:
		text.Add(empty(), markup.Small(ranked.hint(say)))
		return discord.Message{Content: text.String()}
	case page.Own.Rank == 0:
		text.Add("", absent(nameOf(caller)))
	case !slices.ContainsFunc(page.Rows, func(r scores.Row) bool { return r.ID == caller.ID }):
		text.Add("", line(page.Own))
	}
	footer := say.LeaderboardPlayers(page.Total)
	if ranked.by != scores.ByPoints { // points explain themselves
		footer += markup.Separator + ranked.hint(say)
	}
	text.Add(markup.Small(footer))

	m := discord.Message{Content: text.String()}
	if page.Previous != "" || page.Next != "" {
		turn := func(label string, kind button.Kind[pageAt], to scores.Cursor) discord.Button {
			b := kind.Button(label, discord.StyleSecondary, pageAt{q, to})
			b.Disabled = to == ""
			return b
		}
		m.Rows = discord.Buttons(turn(say.ButtonPrevious(), previousButton, page.Previous), turn(say.ButtonNext(), nextButton, page.Next))
	}
	return m
}
