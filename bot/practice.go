package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/plot"
	"memorybot/internal/practice"
	"memorybot/internal/settings"
)

func init() {
	onCommand("memory practice", (*printer).DescribePractice, practise,
		option{name: deckName, describe: (*printer).DescribePracticeDeck, suggest: deckOption.suggest},
		option{name: lessonName, describe: (*printer).DescribeLesson, suggest: suggestPracticeLessons})
	onPress(practice.StartButton, func(r *request, wish practice.Wish) (engine.Route, error) {
		return r.beginPractice(func(context.Context) (practice.Wish, error) { return wish, nil }), nil
	})
	onPress(practice.ChoiceButton, choose)
	onPress(practice.ControlButton, goOn)
	onCommand("memory-admin deck report", (*printer).DescribeReport, privately(costly(report)), serverDecks.nameOption(), serverDecks.lessonOption())
}

func (r *request) dealer(ctx context.Context) practice.Dealer {
	return practice.Dealer{Records: r.read(ctx), Library: r.libraryWaiting(patiently), Room: match.Aside.Room(r.Interaction), Now: r.options.Now()}
}

// typedWish reads the command's options.
func (r *request) typedWish(ctx context.Context) (practice.Wish, error) {
	wish := practice.Wish{Lesson: deck.LessonOf(r.Options[lessonName])}
	name, given := r.Options[deckName]
	if !given {
		return wish, nil
	}
	source, err := r.library().Find(ctx, name)
	wish.Deck = source.Name
	return wish, err
}

func suggestPracticeLessons(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
	wish, err := r.typedWish(ctx)
	if err != nil {
		return nil, err
	}
	source, _, err := r.dealer(ctx).Find(ctx, wish)
	if err != nil {
		return nil, err
	}
	return r.library().SuggestLessons(ctx, source.Name, typed)
}

func practise(r *request) (engine.Route, error) { return r.beginPractice(r.typedWish), nil }

func (r *request) beginPractice(wished func(context.Context) (practice.Wish, error)) engine.Route {
	var deal practice.Deal
	route := r.posts(match.Aside, func(s *match.Step) (match.Answer, error) { return practice.Begin(s, deal) })
	route.Patient = true // a whole class may begin at once
	return loading(route, func(ctx context.Context) error {
		wish, err := wished(ctx)
		if err == nil {
			deal, err = r.dealer(ctx).First(ctx, wish)
		}
		return err
	})
}

// inSitting makes a move on a board, and offers a new one if that has gone.
func (r *request) inSitting(move match.Move) engine.Route {
	return r.updates(match.Aside, func(s *match.Step) (match.Answer, error) {
		answer, err := move(s)
		if errors.Is(err, practice.ErrEnded) {
			err = button.Offer{Refusal: err, Button: practice.StartButton.Button(r.say.ButtonGoOn(), discord.StylePrimary, practice.Wish{})}
		}
		return answer, err
	})
}

func choose(r *request, choice practice.Choice) (engine.Route, error) {
	route := r.inSitting(func(s *match.Step) (match.Answer, error) { return practice.Choose(s, choice) })
	route.Brisk = true
	return route, nil
}

func goOn(r *request, control practice.Control) (engine.Route, error) {
	var deal practice.Deal
	route := r.inSitting(func(s *match.Step) (match.Answer, error) { return practice.GoOn(s, control, deal) })
	route.Patient = true
	route.Brisk = control.Action == practice.Next // a second tap lands on Stop, which is not
	return loading(route, func(ctx context.Context) (err error) {
		deal, err = r.dealer(ctx).Another(ctx, control)
		return err
	}), nil
}

func report(ctx context.Context, r *request) (message discord.Message, err error) {
	decks := serverDecks.of(r)
	source, err := decks.Stored(ctx, r.Options["name"], r.say.ReportBuiltIn)
	if err != nil {
		return message, err
	}
	today, err := settings.Today(r.read(ctx), r.guild(), r.options.Now())
	if err != nil {
		return message, err
	}
	err = decks.Read(ctx, source, func(whole deck.Deck) error {
		part, lesson, err := decks.Library.Part(source, whole, deck.LessonOf(r.Options[lessonName]))
		if err != nil {
			return err
		}
		found, err := practice.ReportOn(r.read(ctx), source, part, today)
		if err == nil {
			message, err = r.drawReport(ctx, cards.Title(source.Name, lesson), found)
		}
		return err
	})
	message.NoPreviews = true
	return message, err
}

func (r *request) drawReport(ctx context.Context, title string, found *practice.Report) (message discord.Message, err error) {
	text := markup.Lines{title}
	if found.Members() == 0 {
		return discord.Message{Content: append(text, r.say.ReportNone()).String()}, nil
	}
	text.Add(r.say.ReportThisWeek(found.ThisWeek, found.Members()))
	if hardest := found.MostMissed(); hardest != nil {
		text = slices.Concat(text, markup.Lines{markup.Bold(r.say.ReportMostMissed())}, hardest)
	}
	spread := spreadFigure(r.say, found.Spread())
	if message = spread.written(text); !r.AppPermissions.Has(discord.AttachFiles) {
		message.Content += "\n" + markup.Small(r.say.FileRefused())
		return message, nil
	} else if r.seesPictures(ctx) {
		message, err = spread.drawn(text)
	}
	files, errFiles := found.Files()
	message.Files = append(message.Files, files...)
	return message, cmp.Or(err, errFiles)
}

func spreadFigure(say *printer, spread []int) figure {
	title, labels := say.ReportSpread(), map[int]int{}
	var parts []string
	for tenths, members := range spread {
		if tenths%2 == 0 { // more would touch
			labels[tenths] = 10 * tenths
		}
		if members > 0 && tenths < len(spread)-1 {
			parts = append(parts, fmt.Sprintf("%d–%d%%: %d", 10*tenths, 10*tenths+9, members))
		} else if members > 0 {
			parts = append(parts, fmt.Sprintf("100%%: %d", members))
		}
	}
	return figure{
		plot:    plot.Plot{Bars: spread, Labels: labels},
		legend:  markup.Lines{markup.Bold(title)},
		altText: title + ": " + strings.Join(parts, ", "),
		asText:  markup.Lines{markup.Bold(title), markup.Join(parts...)},
	}
}
