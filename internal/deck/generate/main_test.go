package main

import (
	"os"
	"testing"
)

func TestTheTableIsCurrent(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../countries.tsv")
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != want {
		t.Error("countries.tsv is behind the languages or x/text: run `go generate ./internal/deck`")
	}
}
