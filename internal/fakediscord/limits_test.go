package fakediscord_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
)

// list joins n copies of format, each given its index.
func list(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(format, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func quoted(n int) string { return `"` + strings.Repeat("é", n) + `"` }

func row(components string) string {
	return `{"components":[{"type":1,"components":` + components + `}]}`
}

// limit builds a body of a given size, which Discord takes up to most.
type limit struct {
	most int
	body func(n int) string
}

func (r *rig) holdsTo(limits map[string]limit, method, path string) {
	r.t.Helper()
	for name, l := range limits {
		r.t.Log(name)
		before := len(r.Violations())
		r.want(0, method, path, l.body(l.most))
		r.want(50035, method, path, l.body(l.most+1))
		check(r.t, "new violations", len(r.Violations())-before, 1)
	}
}

func TestMessageLimits(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	i, _ := r.post(r.channel, `{"content":"one"}`)
	const numbered = `{"type":2,"style":2,"label":"x","custom_id":"#"}`
	r.holdsTo(map[string]limit{
		"content":   {2000, func(n int) string { return `{"content":` + quoted(n) + `}` }},
		"embeds":    {10, func(n int) string { return `{"embeds":` + list(n, `{"title":"x"}`) + `}` }},
		"rows":      {5, func(n int) string { return `{"components":` + list(n, `{"type":1,"components":[`+numbered+`]}`) + `}` }},
		"buttons":   {5, func(n int) string { return row(list(n, numbered)) }},
		"same id":   {1, func(n int) string { return row(list(n, `{"type":2,"style":2,"label":"x","custom_id":"a"}`)) }},
		"label":     {80, func(n int) string { return row(`[{"type":2,"style":2,"custom_id":"a","label":` + quoted(n) + `}]`) }},
		"custom id": {100, func(n int) string { return row(`[{"type":2,"style":2,"label":"a","custom_id":` + quoted(n) + `}]`) }},
		"menus":     {1, func(n int) string { return row(list(n, `{"type":8,"custom_id":"#"}`)) }},
		"options": {25, func(n int) string {
			return row(`[{"type":3,"custom_id":"a","options":` + list(n, `{"label":"x","value":"#"}`) + `}]`)
		}},
	}, "PATCH", r.original(i))
	r.want(50035, "PATCH", r.original(i), row(`[{"type":2,"style":2,"custom_id":"a","emoji":{}}]`))
	r.want(50006, "PATCH", r.original(i), `{"content":" ","embeds":[],"components":[]}`)
}

func TestCommandLimits(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	with := func(fields string) string { return `[{"name":"a","description":"a",` + fields + `}]` }
	r.holdsTo(map[string]limit{
		"name":        {32, func(n int) string { return `[{"description":"a","name":` + quoted(n) + `}]` }},
		"translation": {100, func(n int) string { return with(`"description_localizations":{"fr":` + quoted(n) + `}`) }},
		"options":     {25, func(n int) string { return with(`"options":` + list(n, `{"type":3,"name":"o#","description":"a"}`)) }},
		"whole size": {3, func(n int) string { // each option counts for over 2,500 characters, in French
			choices := list(25, `{"name":"x","value":"v","name_localizations":{"fr":`+quoted(100)+`}}`)
			return with(`"options":` + list(n, `{"type":3,"name":"o#","description":"a","choices":`+choices+`}`))
		}},
	}, "PUT", r.commandsPath())
	for _, body := range []string{
		`[{"name":"Upper","description":"a"}]`,
		with(`"description_localizations":{"es":"a"}`),
		with(`"options":[{"type":3,"name":"a","description":"a"},{"type":3,"name":"b","description":"a","required":true}]`),
		with(`"options":[{"type":3,"name":"a","description":"a","autocomplete":true,"choices":[{"name":"a","value":"a"}]}]`),
	} {
		r.want(50035, "PUT", r.commandsPath(), body)
	}
}

func TestOnlyNamedUsersMayBePinged(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	content := `{"content":"` + r.player.Mention() + `"`

	_, quiet := r.post(r.channel, content+`,"allowed_mentions":{"parse":[]}}`)
	_, invite := r.post(r.channel, content+`,"allowed_mentions":{"users":["`+r.player.ID.String()+`"]}}`)
	check(t, "pings of the quiet message", len(quiet.Pings), 0)
	check(t, "the invitation pings", slices.Equal(invite.Pings, []fakediscord.ID{r.player.ID}), true)
	check(t, "violations", len(r.Violations()), 0)

	r.post(r.channel, content+`}`)
	r.post(r.channel, `{"content":"@everyone","allowed_mentions":{"parse":["everyone"]}}`)
	check(t, "violations", len(r.Violations()), 2)
}
