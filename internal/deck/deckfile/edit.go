package deckfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// between parts a pair's faces in a form.
const between = " = "

var editedHeading = regexp.MustCompile(`^[#＃]+(?: +(.*)|(\pL[^=＝]*))?$`)

func pairLine(p cards.Pair) string {
	if p[0] == p[1] && p[0].Emoji() {
		return string(p[0])
	}
	return string(p[0] + between + p[1])
}

func headingLine(lesson string) string { return strings.TrimSpace("# " + lesson) }

// FormText writes a deck for a person to edit: a line for each pair, and a heading where a lesson begins.
func FormText(d deck.Deck) string {
	var lines []string
	var lesson string
	for _, entry := range d {
		if entry.Lesson != lesson {
			lesson, lines = entry.Lesson, append(lines, headingLine(entry.Lesson))
		}
		lines = append(lines, pairLine(entry.Pair))
	}
	return strings.Join(lines, "\n")
}

// Edited reads what has become of the [FormText] of a lesson, and returns the whole deck with
// it. A line that is as it was means what it did, however odd its faces. Its error is an [*Error].
func Edited(whole deck.Deck, lesson cards.Lesson, text string) (r Reading, err error) {
	meant := map[string][]deck.Entry{} // by each line, in turn where several look alike; a heading has no pair
	faces, seen := map[cards.Face]bool{}, map[cards.Pair]bool{}
	in, current := deck.In(lesson), ""
	for _, e := range whole {
		if !in(e) {
			seen[e.Pair] = true
			continue
		} else if heading := headingLine(e.Lesson); e.Lesson != current {
			current, meant[heading] = e.Lesson, append(meant[heading], deck.Entry{Lesson: e.Lesson})
		}
		line := pairLine(e.Pair)
		meant[line], faces[e.Pair[0]], faces[e.Pair[1]] = append(meant[line], e), true, true
	}
	var part deck.Deck
	current = lesson.Name
	for i, typed := range strings.Split(unixLines(text), "\n") {
		line := deck.Tidy(typed)
		was := meant[line]
		if len(was) > 1 {
			meant[line] = was[1:]
		}
		var pair cards.Pair
		var cause Cause
		switch parts, lone := editedHeading.FindStringSubmatch(line), (row{text: line, packed: line}); {
		case line == "":
			continue
		case was != nil && was[0].Pair[0] != "":
			pair = was[0].Pair
		case was != nil:
			current = was[0].Lesson
			continue
		case parts != nil && !strings.Contains(line, between):
			current = lessonName(parts[1] + parts[2])
			continue
		case !strings.ContainsAny(typed, "=＝\t") && !faces[cards.Face(line)] && looksLikeHeading(lone):
			current = lessonName(asHeading(lone).only())
			continue
		default:
			pair, cause = readLine(typed, faces)
		}
		if cause == 0 && (seen[pair] || seen[cards.Pair{pair[1], pair[0]}]) {
			cause = Repeated
		}
		if cause != 0 {
			r.Notes = append(r.Notes, Note{Line: i + 1, Cause: cause, text: line})
		} else {
			seen[pair], part = true, append(part, deck.Entry{Pair: pair, Lesson: current})
		}
	}
	if r.Deck = whole.WithPart(lesson, part); len(r.Deck) > deck.MaxPairs {
		return r, &Error{Problem: TooManyPairs}
	}
	return r, nil
}

// readLine reads a line that is new. Of several places to cut it, it takes one that leaves an old face whole.
func readLine(typed string, faces map[cards.Face]bool) (pair cards.Pair, cause Cause) {
	line := deck.Tidy(typed)
	for at := range line {
		if !strings.HasPrefix(line[at:], between) {
			continue
		} else if cut := (cards.Pair{cards.Face(line[:at]), cards.Face(line[at+len(between):])}); pair[0] == "" || faces[cut[0]] || faces[cut[1]] {
			pair = cut
		}
	}
	if max(utf8.RuneCountInString(string(pair[0])), utf8.RuneCountInString(string(pair[1]))) > cards.MaxFaceLength {
		return pair, LongFace
	} else if pair = (cards.Pair{cards.Face(deck.Tidy(string(pair[0]))), cards.Face(deck.Tidy(string(pair[1])))}); pair[0] != "" && pair[1] != "" {
		return pair, 0
	}
	choice := Choice{Header: No}
	if strings.Contains(line, "=") && !strings.Contains(line, "=>") && !strings.Contains(typed, "\t") {
		choice.Separator = Equals // as on the form's other lines
	}
	r, _ := Typed(typed).Read(choice) // without a pair, a note says why
	switch {
	case r.Choice.Separator == Hyphen, r.Choice.Separator == Brackets: // more likely part of one face
		return pair, NoPartner
	case len(r.Deck) == 1 && (!r.Deck[0].Pair.Alike() || r.Deck[0].Pair[0].Emoji()):
		return r.Deck[0].Pair, 0
	case slices.ContainsFunc(r.Notes, func(n Note) bool { return n.Cause == LongFace }):
		return pair, LongFace
	default:
		return pair, NoPartner
	}
}
