package fakediscord

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Route names a kind of REST call.
type Route string

// The routes that the stand-in serves.
const (
	GetGateway      Route = "get gateway"
	GetApplication  Route = "get application"
	GetUser         Route = "get user"
	ListGuilds      Route = "list guilds"
	GetChannel      Route = "get channel"
	EditChannel     Route = "edit channel"
	ListCommands    Route = "list commands"
	PutCommands     Route = "put commands"
	DeleteCommand   Route = "delete command"
	Callback        Route = "callback"
	FollowUp        Route = "follow-up"
	GetByToken      Route = "get by token"
	EditByToken     Route = "edit by token"
	DeleteByToken   Route = "delete by token"
	GetInChannel    Route = "get in channel"
	EditInChannel   Route = "edit in channel"
	DeleteInChannel Route = "delete in channel"
	PostInChannel   Route = "post in channel"
	ListRoles       Route = "list roles"
	GetMember       Route = "get member"
	AddRole         Route = "add role"
	RemoveRole      Route = "remove role"
	Download        Route = "download"
	unknownRoute    Route = "unknown route"
)

type request struct {
	*http.Request
	body []byte
}

func (r *request) decode(v any) ([]File, *apiError) {
	return decodeBody(r.Header.Get("Content-Type"), r.body, v)
}

type response struct {
	status int
	body   any
}

func ok(body any) (response, *apiError) { return response{http.StatusOK, body}, nil }

func noContent() response { return response{status: http.StatusNoContent} }

type endpoint func(*request) (response, *apiError)

type access int

const (
	public access = iota // or authorized by the interaction token in its path
	botOnly
)

func (s *Server) handler(host string) http.Handler {
	mux := http.NewServeMux()
	handle := func(pattern string, route Route, who access, serve endpoint) {
		method, path, _ := strings.Cut(pattern, " ")
		mux.HandleFunc(method+" /api/{version}"+path, func(w http.ResponseWriter, r *http.Request) {
			s.serve(w, r, route, who, serve)
		})
	}
	handle("GET /gateway", GetGateway, public, s.getGateway)
	handle("GET /gateway/bot", GetGateway, botOnly, s.getGatewayBot)
	handle("GET /applications/@me", GetApplication, botOnly, s.getApplication)
	handle("GET /oauth2/applications/@me", GetApplication, botOnly, s.getApplication)
	handle("GET /users/@me", GetUser, botOnly, func(*request) (response, *apiError) { return ok(s.botUser()) })
	handle("GET /users/@me/guilds", ListGuilds, botOnly, s.listGuilds)
	for _, scope := range []string{"/applications/{app}", "/applications/{app}/guilds/{guild}"} {
		handle("GET "+scope+"/commands", ListCommands, botOnly, s.listCommands)
		handle("PUT "+scope+"/commands", PutCommands, botOnly, s.overwriteCommands)
		handle("DELETE "+scope+"/commands/{command}", DeleteCommand, botOnly, s.deleteCommand)
	}
	handle("POST /interactions/{interaction}/{token}/callback", Callback, public, s.postCallback)
	handle("POST /webhooks/{app}/{token}", FollowUp, public, s.followUp)
	handle("GET /webhooks/{app}/{token}/messages/{message}", GetByToken, public, s.getMessage)
	handle("PATCH /webhooks/{app}/{token}/messages/{message}", EditByToken, public, s.editMessage)
	handle("DELETE /webhooks/{app}/{token}/messages/{message}", DeleteByToken, public, s.deleteMessage)
	handle("GET /channels/{channel}", GetChannel, botOnly, s.getChannel)
	handle("PATCH /channels/{channel}", EditChannel, botOnly, s.editThread)
	handle("GET /channels/{channel}/messages/{message}", GetInChannel, botOnly, s.getMessage)
	handle("PATCH /channels/{channel}/messages/{message}", EditInChannel, botOnly, s.editMessage)
	handle("DELETE /channels/{channel}/messages/{message}", DeleteInChannel, botOnly, s.deleteMessage)
	handle("POST /channels/{channel}/messages", PostInChannel, botOnly, s.createMessage)
	handle("GET /guilds/{guild}/roles", ListRoles, botOnly, s.listRoles)
	handle("GET /guilds/{guild}/members/{member}", GetMember, botOnly, s.getMember)
	handle("PUT /guilds/{guild}/members/{member}/roles/{role}", AddRole, botOnly, s.setMemberRole)
	handle("DELETE /guilds/{guild}/members/{member}/roles/{role}", RemoveRole, botOnly, s.setMemberRole)
	mux.HandleFunc("GET /attachments/{file}/{name}", func(w http.ResponseWriter, r *http.Request) {
		s.serve(w, r, Download, public, s.download)
	})
	mux.HandleFunc("GET /gateway", s.serveGateway)
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		s.serve(w, r, unknownRoute, public, func(*request) (response, *apiError) {
			return response{}, &apiError{0, "404: Not Found", http.StatusNotFound, true, nil}
		})
	})

	_, port, _ := strings.Cut(host, ":")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A web page could otherwise reach the port through the user's browser.
		origin := r.Header.Get("Origin")
		if r.Host != host && r.Host != "localhost:"+port || origin != "" && origin != s.URL {
			http.Error(w, "The stand-in serves only programs on this machine.", http.StatusForbidden)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

// serve takes one call through latency, faults, authorization and its endpoint.
func (s *Server) serve(w http.ResponseWriter, r *http.Request, route Route, who access, serve endpoint) {
	body := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), maxUpload)+bytes.MinRead))
	if _, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, 2*maxUpload)); err != nil {
		http.Error(w, "The request is cut short or too large.", http.StatusRequestEntityTooLarge)
		return
	}
	req := &request{r, body.Bytes()}

	s.mu.Lock()
	s.stats.Calls[route]++
	faults := s.faults
	s.unlock()
	if faults.unreachable {
		panic(http.ErrAbortHandler)
	}
	if who == botOnly && s.overRate() {
		response{http.StatusTooManyRequests, json.RawMessage(`{"message":"You are being rate limited.","retry_after":1,"global":true}`)}.write(w)
		return
	}
	s.sleep(faults.roundTrip / 2)
	var fault Fault
	if faults.intercept != nil {
		fault = faults.intercept(s.describe(req, route))
	}
	s.sleep(fault.Delay)

	var res response
	if !fault.fails() || fault.After {
		var err *apiError
		if err = s.authorize(req, who, faults.revoked); err == nil {
			res, err = serve(req)
		}
		if err != nil {
			res = s.reject(route, err)
		}
	}
	s.sleep(fault.DelayAfter + faults.roundTrip/2)
	w.Header().Set("Date", s.opts.Now().Add(faults.skew).UTC().Format(http.TimeFormat))
	if fault.fails() {
		fault.write(w)
		return
	}
	res.write(w)
}

// overRate counts a call against the global rate limit, unless it exceeds it.
func (s *Server) overRate() bool {
	if s.opts.GlobalRate == 0 {
		return false
	}
	s.mu.Lock()
	defer s.unlock()
	s.botCalls = slices.DeleteFunc(s.botCalls, func(at time.Time) bool { return time.Since(at) >= time.Second })
	if len(s.botCalls) >= s.opts.GlobalRate {
		s.stats.OverRate++
		return true
	}
	s.botCalls = append(s.botCalls, time.Now())
	return false
}

// sharedLimit is the body of a 429 for a limit that all callers share.
type sharedLimit struct {
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`
}

// overEdits counts a call against the channel's limit, or returns its refusal.
func (c *Channel) overEdits() (refusal response, over bool) {
	s := c.server
	if s.opts.ChannelEdits == 0 {
		return response{}, false
	}
	now := s.opts.Now()
	c.edits = slices.DeleteFunc(c.edits, func(at time.Time) bool { return now.Sub(at) >= s.opts.EditWindow })
	if len(c.edits) < s.opts.ChannelEdits {
		c.edits = append(c.edits, now)
		return response{}, false
	}
	s.stats.OverChannelEdits++
	wait := (s.opts.EditWindow - now.Sub(c.edits[0]) + time.Millisecond - 1).Truncate(time.Millisecond)
	return response{http.StatusTooManyRequests, sharedLimit{Message: "The resource is being rate limited.", RetryAfter: wait.Seconds()}}, true
}

func (s *Server) authorize(r *request, who access, revoked bool) *apiError {
	if who == botOnly && (revoked || r.Header.Get("Authorization") != "Bot "+s.Token) {
		return unauthorized()
	}
	if app := r.PathValue("app"); app != "" && parseID(app) != s.AppID {
		return &apiError{10002, "Unknown Application", http.StatusNotFound, true, nil}
	}
	return nil
}

func (s *Server) reject(route Route, err *apiError) response {
	if err.violation {
		s.violate("%s: %s", route, err.Message)
	}
	return response{err.status, err}
}

func (r response) write(w http.ResponseWriter) {
	if r.body == nil {
		w.WriteHeader(r.status)
		return
	}
	if file, isFile := r.body.(File); isFile {
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(file.Data) // the bot may be gone
		return
	}
	if limit, isLimit := r.body.(sharedLimit); isLimit {
		w.Header().Set("X-RateLimit-Scope", "shared")
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(limit.RetryAfter))))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(r.status)
	_, _ = w.Write(encode(r.body)) // the bot may be gone
}

func (s *Server) getApplication(*request) (response, *apiError) {
	s.mu.Lock()
	defer s.mu.Unlock()
	app := struct {
		ID        ID        `json:"id"`
		Name      string    `json:"name"`
		Bot       *wireUser `json:"bot"`
		VerifyKey string    `json:"verify_key"`
		Endpoint  string    `json:"interactions_endpoint_url,omitempty"`
	}{ID: s.AppID, Name: "Memory", Bot: s.botUser(), VerifyKey: hex.EncodeToString(s.key[ed25519.SeedSize:])}
	if len(s.endpoints) > 0 {
		app.Endpoint = s.endpoints[0]
	}
	return ok(app)
}

type wireGuild struct {
	ID          ID   `json:"id"`
	Unavailable bool `json:"unavailable,omitempty"`
}

func (s *Server) listGuilds(r *request) (response, *apiError) {
	const pageSize = 200
	after := parseID(r.URL.Query().Get("after"))
	s.mu.Lock()
	defer s.mu.Unlock()
	page := []wireGuild{}
	for _, g := range s.guilds {
		if g.ID > after && g.hasBot() && len(page) < pageSize {
			page = append(page, wireGuild{ID: g.ID})
		}
	}
	return ok(page)
}
