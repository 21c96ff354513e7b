package discord

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

func TestADownloadStaysWithinItsLimitAndItsHosts(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another host was asked") }))
	defer elsewhere.Close()
	client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/fits":
			_, _ = io.WriteString(w, "1234")
		case "/long":
			_, _ = io.WriteString(w, "12345")
		case "/endless":
			for r.Context().Err() == nil {
				_, _ = w.Write(make([]byte, 4096))
			}
		case "/moved":
			http.Redirect(w, r, elsewhere.URL, http.StatusFound)
		default:
			t.Errorf("%s was asked for", r.URL)
		}
	})
	home := "http://" + client.base.Host
	if data, err := client.Download(t.Context(), Attachment{URL: home + "/fits", Size: 4}, 4); string(data) != "1234" {
		t.Errorf("got %q, %v", data, err)
	}
	for file, want := range map[Attachment]error{
		{URL: home + "/declared", Size: 5}: ErrTooLarge,
		{URL: home + "/long"}:              ErrTooLarge,
		{URL: home + "/endless"}:           ErrTooLarge,
		{URL: elsewhere.URL}:               errForeignHost,
		{URL: "not a URL"}:                 errForeignHost,
	} {
		if _, err := client.Download(t.Context(), file, 4); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", file.URL, err, want)
		}
	}
	_, err := client.Download(t.Context(), Attachment{URL: home + "/moved?hm=signature"}, 4)
	if err == nil || !strings.Contains(err.Error(), "302") || strings.Contains(err.Error(), "signature") {
		t.Errorf("a redirect gave %v", err)
	}
}

func TestOnlyDiscordsOwnCDNHostsFiles(t *testing.T) {
	client, _ := clientOf(t, nil)
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/a": true, "http://cdn.discordapp.com/a": false, "https://cdn.discordapp.com:8443/a": false,
		"https://cdn.discordapp.com.invalid/a": false, "https://cdn.discordapp.com@host.invalid/a": false,
	} {
		parsed, err := url.Parse(address)
		must(t, err)
		if got := client.hostsFiles(parsed); got != want {
			t.Errorf("%s: %t", address, got)
		}
	}
}
