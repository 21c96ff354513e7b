package fakediscord

import (
	"cmp"
	"encoding/json"
	"slices"
	"unicode/utf8"
)

const maxUpload = 10 << 20

// checker remembers the first limit that a body breaks.
type checker struct{ err *apiError }

func (c *checker) require(ok bool, format string, args ...any) {
	if !ok && c.err == nil {
		c.err = invalid(format, args...)
	}
}

func (c *checker) count(what string, n, least, most int) {
	if n < least || n > most {
		c.require(false, "%s: %d is not from %d to %d", what, n, least, most)
	}
}

func (c *checker) text(what, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	if n < least || n > most {
		c.require(false, "%s has %d characters, not %d to %d: %.60q", what, n, least, most, text)
	}
	return n
}

// check holds a draft to Discord's limits, and decodes its components.
func (d *draft) check() *apiError {
	var c checker
	c.text("content", d.Content.value, 0, 2000)
	c.embeds(d.Embeds.value)
	c.count("files", len(d.files), 0, 10)
	for _, f := range d.files {
		c.count("file size", len(f.Data), 0, maxUpload)
	}
	for _, a := range d.Attachments.value {
		c.text("attachment description", a.Description, 0, 1024)
		if i := parseID(string(a.ID)); i < ID(len(d.files)) {
			d.files[i].Description = a.Description
		}
	}
	c.text("nonce", string(d.Nonce), 0, 25)
	if m := d.AllowedMentions; m != nil {
		c.count("allowed_mentions.users", len(m.Users), 0, 100)
		c.require(len(m.Users) == 0 || !slices.Contains(m.Parse, "users"), "allowed_mentions both parses and lists users")
		c.count("allowed_mentions.roles", len(m.Roles), 0, 100)
		c.require(len(m.Roles) == 0 || !slices.Contains(m.Parse, "roles"), "allowed_mentions both parses and lists roles")
	}
	c.choices(d.Choices.value)
	if d.setsComponents() {
		d.rows = c.rows(d.Components)
	}
	return c.err
}

func (c *checker) embeds(embeds []embed) {
	c.count("embeds", len(embeds), 0, 10)
	total := 0
	for _, e := range embeds {
		total += c.text("embed title", e.Title, 0, 256) + c.text("embed description", e.Description, 0, 4096) +
			c.text("embed footer", e.Footer.Text, 0, 2048) + c.text("embed author", e.Author.Name, 0, 256)
		c.count("embed fields", len(e.Fields), 0, 25)
		for _, f := range e.Fields {
			total += c.text("field name", f.Name, 0, 256) + c.text("field value", f.Value, 0, 1024)
		}
	}
	c.count("characters in embeds", total, 0, 6000)
}

func (c *checker) rows(raw json.RawMessage) [][]Component {
	var sent []struct {
		Type       ComponentType `json:"type"`
		Components []Component   `json:"components"`
	}
	if err := json.Unmarshal(raw, &sent); err != nil {
		c.require(false, "components: %v", err)
	}
	c.count("rows", len(sent), 0, 5)
	rows := make([][]Component, len(sent))
	ids := make([]string, 0, 25)
	for i, row := range sent {
		rows[i] = row.Components
		c.require(row.Type == actionRow, "a top-level component is not an action row")
		c.count("components in a row", len(row.Components), 1, 5)
		for _, component := range row.Components {
			c.component(component)
			c.require(component.Type == Button || len(row.Components) == 1, "a menu shares its row")
			if component.CustomID != "" && slices.Contains(ids, component.CustomID) {
				c.require(false, "custom_id %q is used twice", component.CustomID)
			}
			ids = append(ids, component.CustomID)
		}
	}
	return rows
}

func (c *checker) component(component Component) {
	switch component.Type {
	case Button:
		c.button(component)
	case StringSelect, UserSelect, ChannelSelect:
		c.menu(component)
	default:
		c.require(false, "component type %d is not supported", component.Type)
	}
}

func (c *checker) button(b Component) {
	c.count("button style", int(b.Style), int(Primary), int(Link))
	c.text("button label", b.Label, 0, 80)
	c.require(b.Label != "" || b.Emoji != nil, "a button has neither label nor emoji")
	c.emoji(b.Emoji)
	if b.Style == Link {
		c.text("button url", b.URL, 1, 512)
		c.require(b.CustomID == "", "a link button has a custom_id")
		return
	}
	c.text("custom_id", b.CustomID, 1, 100)
	c.require(b.URL == "", "only a link button may have a url")
}

func (c *checker) menu(m Component) {
	c.text("custom_id", m.CustomID, 1, 100)
	c.text("placeholder", m.Placeholder, 0, 150)
	least, most := m.valueRange()
	c.count("min_values", least, 0, most)
	c.count("max_values", most, 1, 25)
	if m.Type != StringSelect {
		return
	}
	c.count("menu options", len(m.Options), most, 25)
	seen := map[string]bool{}
	for _, o := range m.Options {
		c.text("option label", o.Label, 1, 100)
		c.text("option value", o.Value, 1, 100)
		c.text("option description", o.Description, 0, 100)
		c.emoji(o.Emoji)
		c.require(!seen[o.Value], "option value %q is used twice", o.Value)
		seen[o.Value] = true
	}
}

// emoji catches the usual mistake, a name or plain text in place of a picture.
func (c *checker) emoji(e *Emoji) {
	if e != nil && e.ID == 0 && len(e.Name) == utf8.RuneCountInString(e.Name) {
		c.require(false, "%q is not an emoji", e.Name)
	}
}

// choices returns how many characters they add to a command's size.
func (c *checker) choices(choices []Choice) (size int) {
	c.count("choices", len(choices), 0, 25)
	for _, choice := range choices {
		size += c.localized("choice name", choice.Name, choice.Names, 100)
		size += c.text("choice value", string(choice.Value), 0, 100)
	}
	return size
}

// localized checks a text in every language, and returns its greatest length.
func (c *checker) localized(what, text string, others Localized, most int) int {
	longest := c.text(what, text, 1, most)
	for locale, other := range others {
		c.require(slices.Contains(Locales(), locale), "%s: Discord has no locale %q", what, locale)
		longest = max(longest, c.text(what+" in "+locale, other, 1, most))
	}
	return longest
}

const defaultLocale = "en-US"

// Locales lists the languages that Discord offers.
func Locales() []string {
	return []string{
		"en-US", "en-GB", "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
		"ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
	}
}

// Localized holds a text's translations by locale.
type Localized map[string]string

// In returns the text for a locale, with the fallbacks that Discord makes.
func (l Localized) In(locale, fallback string) string {
	if locale == "es-419" {
		return cmp.Or(l[locale], l["es-ES"], fallback)
	}
	return cmp.Or(l[locale], fallback)
}
