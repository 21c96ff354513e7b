package markup

import (
	"reflect"
	"strings"
	"testing"

	"memorybot/internal/i18n"
)

func english(t *testing.T) *i18n.Printer {
	texts, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	return texts.For(i18n.English)
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"Ada Byron":                "Ada Byron",
		"**a**_b_~~c~~||d||":       `\*\*a\*\*\_b\_\~\~c\~\~\|\|d\|\|`,
		"```\n# big":               "\\`\\`\\`\\# big",
		"<@&1> @here":              `\<\@&1\> \@here`,
		"[a](https://b.c)":         `\[a\]\(https\://b\.c\)`,
		`ends in \`:                `ends in \\`,
		"\u202eflipped":            "flipped",
		"שרה":                      "\u2068שרה\u2069",
		" \n":                      "Someone",
		"\u3164\u2800\u200b\ufe0f": "Someone",
		strings.Repeat("界", 40):    strings.Repeat("界", 32),
	} {
		if got := Name(english(t), name); got != want {
			t.Errorf("Name(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestAShortNameIsCutByItsWidth(t *testing.T) {
	for name, want := range map[string]string{
		"Ada Byron":             "Ada Byron",
		strings.Repeat("W", 32): "WWWWW…",
		strings.Repeat("界", 32): "界界界界…",
		"Ann🇫🇷🇩🇪🇯🇵":             "Ann🇫🇷…",
	} {
		if got := ShortName(english(t), name); got != want {
			t.Errorf("ShortName(%q) = %q, want %q", name, got, want)
		}
	}
}

// Each text whose key begins with Line stands above buttons that must not move.
func TestEveryLineFitsAPhoneInEveryLanguage(t *testing.T) {
	texts, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	name := strings.Repeat("n", NameWidth/Width("n"))
	for _, locale := range texts.Locales() {
		say := reflect.ValueOf(texts.For(locale))
		for method := range say.Type().Methods() {
			if !strings.HasPrefix(method.Name, "Line") {
				continue
			}
			args := []reflect.Value{say}
			for i := 1; i < method.Type.NumIn(); i++ {
				if args = append(args, reflect.ValueOf(name)); method.Type.In(i).Kind() == reflect.Int {
					args[i] = reflect.ValueOf(18)
				}
			}
			line := strings.NewReplacer("`", "", "**", "").Replace(method.Func.Call(args)[0].String())
			if width := Width(line); width > LineWidth-20 { // bold is wider
				t.Errorf("%s: %s is %d wide, and %d fit: %q", locale, method.Name, width, LineWidth-20, line)
			}
		}
	}
}
