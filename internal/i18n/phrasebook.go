package i18n

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

var errNoText = errors.New("there is no such text")

// phrasebook is one language's file. It parses each text on first use, since
// every start needs the commands in all languages, and those are a sixth of the texts.
type phrasebook struct {
	path      string
	source    func() ([]byte, error)
	localizer *goi18n.Localizer

	mu     sync.RWMutex
	bundle *goi18n.Bundle
	parsed map[string]bool
}

func newPhrasebook(locale Locale) *phrasebook {
	path := "locales/" + string(locale) + ".yaml"
	bundle := goi18n.NewBundle(language.Make(string(locale)))
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	return &phrasebook{
		path: path, source: sync.OnceValues(func() ([]byte, error) { return files.ReadFile(path) }),
		localizer: goi18n.NewLocalizer(bundle, string(locale)), bundle: bundle, parsed: map[string]bool{},
	}
}

func (b *phrasebook) text(id string, args arguments) (string, error) {
	config := goi18n.LocalizeConfig{MessageID: id, TemplateData: args}
	if count, ok := args["Count"]; ok {
		config.PluralCount = count
	}
	b.mu.RLock()
	if b.parsed[id] {
		defer b.mu.RUnlock()
		return b.localizer.Localize(&config)
	}
	b.mu.RUnlock()

	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.parse(id); err != nil {
		return "", fmt.Errorf("reading %s in %s: %w", id, b.path, err)
	}
	b.parsed[id] = true
	return b.localizer.Localize(&config)
}

func (b *phrasebook) parse(id string) error {
	source, err := b.source()
	if err != nil {
		return err
	}
	entry := entryOf(source, id)
	if entry == nil {
		return errNoText
	}
	_, err = b.bundle.ParseMessageFileBytes(entry, b.path)
	return err
}

// entryOf cuts a key and its value out of a file. An entry runs until the next
// line that begins with a capital, as every key does.
func entryOf(source []byte, id string) (entry []byte) {
	key := []byte(id + ":")
	for line := range bytes.Lines(source) {
		if entry != nil && 'A' <= line[0] && line[0] <= 'Z' {
			break
		}
		if entry != nil || bytes.HasPrefix(line, key) {
			entry = append(entry, line...)
		}
	}
	return entry
}
