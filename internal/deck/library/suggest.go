package library

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
)

// longestChoice is Discord's limit on what a suggestion shows.
const longestChoice = 100

// Suggest offers the shelves' decks, and then some built-in ones, as far as they hold what was typed.
func (l Library) Suggest(ctx context.Context, typed string, builtIns ...deck.BuiltIn) (choices []discord.Choice, err error) {
	typed = deck.Plain(deck.Tidy(typed))
	offer := func(name, about string) {
		if strings.Contains(deck.Plain(name), typed) {
			choices = append(choices, discord.Choice{Name: name + markup.Separator + about, Value: name})
		}
	}
	var servers, own []deck.Upload
	if l.Server.Guild != 0 {
		servers, err = l.Server.List(ctx)
	}
	if l.Own.User != game.Nobody && err == nil {
		own, err = l.Own.List(ctx)
	}
	for _, d := range servers {
		offer(d.Name, l.Say.DeckPairs(d.Pairs))
	}
	for _, d := range own {
		offer(marked(d.Name), l.Say.DeckPairs(d.Pairs))
	}
	for _, builtIn := range builtIns {
		offer(builtIn.Name, builtIn.Sample(string(l.Say.Locale())))
	}
	return choices, err
}

// SuggestLessons offers those of a deck's lessons that hold what was typed, in its order. One that is typed in full comes first.
func (l Library) SuggestLessons(ctx context.Context, name, typed string) (choices []discord.Choice, err error) {
	source, err := l.Find(ctx, name)
	if err != nil {
		return nil, err
	}
	err = l.Read(ctx, source, l.Say.Locale(), func(d deck.Deck) error {
		pairs := map[string]int{}
		for _, entry := range d {
			pairs[entry.Lesson]++
		}
		typed := deck.Plain(deck.Tidy(typed))
		for _, lesson := range d.Lessons() {
			at := len(choices)
			if name := deck.Plain(lesson); name == typed {
				at = 0
			} else if at >= discord.MaxChoices || !strings.Contains(name, typed) {
				continue
			}
			about := markup.Separator + l.Say.DeckPairs(pairs[lesson])
			label := cards.Shorten(lesson, longestChoice-utf8.RuneCountInString(about)) + about
			choices = slices.Insert(choices, at, discord.Choice{Name: label, Value: strings.Clone(lesson)})
		}
		return nil
	})
	return choices, err
}
