package bot

import (
	"cmp"
	"context"
	"errors"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/gate"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// The names of the options that choose a deck and a lesson, and of the server's defaults for them.
const deckName, lessonName = settings.DeckName, settings.LessonName

var (
	deckOption = option{name: deckName, describe: (*printer).DescribeDeck,
		suggest: func(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
			return r.library().Suggest(ctx, typed, deck.BuiltIns()...)
		}}
	publicDeckOption = option{name: deckName, describe: (*printer).DescribeDeck, suggest: suggestPublicDecks}
	lessonOption     = option{name: lessonName, describe: (*printer).DescribeLesson, suggest: suggestLessons}
)

// busyError is a refusal that says nothing of the deck.
type busyError struct{ error }

func (e busyError) Unwrap() error { return e.error }

// serverLibrary is the decks that anyone in a server can play. Each owner's large ones are read in turn.
func (b *Bot) serverLibrary(guild records.GuildID, say *printer, patience time.Duration) library.Library {
	return library.Library{
		Server: b.shelf(records.Key{Guild: guild}), Say: say,
		InTurn: func(ctx context.Context, owner deck.Shelf, work func() error) error {
			pass, err := b.deckGate.Enter(ctx, gate.Party(cmp.Or(uint64(owner.User), uint64(owner.Guild))), patience)
			if err != nil {
				return busyError{refuse(say.Busy())}
			}
			defer pass.Leave()
			return work()
		},
	}
}

func (r *request) publicLibrary() library.Library { return r.serverLibrary(r.guild(), r.say, briefly) }

// library has the member's own decks too.
func (r *request) library() library.Library { return r.libraryWaiting(briefly) }

func (r *request) libraryWaiting(patience time.Duration) library.Library {
	all := r.serverLibrary(r.guild(), r.say, patience)
	all.Own = r.shelf(records.Key{User: game.Player(r.User.ID)})
	return all
}

func suggestPublicDecks(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
	return r.publicLibrary().Suggest(ctx, typed, deck.BuiltIns()...)
}

func suggestLessons(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
	name, err := r.deckOrDefault(ctx)
	if err != nil {
		return nil, err
	}
	return r.library().SuggestLessons(ctx, name, typed)
}

// deckOrDefault returns the deck that the option names, or else the server's, or else nothing.
func (r *request) deckOrDefault(ctx context.Context) (string, error) {
	if name, given := r.Options[deckName]; given {
		return name, nil
	}
	server, err := settings.Of(r.read(ctx), r.guild())
	return server.Get(deckName), err
}

func readDeck(r *request, setup *match.Setup) error {
	typed, given := r.Options[deckName]
	_, faces := r.Options[facesOption.name]
	switch setup.Deck, setup.Lesson = deck.Name(typed), deck.LessonOf(r.Options[lessonName]); {
	case faces && (given || setup.Lesson.Key != 0):
		return refuse(r.say.DeckAndFaces())
	case given && setup.Deck == "":
		return refuse(r.say.BadOption(deckName))
	default:
		return nil
	}
}

var deckSetting = setting{
	option: option{name: deckName, describe: (*printer).DescribeDefaultDeck, suggest: suggestPublicDecks},
	read: func(ctx context.Context, r *request, given string) (string, error) {
		source, err := r.publicLibrary().Find(ctx, given)
		return source.Name, err
	},
	show: func(ctx context.Context, r *request, value string) string {
		source, err := r.publicLibrary().Find(ctx, value)
		switch {
		case value == "":
			return r.say.SettingDeck(r.say.AsDefault(r.say.ChoiceLetters()))
		case is[library.NoDeckError](err):
			return r.say.SettingDeck(r.say.SettingDeckGone(cards.Name(value)))
		default:
			return r.say.SettingDeck(cards.Name(cmp.Or(source.Name, value)))
		}
	},
}

var lessonSetting = setting{
	option: option{name: lessonName, describe: (*printer).DescribeDefaultLesson, suggest: suggestLessons},
	partOf: deckName,
	read:   drawLesson,
	show: func(ctx context.Context, r *request, value string) string {
		if value == "" {
			return ""
		}
		_, err := drawLesson(ctx, r, value)
		switch refusal, refused := errors.AsType[*i18n.Refusal](err); {
		case is[library.NoLessonError](err):
			return r.say.SettingLesson(r.say.SettingLessonGone(cards.Name(value)))
		case refused && !is[library.NoDeckError](err): // which the deck's line tells
			return r.say.SettingLesson(cards.Name(value)) + "\n⚠️ " + refusal.In(r.say)
		default:
			return r.say.SettingLesson(cards.Name(value))
		}
	},
}

// drawLesson returns the spelling of a lesson in the server's deck, if that fills a board.
func drawLesson(ctx context.Context, r *request, typed string) (string, error) {
	name, err := r.deckOrDefault(ctx)
	if err != nil || name == "" || isDefault(name) {
		return "", cmp.Or(err, refuse(r.say.LessonNeedsDeck()))
	}
	source, err := r.publicLibrary().Find(ctx, name)
	if err != nil {
		return "", err
	}
	drawn, err := r.publicLibrary().Draw(ctx, source, deck.LessonOf(typed), r.say.Locale(), game.Sizes()[:1])
	return drawn.Lesson.Name, err
}

// is reports whether an error is of a type.
func is[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}
