package i18n

import (
	"bytes"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"memorybot/internal/fakediscord"
)

// forms is a text by plural category. A text without plurals has only "other".
type forms map[string]string

func (f *forms) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*f = forms{"other": node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(f))
}

func read(t *testing.T, locale Locale) (texts map[string]forms) {
	data, err := files.ReadFile("locales/" + string(locale) + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &texts)
	}
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func load(t *testing.T) *Catalogue {
	c, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// verbatim matches what a translation must keep: placeholders, and what people type.
var verbatim = regexp.MustCompile("{{[^}]*}}|`[^`]*`|\\*\\*")

// kept leaves out the examples of a time, which each language writes in its own way.
func kept(key, text string) []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(verbatim.FindAllString(text, -1))), func(part string) bool {
		return strings.HasPrefix(key, "When") && strings.ContainsAny(part, "0123456789")
	})
}

func limit(key string) int {
	switch {
	case strings.HasPrefix(key, "Button"):
		return 80
	case strings.HasPrefix(key, "Describe"), strings.HasPrefix(key, "Choice"), key == "LanguageName", key == "MenuRows",
		key == "DeckFormHint", key == "DeckEditHint":
		return 100
	default:
		return 2000
	}
}

func TestEveryTranslationIsWhole(t *testing.T) {
	c, english := load(t), read(t, English)
	for _, locale := range c.Locales() {
		t.Run(string(locale), func(t *testing.T) {
			if !slices.Contains(fakediscord.Locales(), string(locale)) {
				t.Error("Discord has no such locale")
			}
			texts, printer := read(t, locale), c.For(locale)
			for key := range texts {
				if english[key] == nil {
					t.Errorf("%s is not a text of the English catalogue", key)
				}
			}
			for key, source := range english {
				if texts[key] == nil {
					if os.Getenv("CI") != "" { // English stands in while one works
						t.Errorf("%s is not translated", key)
					}
					continue
				}
				if strings.Contains(source["other"], "{{.Count}}") {
					checkCounts(t, printer, key)
				} else if texts[key]["other"] == "" {
					t.Errorf("%s is empty", key)
				}
				for _, text := range texts[key] {
					if got, want := kept(key, text), kept(key, source["other"]); !slices.Equal(got, want) {
						t.Errorf("%s keeps %q, want %q", key, got, want)
					}
					if n := utf8.RuneCountInString(text); n > limit(key) {
						t.Errorf("%s has %d characters, and Discord allows %d", key, n, limit(key))
					}
				}
			}
		})
	}
}

// checkCounts asks go-i18n itself, whose plural rules are the ones that count.
func checkCounts(t *testing.T, p *Printer, key string) {
	counts := []int{1000, 1_000_000}
	for n := range 130 {
		counts = append(counts, n)
	}
	for _, n := range counts {
		count := strconv.Itoa(n)
		text, err := p.book.text(key, arguments{"Count": count})
		if err != nil || !strings.Contains(text, count) {
			t.Errorf("%s for %s is %q: %v", key, count, text, err)
			return
		}
	}
}

func TestATextReadsAloneAsItDoesInItsFile(t *testing.T) {
	for _, locale := range load(t).Locales() {
		source, err := newPhrasebook(locale).source()
		if err != nil {
			t.Fatal(err)
		}
		savedOnWindows := bytes.ReplaceAll(source, []byte("\n"), []byte("\r\n"))
		for key, want := range read(t, locale) {
			for _, file := range [][]byte{source, savedOnWindows} {
				var got map[string]forms
				if err := yaml.Unmarshal(entryOf(file, key), &got); err != nil || len(got) != 1 || !maps.Equal(got[key], want) {
					t.Errorf("%s in %s reads as %q, want %q: %v", key, locale, got, want, err)
				}
			}
		}
	}
}

func TestReadersShareALanguageFromItsFirstUse(t *testing.T) {
	want, say := read(t, "de"), load(t).For("de")
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for key, text := range want {
				if plain := text["other"]; !strings.Contains(plain, "{{") && say.text(key, nil) != plain {
					t.Errorf("%s is %q, want %q", key, say.text(key, nil), plain)
				}
			}
		})
	}
	readers.Wait()
}

func TestAnUntranslatedTextIsInEnglish(t *testing.T) {
	say := newPrinter("de", english)
	say.book.source = func() ([]byte, error) { return []byte("ModeOpenly: Offen\nModeSolo: Allein\n"), nil }
	if got, want := say.ModeSolo()+", "+say.ModeOpen(), "Allein, Open game"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALocaleWithoutTextsFallsBack(t *testing.T) {
	c := load(t)
	for asked, want := range map[Locale]Locale{"en-GB": English, "": English, "tlh": English} {
		if got := c.For(asked).Locale(); got != want {
			t.Errorf("%q gets %s, want %s", asked, got, want)
		}
	}
}

func TestAValueThatLooksLikeAPlaceholderStaysText(t *testing.T) {
	got := load(t).For(English).LobbyPlayers(1, 6, "{{.Max}}")
	if want := "Players (1/6): {{.Max}}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
