package demo

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
)

//go:embed static
var static embed.FS

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// page is a chat client for a small server on the stand-in. It knows nothing of
// the game: it offers what the bot registered and shows what the bot sent.
type page struct {
	discord  *fakediscord.Server
	clock    *clock.Movable // shared with the bot and the stand-in
	players  []*fakediscord.User
	channels []*fakediscord.Channel

	mu         sync.Mutex // guards what follows
	dismissed  map[fakediscord.ID]bool
	nextChange chan struct{}
}

func newPage(discord *fakediscord.Server, clock *clock.Movable) *page {
	guild := discord.NewGuild(fakediscord.GuildOptions{})
	admin := fakediscord.Profile{Name: "Player One", Permissions: fakediscord.ManageServer | fakediscord.ManageMessages}
	players := []*fakediscord.User{discord.NewUser(admin)}
	for _, number := range []string{"Two", "Three", "Four", "Five", "Six"} {
		players = append(players, discord.NewUser(fakediscord.Profile{Name: "Player " + number}))
	}
	return &page{
		discord:    discord,
		clock:      clock,
		players:    players,
		channels:   []*fakediscord.Channel{guild.NewChannel("general"), guild.NewChannel("games")},
		dismissed:  map[fakediscord.ID]bool{},
		nextChange: make(chan struct{}),
	}
}

// seat is who is looking, and where.
type seat struct {
	player  *fakediscord.User
	channel *fakediscord.Channel
}

func (p *page) handler() http.Handler {
	files, _ := fs.Sub(static, "static") // the name is valid
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	seated := func(method, path string, serve func(http.ResponseWriter, *http.Request, seat)) {
		mux.HandleFunc(method+" /seats/{player}/{channel}/"+path, func(w http.ResponseWriter, r *http.Request) {
			player, isPlayer := at(p.players, r.PathValue("player"))
			channel, isChannel := at(p.channels, r.PathValue("channel"))
			if !isPlayer || !isChannel {
				http.NotFound(w, r)
				return
			}
			serve(w, r, seat{player, channel})
		})
	}
	seated("GET", "events", p.stream)
	seated("GET", "files/{message}/{index}", p.download)
	seated("POST", "suggest", action(p.suggest))
	seated("POST", "send", action(p.send))
	seated("POST", "use", action(p.use))
	seated("POST", "dismiss", action(p.dismiss))
	seated("POST", "language", action(p.setLanguage))
	seated("POST", "next-day", action(p.nextDay))
	return guard(mux)
}

// guard keeps other sites out: Host stops DNS rebinding, and Origin stops
// requests that another page makes through the visitor's browser.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The demo answers only its own page, at the address that it printed.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

func isLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && addr.IsLoopback()
}

// action serves a JSON request. An error is a sentence for the page to show.
func action[In, Out any](do func(*http.Request, seat, In) (Out, error)) func(http.ResponseWriter, *http.Request, seat) {
	return func(w http.ResponseWriter, r *http.Request, s seat) {
		var in In
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 16<<10)).Decode(&in); err != nil {
			http.Error(w, "That is too long, or is not a request from the demo's page.", http.StatusBadRequest)
			return
		}
		out, err := do(r, s, in)
		switch {
		case errors.Is(err, fakediscord.ErrFailed):
			http.Error(w, "This interaction failed", http.StatusGatewayTimeout)
		case err != nil:
			http.Error(w, "Not sent: "+err.Error()+".", http.StatusUnprocessableEntity)
		default:
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(out) // the tab may have closed
		}
	}
}

// done is the result of an action whose effects arrive as events.
type done struct{}

type typed struct {
	Text string `json:"text"`
}

func (p *page) send(r *http.Request, s seat, in typed) (done, error) {
	if !strings.HasPrefix(strings.TrimSpace(in.Text), "/") {
		return done{}, errors.New("only slash commands work here; type / to see them")
	}
	_, err := s.player.Type(s.channel, in.Text).Wait(r.Context())
	return done{}, err
}

type used struct {
	Message  fakediscord.ID `json:"message"`
	Version  int            `json:"version"` // the one on the screen
	CustomID string         `json:"customId"`
	Values   []string       `json:"values"` // null for a button
}

func (p *page) use(r *http.Request, s seat, in used) (done, error) {
	// The screen may lag behind an edit or a deletion, as it can in Discord.
	history := s.channel.History()
	i := slices.IndexFunc(history, func(m fakediscord.Message) bool { return m.ID == in.Message })
	if i < 0 {
		return done{}, errors.New("there is no such message")
	}
	message := history[i]
	if in.Version >= 0 && in.Version < len(message.Earlier) {
		message.Rows = message.Earlier[in.Version].Rows
	}
	var err error
	if in.Values == nil {
		_, err = s.player.Press(message, in.CustomID).Wait(r.Context())
	} else {
		_, err = s.player.Select(message, in.CustomID, in.Values...).Wait(r.Context())
	}
	return done{}, err
}

// dismiss hides a private message. As in Discord, the bot is not told.
func (p *page) dismiss(_ *http.Request, s seat, id fakediscord.ID) (done, error) {
	if message, found := s.message(id); found && message.Ephemeral {
		p.update(func() { p.dismissed[id] = true })
	}
	return done{}, nil
}

func (p *page) isDismissed(m fakediscord.Message) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.dismissed[m.ID]
}

func (p *page) setLanguage(_ *http.Request, s seat, in typed) (done, error) {
	if !slices.Contains(fakediscord.Locales(), in.Text) {
		return done{}, errors.New("that is not one of Discord's languages")
	}
	profile := s.player.Profile()
	profile.Locale = in.Text
	s.player.SetProfile(profile)
	return done{}, nil
}

// nextDay skips 24 hours, which passes a midnight whatever zone the server has set.
func (p *page) nextDay(*http.Request, seat, struct{}) (done, error) {
	p.update(func() { p.clock.Advance(24 * time.Hour) })
	return done{}, nil
}

func (p *page) download(w http.ResponseWriter, r *http.Request, s seat) {
	var id fakediscord.ID
	if err := id.UnmarshalText([]byte(r.PathValue("message"))); err != nil {
		http.NotFound(w, r)
		return
	}
	message, _ := s.message(id)
	file, found := at(message.Files, r.PathValue("index"))
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType(file))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	_, _ = w.Write(file.Data) // the tab may have closed
}

// message finds a message that the seat's player can see.
func (s seat) message(id fakediscord.ID) (fakediscord.Message, bool) {
	m, stands := s.channel.Message(id)
	if !stands || m.Ephemeral && m.User != s.player {
		return fakediscord.Message{}, false
	}
	return m, true
}

// at indexes a list by a number from a URL.
func at[T any](list []T, index string) (item T, found bool) {
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(list) {
		return item, false
	}
	return list[i], true
}
