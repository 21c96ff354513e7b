package demo

import (
	"embed"
	"io/fs"
	"mime"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"sync"

	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/records"
)

//go:embed static
var static embed.FS

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// page is a chat client for a small server on the stand-in. It knows nothing of
// the game: it offers the commands that the bot registered and shows what the bot sent.
type page struct {
	guild
	discord *fakediscord.Server
	clock   *clock.Movable // shared with the bot and the stand-in
	db      records.DB     // the bot's, read only to learn when an event is due
	jumping sync.Mutex     // so that two tabs do not both make the same jump

	mu         sync.Mutex // guards what follows
	dismissed  map[fakediscord.ID]bool
	forms      map[fakediscord.ID]*fakediscord.Form // by the interaction that opened each
	jumps      int
	nextChange chan struct{}
}

func newPage(discord *fakediscord.Server, clock *clock.Movable) *page {
	return &page{
		guild:      newGuild(discord),
		discord:    discord,
		clock:      clock,
		dismissed:  map[fakediscord.ID]bool{},
		forms:      map[fakediscord.ID]*fakediscord.Form{},
		nextChange: make(chan struct{}),
	}
}

// seat is who is looking, and where.
type seat struct {
	player  *fakediscord.User
	channel *fakediscord.Channel
}

func (p *page) handler() http.Handler {
	files, _ := fs.Sub(static, "static") // fails only for a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	seated := func(method, path string, serve func(http.ResponseWriter, *http.Request, seat)) {
		mux.HandleFunc(method+" /seats/{player}/{channel}/"+path, func(w http.ResponseWriter, r *http.Request) {
			player, isPlayer := at(p.players, r.PathValue("player"))
			channel, isChannel := at(append(slices.Clip(p.channels), p.direct[player]), r.PathValue("channel"))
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
	seated("POST", "submit", action(p.submit))
	seated("POST", "dismiss", action(p.dismiss))
	seated("POST", "language", action(p.setLanguage))
	seated("POST", "next-day", action(p.nextDay))
	seated("POST", "next-event", action(p.nextEvent))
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
