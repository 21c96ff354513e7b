package fakediscord

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// SetEndpoints sends interactions from now on as signed requests to these URLs
// in turn, and not through the gateway. With none, the gateway has them again.
func (s *Server) SetEndpoints(urls ...string) {
	s.mu.Lock()
	defer s.unlock()
	s.endpoints, s.deliveries = slices.Clone(urls), 0
}

// Sign returns the headers with which Discord would send body at a given time.
func (s *Server) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...)))},
	}
}

// VerifyEndpoint tries a URL as the developer portal does before it saves one:
// a signed ping must get a pong, and a wrongly signed one 401.
func (s *Server) VerifyEndpoint(ctx context.Context, url string) error {
	ping := fmt.Appendf(nil, `{"id":"%s","application_id":"%s","type":1,"token":"ping","version":1}`, s.ids.next(), s.AppID)
	got, err := s.post(ctx, url, ping, s.Sign(ping, time.Now()))
	if err != nil {
		return err
	}
	var cb callback
	if got.status != http.StatusOK || json.Unmarshal(got.body, &cb) != nil || cb.Type != pong {
		return fmt.Errorf("a ping got status %d and %.80q, not a pong", got.status, got.body)
	}
	if got, err = s.post(ctx, url, ping, s.Sign(nil, time.Now())); err != nil {
		return err
	}
	if got.status != http.StatusUnauthorized {
		return fmt.Errorf("a wrong signature got status %d, not 401", got.status)
	}
	return nil
}

func (s *Server) deliver(i *Interaction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.endpoints) == 0 {
		for _, session := range s.sessions {
			if session.serves(i.channel.guildID()) {
				s.dispatch(session, "INTERACTION_CREATE", i.payload)
			}
		}
	} else if !s.faults.unreachable {
		go s.deliverTo(s.endpoints[s.deliveries%len(s.endpoints)], i, s.faults)
		s.deliveries++
	}
}

// deliverTo posts an interaction. Unless the response is an inline answer, a
// callback or the deadline settles it.
func (s *Server) deliverTo(url string, i *Interaction, faults faults) {
	ctx, cancel := context.WithTimeout(s.ctx, s.opts.Deadline)
	defer cancel()
	s.sleep(faults.roundTrip / 2)
	got, err := s.post(ctx, url, i.payload, s.Sign(i.payload, time.Now()))
	if err != nil || got.status != http.StatusOK {
		return
	}
	s.sleep(faults.roundTrip / 2)
	if faults.intercept != nil {
		fault := faults.intercept(Call{Route: Callback, Interaction: i.ID, Channel: i.channel, Body: got.body, Context: ctx})
		if fault.fails() && !fault.After {
			return
		}
		s.sleep(fault.Delay)
	}
	if _, err := s.answer(i.ID, i.Token, got.contentType, got.body); err != nil && err.violation {
		s.violate("inline answer: %s", err.Message)
	}
}

type endpointResponse struct {
	status      int
	contentType string
	body        []byte
}

func (s *Server) post(ctx context.Context, url string, body []byte, header http.Header) (endpointResponse, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return endpointResponse{}, err
	}
	req.Header = header
	res, err := s.client.Do(req)
	if err != nil {
		return endpointResponse{}, err
	}
	defer res.Body.Close()
	body, err = io.ReadAll(io.LimitReader(res.Body, 2*maxUpload))
	return endpointResponse{res.StatusCode, res.Header.Get("Content-Type"), body}, err
}
