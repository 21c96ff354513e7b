package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// ranking is what a leaderboard can be by.
type ranking struct {
	by         storage.By
	name, hint i18n.Text
	score      func(*printer, int) string
}

func (r ranking) String() string { return string(r.by) }

// rankings begins with the default.
var rankings = []ranking{
	{storage.ByPoints, (*printer).ChoicePoints, (*printer).HintPoints, (*printer).ScorePoints},
	{storage.ByRating, (*printer).ChoiceRating, (*printer).HintRating, func(_ *printer, n int) string { return strconv.Itoa(n) }},
	{
		storage.ByPar, (*printer).ChoicePar, func(say *printer) string { return say.HintPar(storage.GamesToRank) },
		func(_ *printer, hundredths int) string { return fmt.Sprintf("%+.2f", float64(hundredths)/100) },
	},
	{storage.ByDaily, (*printer).ChoiceDaily, (*printer).HintDaily, func(_ *printer, n int) string { return markup.Signed(n) }},
	{storage.ByStreak, (*printer).ChoiceStreak, (*printer).HintStreak, (*printer).ScoreDays},
}

func periodName(say *printer, period storage.Period) string {
	switch period {
	case storage.ThisMonth:
		return say.ChoiceMonth()
	case storage.ThisWeek:
		return say.ChoiceWeek()
	default:
		return say.ChoiceAllTime()
	}
}

// pageAt is one page of a leaderboard.
type pageAt struct {
	storage.Query
	cursor storage.Cursor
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
	periods := []storage.Period{storage.AllTime, storage.ThisMonth, storage.ThisWeek}
	onCommand("memory leaderboard", (*printer).DescribeLeaderboard, leaderboard,
		option{name: "by", describe: (*printer).DescribeBy, choices: choicesOf(rankings, func(say *printer, r ranking) string { return r.name(say) })},
		option{name: "period", describe: (*printer).DescribePeriod, choices: choicesOf(periods, periodName)},
		sizeOption,
	)
	onPress(previousButton, turnPage)
	onPress(nextButton, turnPage)
}

func leaderboard(r *request) (engine.Route, error) {
	q := storage.Query{By: storage.By(r.Options["by"]), Period: storage.Period(r.Options["period"])}
	if err := readOption(r, sizeOption, game.ParseSize, &q.Size); err != nil {
		return engine.Route{}, err
	}
	switch err := q.Validate(); {
	case errors.Is(err, storage.ErrNoPeriod):
		return engine.Route{}, refuse(r.say.NoPeriod())
	case errors.Is(err, storage.ErrNoSize):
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
	page, err := r.store.Page(ctx, r.guild(), p.Query, p.cursor, caller.ID, r.options.Now())
	if errors.Is(err, storage.ErrBadCursor) {
		err = errUnknown
	}
	return drawLeaderboard(say, r.guild(), p.Query, page, caller), err
}

// refreshName stores the name of someone whose scores are about to be shown.
func (r *request) refreshName(ctx context.Context, who storage.Person) {
	if err := r.store.RefreshName(ctx, r.guild(), who); err != nil {
		r.engine.LogFailure(err) // an old name is no reason to show nothing
	}
}

// drawLeaderboard draws one page, with the caller's own row marked or added below.
func drawLeaderboard(say *printer, guild storage.GuildID, q storage.Query, page storage.Page, caller storage.Person) discord.Message {
	ranked := rankings[max(0, slices.IndexFunc(rankings, func(r ranking) bool { return r.by == q.By }))]
	title := []string{say.LeaderboardTitle(), ranked.name(say)}
	if q.Period != "" && q.Period != storage.AllTime {
		title = append(title, periodName(say, q.Period))
	}
	if q.Size != (game.Size{}) {
		title = append(title, q.Size.String())
	}
	text := markup.Lines{markup.Bold(strings.Join(title, markup.Separator))}
	if guild == 0 {
		text.Add(markup.Small(say.OwnStatsOnly()))
	}
	line := func(r storage.Row) string {
		// In bold, a rank is no list item, which Discord would number anew.
		text := fmt.Sprintf("**%d.** %s%s%s", r.Rank, markup.Name(say, r.Name), markup.Separator, ranked.score(say, r.Score))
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
		text.Add(say.LeaderboardEmpty(), markup.Small(ranked.hint(say)))
		return discord.Message{Content: text.String()}
	case page.Own.Rank == 0:
		text.Add("", say.LeaderboardAbsent(markup.Name(say, caller.Name)))
	case !slices.ContainsFunc(page.Rows, func(r storage.Row) bool { return r.ID == caller.ID }):
		text.Add("", line(page.Own))
	}
	footer := say.LeaderboardPlayers(page.Total)
	if ranked.by != storage.ByPoints { // points explain themselves
		footer += markup.Separator + ranked.hint(say)
	}
	text.Add(markup.Small(footer))

	m := discord.Message{Content: text.String()}
	if page.Previous != "" || page.Next != "" {
		turn := func(label string, kind button.Kind[pageAt], to storage.Cursor) discord.Button {
			b := kind.Button(label, discord.StyleSecondary, pageAt{q, to})
			b.Disabled = to == ""
			return b
		}
		m.Rows = render.Row(turn(say.ButtonPrevious(), previousButton, page.Previous), turn(say.ButtonNext(), nextButton, page.Next))
	}
	return m
}
