// Command generate writes countries.tsv from Unicode's CLDR, in the bot's
// languages. Linking all of CLDR's names would make the program megabytes larger.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"memorybot/internal/ui/i18n"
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
	table, err := generate()
	if err == nil {
		err = os.WriteFile("countries.tsv", []byte(table), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() (string, error) {
	catalogue, err := i18n.Load()
	if err != nil {
		return "", err
	}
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
	return table.String(), nil
}
