package demo

import (
	"hash/crc32"
	"net/http"
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// scrollback is how many messages the page shows.
const scrollback = 100

// view is all that one seat sees.
type view struct {
	Jumps    int           `json:"jumps"` // of the clock, so that tabs are told of each
	Players  []playerView  `json:"players"`
	Emoji    []string      `json:"emoji"` // the server's own, as a message holds them
	Channels []string      `json:"channels"`
	Locale   string        `json:"locale"`
	Locales  []string      `json:"locales"`
	Messages []messageView `json:"messages"`
}

type playerView struct {
	Name  string   `json:"name"`
	Roles []string `json:"roles"`
}

type messageView struct {
	ID       fakediscord.ID            `json:"id"`
	Version  int                       `json:"version"` // how often it has been edited
	Player   int                       `json:"player"`  // -1 for a post of the bot's own
	Command  string                    `json:"command"`
	Time     int64                     `json:"time"` // Unix milliseconds
	Private  bool                      `json:"private"`
	Thinking bool                      `json:"thinking"`
	Pinged   bool                      `json:"pinged"`
	Content  []node                    `json:"content"`
	Rows     [][]fakediscord.Component `json:"rows"`
	Files    []fileView                `json:"files"`
}

type fileView struct {
	Name  string `json:"name"`
	Size  int    `json:"size"`
	Alt   string `json:"alt"`
	Image bool   `json:"image"`
	Sum   uint32 `json:"sum"` // tells a file from one that an edit put in its place
}

func viewOfFile(f fakediscord.File) fileView {
	return fileView{Name: f.Name, Size: len(f.Data), Alt: f.Description, Image: strings.HasPrefix(mediaType(f), "image/"), Sum: crc32.ChecksumIEEE(f.Data)}
}

// mediaType lets a browser show a picture, but run or render nothing else.
func mediaType(f fakediscord.File) string {
	if found := http.DetectContentType(f.Data); strings.HasPrefix(found, "image/") {
		return found
	}
	return "application/octet-stream"
}

func (p *page) view(s seat) view {
	v := view{Jumps: p.jumpsMade(), Locale: s.player.Profile().Locale, Locales: botLocales(s), Messages: []messageView{}}
	names := mentionNames{}
	for _, m := range p.mentionables() {
		names[m.tag] = m.name
	}
	for _, player := range p.players {
		pv := playerView{Name: player.Profile().Name, Roles: []string{}}
		for _, role := range p.roles {
			if player.HasRole(role) {
				pv.Roles = append(pv.Roles, role.Options().Name)
			}
		}
		v.Players = append(v.Players, pv)
	}
	for _, channel := range p.channels {
		v.Channels = append(v.Channels, channel.Name)
	}
	for _, e := range p.emoji {
		v.Emoji = append(v.Emoji, e.String())
	}
	messages := slices.DeleteFunc(s.channel.Messages(s.player), p.isDismissed)
	for _, m := range messages[max(0, len(messages)-scrollback):] {
		mv := messageView{
			ID: m.ID, Version: len(m.Earlier), Player: slices.Index(p.players, m.User), Command: m.Command, Time: m.Created.UnixMilli(),
			Private: m.Ephemeral, Thinking: m.Thinking, Pinged: p.pings(m, s.player),
			Content: names.markdown(m.Content), Rows: m.Rows,
		}
		for _, f := range m.Files {
			mv.Files = append(mv.Files, viewOfFile(f))
		}
		v.Messages = append(v.Messages, mv)
	}
	return v
}

func (p *page) jumpsMade() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.jumps
}

func (p *page) isDismissed(m fakediscord.Message) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.dismissed[m.ID]
}

// botLocales lists English and the languages in which the bot described its commands.
func botLocales(s seat) []string {
	usages := s.player.Usages(s.channel)
	return slices.DeleteFunc(fakediscord.Locales(), func(locale string) bool {
		return locale != "en-US" && !slices.ContainsFunc(usages, func(u fakediscord.Usage) bool { return u.Descriptions[locale] != "" })
	})
}
