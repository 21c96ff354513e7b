package i18n

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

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

func kept(text string) []string {
	return slices.Sorted(slices.Values(verbatim.FindAllString(text, -1)))
}

func limit(key string) int {
	switch {
	case strings.HasPrefix(key, "Button"):
		return 80
	case strings.HasPrefix(key, "Describe"), strings.HasPrefix(key, "Choice"), key == "LanguageName", key == "MenuRows":
		return 100
	default:
		return 2000
	}
}

// categories lists the plural forms that whole numbers take in a language.
func categories(locale Locale) []string {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	needed := map[string]bool{"other": true}
	for n := range 200 {
		needed[names[plural.Cardinal.MatchPlural(language.MustParse(string(locale)), n, 0, 0, 0, 0)]] = true
	}
	return slices.Sorted(maps.Keys(needed))
}

func TestEveryTranslationIsWhole(t *testing.T) {
	c, english := load(t), read(t, English)
	for _, locale := range c.Locales() {
		t.Run(string(locale), func(t *testing.T) {
			if !slices.Contains(fakediscord.Locales(), string(locale)) {
				t.Error("Discord has no such locale")
			}
			texts, printer := read(t, locale), c.For(locale)
			printer.fallback = nil // which would hide a fault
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
				needed := []string{"other"}
				if strings.Contains(source["other"], "{{.Count}}") {
					needed = categories(locale)
					checkCounts(t, printer, key)
				}
				for _, form := range needed {
					if texts[key][form] == "" {
						t.Errorf("%s lacks the form %q", key, form)
					}
				}
				for _, text := range texts[key] {
					if got, want := kept(text), kept(source["other"]); !slices.Equal(got, want) {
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

func checkCounts(t *testing.T, p *Printer, key string) {
	for _, count := range []string{"0", "1", "2", "5", "21", "1000000"} {
		if text := p.text(key, arguments{"Count": count}); !strings.Contains(text, count) {
			t.Errorf("%s for %s is %q", key, count, text)
		}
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
