package fakediscord

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
)

// Upload stores a member's file, and returns the value with which an attachment
// option names it. The file's name works too, for the latest of that name.
func (s *Server) Upload(name string, data []byte) string {
	file := File{ID: s.ids.next(), Name: name, Data: data}
	s.mu.Lock()
	defer s.unlock()
	s.uploads = append(s.uploads, file)
	return file.ID.String()
}

func (s *Server) findUpload(text string) (File, bool) {
	for _, f := range slices.Backward(s.uploads) {
		if text == f.ID.String() || text == f.Name {
			return f, true
		}
	}
	return File{}, false
}

func (s *Server) resolveAttachment(text string, resolved *wireResolved) (ID, error) {
	f, found := s.findUpload(text)
	if !found {
		return 0, fmt.Errorf("takes an attached file, and there is no %q", text)
	}
	attachment := f.wire()
	attachment.URL = s.URL + "/attachments/" + f.ID.String() + "/" + url.PathEscape(f.Name) + "?hm=signature"
	put(&resolved.Attachments, f.ID, attachment)
	return f.ID, nil
}

// download plays Discord's CDN.
func (s *Server) download(r *request) (response, *apiError) {
	if r.Header.Get("Authorization") != "" {
		return response{}, &apiError{0, "a token was sent to the CDN", http.StatusBadRequest, true, nil}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	f, found := s.findUpload(r.PathValue("file"))
	if !found || !r.URL.Query().Has("hm") {
		return response{}, notFound(0, "This content is no longer available.")
	}
	return ok(f)
}
