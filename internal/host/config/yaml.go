package config

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const fileOrigin = "the config file"

// longWord could be part of a token, which the parser quotes if it takes it for an alias.
var longWord = regexp.MustCompile(`[\w.-]{20,}`)

// applyYAML walks the file's nodes rather than decoding them into a struct,
// which would round numbers, expand aliases and quote values in its errors.
func (c *Config) applyYAML(text string) error {
	document, err := parseDocument(text)
	if err == nil && document != nil {
		_, err = c.walk(document.Content[0])
	}
	return err
}

// walk applies the settings under root, and returns each value's node by its key.
func (c *Config) walk(root *yaml.Node) (map[string]*yaml.Node, error) {
	w := walker{config: c, settings: c.settings(), values: map[string]*yaml.Node{}}
	return w.values, w.section("", root)
}

// parseDocument returns the file's one document, or nil if there is none.
func parseDocument(text string) (*yaml.Node, error) {
	var found *yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			cause := longWord.ReplaceAllString(strings.TrimPrefix(err.Error(), "yaml: "), mask)
			return nil, fmt.Errorf("%s: look there and just above for a tab, a wrong indent, an open quote, "+
				"a colon without an ordinary space after it, or a pasted line of ```", cause)
		case isNull(document.Content[0]):
		case found != nil:
			return nil, atLine(&document, `a second document starts here: remove the "---"`)
		default:
			found = &document
		}
	}
}

type walker struct {
	config   *Config
	settings []setting
	values   map[string]*yaml.Node // by key
}

// section applies a mapping, whose keys all start with prefix.
func (w walker) section(prefix string, node *yaml.Node) error {
	if isNull(node) {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return atLine(node, `want lines of "key: value", with a space after the colon`)
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if err := w.entry(prefix, pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

func (w walker) entry(prefix string, name, value *yaml.Node) error {
	key := prefix + strings.ReplaceAll(strings.ToLower(unwrap(name.Value)), "-", "_")
	for _, s := range w.settings {
		if strings.HasPrefix(s.key, key+".") {
			return w.section(key+".", value)
		}
		if s.key != key {
			continue
		}
		if first, seen := w.values[key]; seen {
			return atLine(name, "%s is already set on line %d: remove one of them", key, first.Line)
		}
		w.values[key] = value
		text, err := valueText(value, key == shardIDsKey)
		if err == nil {
			err = w.config.apply(s, text, fileOrigin)
		}
		if err != nil {
			return atLine(name, "%s: %w", key, err)
		}
		return nil
	}
	return atLine(name, "unknown key %s: %s", quote(name.Value), w.hint(key))
}

// hint suggests the key that was meant: one that is misspelt, or spelt right
// but indented wrongly.
func (w walker) hint(unknown string) string {
	var keys []string
	for _, s := range w.settings {
		if leaf(s.key) == leaf(unknown) {
			return fmt.Sprintf("did you mean %s? Check the indent", s.key)
		}
		section, _, _ := strings.Cut(s.key, ".")
		keys = append(keys, s.key, section)
	}
	if meant := nearest(unknown, keys); meant != "" {
		return fmt.Sprintf("did you mean %s?", meant)
	}
	return "config.example.yaml lists the keys"
}

func leaf(key string) string { return key[strings.LastIndex(key, ".")+1:] }

// valueText gives a value as it would be written in the environment.
func valueText(node *yaml.Node, listAllowed bool) (string, error) {
	switch {
	case node.Kind == yaml.AliasNode:
		return valueText(node.Alias, false)
	case isNull(node):
		return "", nil
	case node.Kind == yaml.ScalarNode:
		return node.Value, nil
	case node.Kind == yaml.SequenceNode && listAllowed:
		items := make([]string, len(node.Content))
		for i, item := range node.Content {
			var err error
			if items[i], err = valueText(item, false); err != nil {
				return "", err
			}
		}
		return strings.Join(items, ","), nil
	}
	return "", errors.New("want a single value, not a list or further keys")
}

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}

func atLine(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", node.Line, fmt.Errorf(format, args...))
}
