// Package i18n holds every text that players and server admins read.
//
// locales/en-US.yaml is the source. `go generate` turns each of its entries
// into a method of Printer, so a wrong key or argument does not compile.
package i18n

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:generate go run ./generate

//go:embed locales/*.yaml
var files embed.FS

// Locale is one of Discord's locale codes, such as "pt-BR".
type Locale string

// English is the language of the source catalogue, and the fallback.
const English Locale = "en-US"

// Catalogue is the texts in every language. It is safe for concurrent use.
type Catalogue struct {
	locales  []Locale
	printers map[Locale]*Printer
}

// Printer gives the texts in one language.
type Printer struct {
	locale   Locale
	book     *phrasebook
	fallback *Printer // nil for English
}

// Load opens the embedded catalogue.
func Load() (*Catalogue, error) {
	names, err := fs.Glob(files, "locales/*.yaml")
	if err != nil {
		return nil, err
	}
	c := &Catalogue{printers: map[Locale]*Printer{English: english}}
	for _, name := range names {
		locale := Locale(strings.TrimSuffix(path.Base(name), ".yaml"))
		c.locales = append(c.locales, locale)
		if locale != English {
			c.printers[locale] = newPrinter(locale, english)
		}
	}
	return c, nil
}

func newPrinter(locale Locale, fallback *Printer) *Printer {
	return &Printer{locale, newPhrasebook(locale), fallback}
}

// Locales lists the languages of the catalogue, in order of their codes.
func (c *Catalogue) Locales() []Locale { return c.locales }

// For returns the printer for a locale, or else for another region of the same
// language, or else for English.
func (c *Catalogue) For(locale Locale) *Printer {
	if p, ok := c.printers[locale]; ok {
		return p
	}
	for _, near := range c.locales {
		if near.language() == locale.language() {
			return c.printers[near]
		}
	}
	return c.printers[English]
}

func (l Locale) language() string {
	code, _, _ := strings.Cut(string(l), "-")
	return code
}

// Locale is the language that p speaks.
func (p *Printer) Locale() Locale { return p.locale }

// arguments are the values of a text's placeholders.
type arguments map[string]string

// text falls back to English for a text that is not translated yet.
func (p *Printer) text(id string, args arguments) string {
	text, err := p.book.text(id, args)
	if err != nil && p.fallback != nil {
		return p.fallback.text(id, args)
	}
	return text
}
