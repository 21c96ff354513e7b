package demo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// maxRequest fits the 10 MiB file that Discord lets a member attach, in base64.
const maxRequest = 14 << 20

// action serves a JSON request. An error is a sentence for the page to show.
func action[In, Out any](do func(*http.Request, seat, In) (Out, error)) func(http.ResponseWriter, *http.Request, seat) {
	return func(w http.ResponseWriter, r *http.Request, s seat) {
		var in In
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&in); err != nil {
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

// outcome is what only the tab that acted is told. All else arrives as events.
type outcome struct {
	Form   *fakediscord.Form `json:"form,omitempty"`
	FormID fakediscord.ID    `json:"formId,omitempty"`
}

// await waits for the bot's answer, and keeps any form in it until that is submitted.
func (p *page) await(ctx context.Context, sent *fakediscord.Interaction) (outcome, error) {
	answer, err := sent.Wait(ctx)
	if err != nil || answer.Form == nil {
		return outcome{}, err
	}
	p.update(func() { p.forms[sent.ID] = answer.Form })
	return outcome{answer.Form, sent.ID}, nil
}

type commandRequest struct {
	Text string  `json:"text"`
	File *upload `json:"file"`
}

type upload struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// send runs a command. An attached file fills the command's attachment option.
func (p *page) send(r *http.Request, s seat, in commandRequest) (outcome, error) {
	if !strings.HasPrefix(strings.TrimSpace(in.Text), "/") {
		return outcome{}, errors.New("only slash commands work here; type / to see them")
	}
	line, err := s.player.Parse(s.channel, in.Text)
	if err != nil {
		return outcome{}, err
	}
	if in.File != nil {
		i := slices.IndexFunc(line.Usage.Options, takesFile)
		if i < 0 {
			return outcome{}, fmt.Errorf("/%s takes no file, so remove %s first", line.Usage.Path, in.File.Name)
		}
		p.discord.Upload(in.File.Name, in.File.Data)
		line.Args[line.Usage.Options[i].Name] = in.File.Name
	}
	return p.await(r.Context(), s.player.Command(s.channel, line.Usage.Path, line.Args))
}

func takesFile(o fakediscord.Option) bool { return o.Type == fakediscord.AttachmentOption }

type useRequest struct {
	Message  fakediscord.ID `json:"message"`
	Version  int            `json:"version"` // the one on the screen
	CustomID string         `json:"customId"`
	Values   []string       `json:"values"` // null for a button
}

// use presses a button or chooses in a menu. The screen may lag behind an edit
// or a deletion, as it can in Discord.
func (p *page) use(r *http.Request, s seat, in useRequest) (outcome, error) {
	history := s.channel.History()
	i := slices.IndexFunc(history, func(m fakediscord.Message) bool { return m.ID == in.Message })
	if i < 0 {
		return outcome{}, errors.New("there is no such message")
	}
	message := history[i]
	if in.Version >= 0 && in.Version < len(message.Earlier) {
		message.Rows = message.Earlier[in.Version].Rows
	}
	if in.Values == nil {
		return p.await(r.Context(), s.player.Press(message, in.CustomID))
	}
	return p.await(r.Context(), s.player.Select(message, in.CustomID, in.Values...))
}

type submitRequest struct {
	FormID fakediscord.ID `json:"formId"`
	Values []string       `json:"values"`
}

func (p *page) submit(r *http.Request, s seat, in submitRequest) (outcome, error) {
	p.mu.Lock()
	form := p.forms[in.FormID]
	p.mu.Unlock()
	out, err := p.await(r.Context(), s.player.Submit(form, in.Values...))
	if err == nil {
		p.update(func() { delete(p.forms, in.FormID) })
	}
	return out, err
}

// dismiss hides a private message. As in Discord, the bot is not told.
func (p *page) dismiss(_ *http.Request, s seat, id fakediscord.ID) (outcome, error) {
	if message, found := s.message(id); found && message.Ephemeral {
		p.update(func() { p.dismissed[id] = true })
	}
	return outcome{}, nil
}

func (p *page) setLanguage(_ *http.Request, s seat, locale string) (outcome, error) {
	if !slices.Contains(fakediscord.Locales(), locale) {
		return outcome{}, errors.New("that is not one of Discord's languages")
	}
	profile := s.player.Profile()
	profile.Locale = locale
	s.player.SetProfile(profile)
	return outcome{}, nil
}
