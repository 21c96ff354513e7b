package discord

import (
	"net/http"
	"strings"
	"testing"
)

func TestRefusalsStayUnderTheBanLimit(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status   int
		scope    string
		heldBack bool
	}{{401, "", true}, {403, "", true}, {429, "user", true}, {429, "shared", false}, {404, "", false}} {
		client, seen := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/callback") {
				w.WriteHeader(http.StatusNoContent)
				return
			}
			w.Header().Set("X-RateLimit-Scope", c.scope)
			w.WriteHeader(c.status)
		})
		var err error
		for n := 0; n < 1600 && !seen.logged("held back"); n++ {
			err = client.DeleteOriginal(t.Context(), testCallToken)
		}
		if heldBack := strings.Contains(err.Error(), "might ban"); heldBack != c.heldBack {
			t.Errorf("%+v: the last call gave %v", c, err)
		} else if heldBack && (!Temporary(err) || !NoEffect(err) || RetryAfter(err) == 0) {
			t.Errorf("%+v: a call that is held back must be one to retry", c)
		}
		_, err = client.respond(t.Context(), &Interaction{ID: 1, Token: testCallToken}, Response{Kind: DeferUpdate})
		must(t, err)
	}
}
