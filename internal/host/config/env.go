package config

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/go-envparse"
)

const envPrefix = "MEMORY_"

// cutAtHash matches a line whose # the parser takes for a comment, and Compose for part of the value.
var cutAtHash = regexp.MustCompile(`(?m)^\s*(?:export )?((?:MEMORY_|PG)\w+) *= *[^\s'"#]+#`)

// Env is the variables in effect, from the process and from a .env file.
type Env struct {
	// File is the .env file that was read, if any.
	File string

	real, fromFile map[string]string
	warnings       []string
}

// ReadEnv joins environ, in the form of os.Environ, with a .env file, which may
// be missing. A file that cannot be read is only a warning in [Load], since it
// may belong to another program.
func ReadEnv(environ []string, file string) Env {
	env := Env{real: map[string]string{}}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		env.real[name] = value
	}
	if _, err := os.Lstat(file); err != nil {
		return env
	}
	text, err := readText(file)
	if err == nil {
		// This parser expands nothing. Others turn an unknown $NAME into no value, in silence.
		env.fromFile, err = envparse.Parse(strings.NewReader(text))
	}
	if err != nil {
		env.warnings = []string{fmt.Sprintf("%s is ignored, as it cannot be read as lines of NAME=value: %v", file, err)}
		return env
	}
	env.File = file
	for _, line := range cutAtHash.FindAllStringSubmatch(text, -1) {
		env.warnings = append(env.warnings, fmt.Sprintf("%s in %s ends at its #: put the value in single quotes", line[1], file))
	}
	// The three ways to give the token are one setting, so a real one wins over all of the file's.
	tokens := []string{tokenVariable, tokenFileVariable, envPrefix + tokenVariable}
	if slices.ContainsFunc(tokens, func(name string) bool { return unwrap(env.real[name]) != "" }) {
		maps.DeleteFunc(env.fromFile, func(name, _ string) bool { return slices.Contains(tokens, name) })
	}
	return env
}

// Get returns a variable's value. A real variable wins, unless it is empty.
func (e Env) Get(name string) string {
	if e.isFromFile(name) {
		return unwrap(e.fromFile[name])
	}
	return unwrap(e.real[name])
}

// Names lists every variable, in order.
func (e Env) Names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(e.real)), maps.Keys(e.fromFile))
	slices.Sort(names)
	return slices.Compact(names)
}

func (e Env) isFromFile(name string) bool {
	return unwrap(e.real[name]) == "" && unwrap(e.fromFile[name]) != ""
}

// origin names a variable, and the file if that is where it was set.
func (e Env) origin(name string) string {
	if e.isFromFile(name) {
		return name + " in " + e.File
	}
	return name
}

func (c *Config) applyEnv(env Env) error {
	c.Warnings = append(c.Warnings, env.warnings...)
	known := []string{tokenVariable, tokenFileVariable, FileVariable}
	unset := defaults().settings()
	for i, s := range c.settings() {
		name, before := s.variable(), s.show()
		known = append(known, name)
		switch err := c.apply(s, env.Get(name), env.origin(name)); {
		case err != nil && env.isFromFile(name) && s.key != "database" && s.key != forgetKey:
			// The file may be meant for Compose. Only a value whose default could lose data is worth stopping a host for.
			c.warn("%s is ignored: %v", env.origin(name), err)
		case err != nil:
			return fmt.Errorf("%s: %w", env.origin(name), err)
		case env.isFromFile(name) && before != unset[i].show() && before != s.show():
			c.warnOfOverride(env.origin(name), s.key)
		}
	}
	// Other programs use the prefix too (systemd sets MEMORY_PRESSURE_WATCH),
	// so warn only of a name that is nearly one of ours.
	for _, name := range env.Names() {
		if meant := nearest(strings.ToUpper(name), known); meant != "" && meant != name {
			c.warn("%s is ignored: did you mean %s?", name, meant)
		}
	}
	// Hosting platforms set such a variable, and wipe the disk at each deployment.
	for _, name := range []string{"DATABASE_URL", "MEMORY_DATABASE_URL", "POSTGRES_URL"} {
		if env.Get(name) != "" && !c.Database.IsPostgres() {
			c.warn("%s is ignored, and the data is kept in the file %s: to use that database, put its URL in MEMORY_DATABASE", name, c.Database)
		}
	}
	return nil
}

// warnOfOverride is for a .env file, which is easily left behind and forgotten.
func (c *Config) warnOfOverride(origin, key string) {
	c.warn("%s overrides %s in %s: remove one of them", origin, key, c.File)
}
