// Package spreadsheet keeps what users wrote from being run or rewritten by a program that opens a CSV file.
package spreadsheet

import (
	"regexp"
)

// ByteOrderMark begins a file, so that Excel reads it as UTF-8.
const ByteOrderMark = "\ufeff"

var (
	// notText matches what a spreadsheet may read as a formula, number, date or
	// truth value. A leading emoji is safe, as is a letter.
	notText = regexp.MustCompile(`^(?:[^\pL\p{So}]|(?i:true|false)$)`)
	// innerFormula matches one that would begin a cell where the list separator
	// is a semicolon or a tab.
	innerFormula = regexp.MustCompile(`([;\t\r\n])([\s"]*[=+\-@])`)
)

// Text writes a cell, with an apostrophe wherever one is needed to keep it text.
func Text(s string) string {
	if s = innerFormula.ReplaceAllString(s, "$1'$2"); notText.MatchString(s) {
		return "'" + s
	}
	return s
}
