package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheGeneratedFileIsCurrent(t *testing.T) {
	want, err := generate("..")
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../texts.go")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Error("texts.go is behind en-US.yaml: run `go generate ./internal/i18n`")
	}
}
