// Command generate writes names.txt from the time zone database that Go ships,
// which is the one that package time/tzdata embeds.
package main

import (
	"archive/zip"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	if err := write(filepath.Join(os.Getenv("GOROOT"), "lib", "time", "zoneinfo.zip")); err != nil {
		log.Fatal(err)
	}
}

func write(database string) error {
	archive, err := zip.OpenReader(database)
	if err != nil {
		return err
	}
	defer archive.Close()
	var names []string
	for _, f := range archive.File {
		if f.Name != "Factory" { // a placeholder, not a place
			names = append(names, f.Name+"\n")
		}
	}
	slices.Sort(names)
	return os.WriteFile("names.txt", []byte(strings.Join(names, "")), 0o644)
}
