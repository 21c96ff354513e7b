package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"memorybot/internal/fakediscord"
)

type scripted struct {
	status int
	body   string
}

func (s scripted) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(s.status)
	_, _ = io.WriteString(w, s.body)
}

func TestRefusalsAreClassified(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		answer              scripted
		is                  error
		kind                ErrorKind
		noEffect, temporary bool
	}{
		{scripted{404, `{"code":10008}`}, ErrUnknownMessage, ErrorNotFound, true, false},
		{scripted{404, `{"code":10003}`}, ErrForbidden, ErrorNotFound, true, false},
		{scripted{404, `{"code":10062}`}, ErrUnknownInteraction, ErrorLate, true, false},
		{scripted{403, `{"code":50013}`}, ErrForbidden, ErrorForbidden, true, false},
		{scripted{403, `{"code":160005}`}, ErrThreadClosed, ErrorForbidden, true, false},
		{scripted{401, `{"code":0}`}, ErrTokenRejected, ErrorUnauthorized, true, false},
		{scripted{400, `{"code":50035}`}, nil, ErrorRejected, true, false},
		{scripted{429, `{}`}, nil, ErrorRateLimited, true, true},
		{scripted{503, `<html>`}, nil, ErrorServer, false, true},
	} {
		client, seen := clientOf(t, c.answer.ServeHTTP)
		err := client.DeleteMessage(t.Context(), 1, 2)
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Status != c.answer.status || c.is != nil && !errors.Is(err, c.is) ||
			NoEffect(err) != c.noEffect || Temporary(err) != c.temporary || !slices.Equal(seen.errors, []ErrorKind{c.kind}) {
			t.Errorf("%v: %v (no effect %t, temporary %t, counted %v)", c.answer, err, NoEffect(err), Temporary(err), seen.errors)
		}
	}
}

func TestOnlyDiscordsOwnLastingRefusalIsFinal(t *testing.T) {
	t.Parallel()
	for answer, want := range map[scripted]bool{
		{404, `{"code":10003}`}: true, {403, `{"code":50013}`}: true, {400, `{"code":200000}`}: true,
		{403, `<html>`}: false, {401, `{"code":0}`}: false, {429, `{"code":20016}`}: false, {503, `{"code":130000}`}: false,
	} {
		client, _ := clientOf(t, answer.ServeHTTP)
		if err := client.DeleteMessage(t.Context(), 1, 2); Final(err) != want {
			t.Errorf("%v: %v is final: %t", answer, err, !want)
		}
	}
}

func TestALimitIsSharedUnlessItIsGlobalOrATokensOwn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		scope, body string
		want        bool
	}{{"shared", `{}`, true}, {"", `{}`, true}, {"user", `{}`, false}, {"global", `{"global":true}`, false}, {"", `<html>`, false}} {
		client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("X-RateLimit-Scope", c.scope)
			scripted{429, c.body}.ServeHTTP(w, r)
		})
		if _, err := client.EditOriginal(t.Context(), testCallToken, Message{Content: "a"}); SharedLimit(err) != c.want {
			t.Errorf("%v: %v", c, err)
		}
	}
}

func TestAPostMayPingOnlyTheRoleThatItIsGiven(t *testing.T) {
	t.Parallel()
	for role, want := range map[RoleID]string{0: `{"parse":[]}`, 7: `{"parse":[],"roles":["7"]}`} {
		client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); !strings.Contains(string(body), `"allowed_mentions":`+want) {
				t.Errorf("got %s, want %s", body, want)
			}
			scripted{200, `{"id":"2"}`}.ServeHTTP(w, r)
		})
		_, err := client.Post(t.Context(), 1, Message{Content: "<@&7> <@&8> @everyone", PingRole: role}, "nonce")
		must(t, err)
	}
}

func TestACallThatHasAwaitedItsTurnDoesNotQueueAgain(t *testing.T) {
	t.Parallel()
	client, _ := clientOf(t, scripted{204, ""}.ServeHTTP)
	client.background = rate.NewLimiter(rate.Every(time.Hour), 1)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	turn, err := client.AwaitTurn(ctx)
	must(t, errors.Join(err, client.DeleteMessage(turn, 1, 2)))
	if _, err := client.AwaitTurn(ctx); err == nil {
		t.Error("the only turn was given twice")
	}
}

func TestEvery429SaysHowLongToWait(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		header, body string
		want         time.Duration
	}{
		{"1", `{"retry_after":0.25}`, 250 * time.Millisecond},
		{"7", `<html>error code: 1015</html>`, 7 * time.Second},
		{"", ``, time.Second},
		{"NaN", `{"retry_after":-1}`, time.Second},
		{"", `{"retry_after":1e300}`, time.Hour},
	} {
		client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Retry-After", c.header)
			scripted{429, c.body}.ServeHTTP(w, r)
		})
		if got := RetryAfter(client.DeleteOriginal(t.Context(), testCallToken)); got != c.want {
			t.Errorf("header %q and body %q: %v, want %v", c.header, c.body, got, c.want)
		}
	}
}

func TestAGlobal429HoldsBackOnlyTheBotsOwnCalls(t *testing.T) {
	t.Parallel()
	var calls atomic.Int64
	client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) == 1 {
			scripted{429, `{"retry_after":600,"global":true}`}.ServeHTTP(w, r)
		}
	})
	for range 3 {
		if err := client.DeleteMessage(t.Context(), 1, 2); RetryAfter(err) < time.Minute || !NoEffect(err) {
			t.Errorf("got %v, to retry after %v", err, RetryAfter(err))
		}
	}
	must(t, client.DeleteOriginal(t.Context(), testCallToken))
	if calls.Load() != 2 {
		t.Errorf("%d requests were sent, want 2", calls.Load())
	}
}

func TestTheBotsOwnCallsStayWithin50ASecond(t *testing.T) {
	t.Parallel()
	client, _ := clientOf(t, scripted{status: 204}.ServeHTTP)
	began := time.Now()
	for range 51 {
		must(t, client.DeleteMessage(t.Context(), 1, 2))
	}
	if took := time.Since(began); took < time.Second {
		t.Errorf("51 calls in %v", took)
	}
}

func TestEditsDoNotWaitForEachOther(t *testing.T) {
	t.Parallel()
	const edits = 100
	var arrived atomic.Int64
	all := make(chan struct{})
	client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if arrived.Add(1) == edits {
			close(all)
		}
		select {
		case <-all:
			_, _ = io.WriteString(w, `{"id":"7"}`)
		case <-r.Context().Done():
		}
	})
	var calls sync.WaitGroup
	for n := range edits {
		calls.Go(func() {
			if _, err := client.EditOriginal(t.Context(), Token(fmt.Sprint("token", n)), testBoard()); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
}

func TestNoErrorHoldsAToken(t *testing.T) {
	t.Parallel()
	for name, handler := range map[string]http.HandlerFunc{
		"echoed in JSON": func(w http.ResponseWriter, r *http.Request) {
			scripted{400, fmt.Sprintf(`{"message":%q,"errors":{"auth":%q}}`, r.URL, r.Header.Get("Authorization"))}.ServeHTTP(w, r)
		},
		"echoed in place of HTTP": func(w http.ResponseWriter, r *http.Request) {
			if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
				fmt.Fprintf(conn, "%s%s\r\n\r\n", r.URL, strings.TrimPrefix(r.Header.Get("Authorization"), "Bot "))
				conn.Close()
			}
		},
		"redirected": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.URL.Path, http.StatusFound) },
		"dropped":    func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		client, _ := clientOf(t, handler)
		for _, err := range []error{client.DeleteOriginal(t.Context(), testCallToken), client.DeleteMessage(t.Context(), 1, 2)} {
			if text := fmt.Sprintf("%v %+v %v", err, err, errors.Unwrap(err)); err == nil || strings.Contains(text, "secret") {
				t.Errorf("%s: %s", name, text)
			}
		}
	}
}

func TestATokenHidesItself(t *testing.T) {
	in := &Interaction{ID: 42, Token: testCallToken}
	var out strings.Builder
	fmt.Fprintf(&out, "%s %q %x %v %+v %#v", in.Token, in.Token, in.Token, in, in, in)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "token", in.Token, "pointer", in, "value", *in)
	if strings.Contains(out.String(), "secret") || !strings.Contains(out.String(), "42") {
		t.Error(out.String())
	}
}

func TestACallThatNeverLeftHadNoEffect(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.NotFoundHandler())
	client, _ := newTestClient(t, server.URL, testBotToken)
	// The application's id is unknown, and its 404 says nothing about the message.
	if err := client.DeleteOriginal(t.Context(), testCallToken); !NoEffect(err) || !Temporary(err) {
		t.Errorf("without the application's id: %v", err)
	}
	server.Close()
	client.Close()
	if err := client.DeleteMessage(t.Context(), 1, 2); !NoEffect(err) || !Temporary(err) {
		t.Errorf("with the connection refused: %v", err)
	}
}

func TestACallThatWasCutShortHasAnUnknownOutcome(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	client, _ := clientOf(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if err := client.DeleteOriginal(ctx, testCallToken); NoEffect(err) || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v (no effect: %t)", err, NoEffect(err))
	}
}

func TestTheApplicationIsFetchedOnceForABacklog(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	before := f.discord.Stats().Calls[fakediscord.GetApplication]
	restarted, _ := newTestClient(t, f.discord.URL, Token(f.discord.Token))
	var calls sync.WaitGroup
	for range 20 {
		calls.Go(func() { _ = restarted.DeleteOriginal(t.Context(), testCallToken) })
	}
	calls.Wait()
	if calls := f.discord.Stats().Calls; calls[fakediscord.GetApplication] != before+1 || calls[fakediscord.DeleteByToken] != 20 {
		t.Errorf("calls: %v", calls)
	}
}

func TestServerTimeIsDiscords(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.discord.SetClockSkew(time.Hour)
	now, err := f.client.ServerTime(t.Context())
	if ahead := time.Until(now).Round(10 * time.Minute); err != nil || ahead != time.Hour {
		t.Errorf("%v ahead, error %v", ahead, err)
	}
}

func TestABadAPIURLIsRefused(t *testing.T) {
	for _, url := range []string{"localhost:80", "ftp://localhost", "http://", "http://a b"} {
		if _, err := NewClient(ClientOptions{APIURL: url}); err == nil {
			t.Errorf("%q was accepted", url)
		}
	}
}
