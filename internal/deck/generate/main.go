// Command generate writes the names of countries and languages from Unicode's CLDR,
// in the bot's languages. Linking all of CLDR's names would make the program megabytes larger.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"memorybot/internal/i18n"
)

// members are those of the United Nations. Left out are Chad and Monaco, whose
// flags look like Romania's and Indonesia's, and Eswatini and North Macedonia,
// which were renamed after the CLDR release that x/text holds.
const members = `AD AE AF AG AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BI BJ BN BO BR BS BT BW BY BZ
CA CD CF CG CH CI CL CM CN CO CR CU CV CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FM FR
GA GB GD GE GH GM GN GQ GR GT GW GY HN HR HT HU ID IE IL IN IQ IR IS IT JM JO JP
KE KG KH KI KM KN KP KR KW KZ LA LB LC LI LK LR LS LT LU LV LY MA MD ME MG MH ML MM MN MR MT MU MV MW MX MY MZ
NA NE NG NI NL NO NP NR NZ OM PA PE PG PH PK PL PT PW PY QA RO RS RU RW
SA SB SC SD SE SG SI SK SL SM SN SO SR SS ST SV SY TG TH TJ TL TM TN TO TR TT TV TZ
UA UG US UY UZ VC VE VN VU WS YE ZA ZM ZW`

func main() {
	files, err := generate()
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(name, []byte(text), 0o644))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// generate returns the text of each file, by its path from package deck.
func generate() (map[string]string, error) {
	catalogue, err := i18n.Load()
	if err != nil {
		return nil, err
	}
	return map[string]string{"countries.tsv": countries(catalogue), "deckfile/languages.txt": languages(catalogue)}, nil
}

// languages lists those that have a two-letter code or are written today, in lower case.
func languages(catalogue *i18n.Catalogue) string {
	var names []string
	for _, base := range display.Values.BaseLanguages() {
		own := display.Self.Name(base)
		if len(base.String()) > 2 && own == "" {
			continue
		}
		names = append(names, own)
		for _, locale := range catalogue.Locales() {
			names = append(names, display.Languages(language.Make(string(locale))).Name(base))
		}
	}
	for i, name := range names {
		names[i] = strings.ToLower(strings.ReplaceAll(name, "İ", "i"))
	}
	slices.Sort(names)
	return strings.TrimSpace(strings.Join(slices.Compact(names), "\n")) + "\n"
}

func countries(catalogue *i18n.Catalogue) string {
	others := slices.DeleteFunc(slices.Clone(catalogue.Locales()), func(l i18n.Locale) bool { return l == i18n.English })
	var table strings.Builder
	table.WriteString("CLDR " + display.CLDRVersion)
	for code := range strings.FieldsSeq(members) {
		fmt.Fprintf(&table, "\t%c%c", '🇦'+rune(code[0]-'A'), '🇦'+rune(code[1]-'A'))
	}
	for _, locale := range append([]i18n.Locale{i18n.English}, others...) {
		table.WriteString("\n" + string(locale))
		names := display.Regions(language.Make(string(locale)))
		for code := range strings.FieldsSeq(members) {
			table.WriteString("\t" + names.Name(language.MustParseRegion(code)))
		}
	}
	return table.String()
}
