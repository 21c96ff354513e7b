package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const envPrefix = "MEMORY_"

func parseEnviron(environ []string) map[string]string {
	env := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = value
	}
	return env
}

func (c *Config) applyEnv(env map[string]string) error {
	var known []string
	for _, s := range c.settings() {
		name := s.variable()
		known = append(known, name)
		if err := c.apply(s, env[name], name); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	// Other programs use the prefix too (systemd sets MEMORY_PRESSURE_WATCH),
	// so only a near miss is worth a word.
	for _, name := range slices.Sorted(maps.Keys(env)) {
		if meant := nearest(name, known); meant != "" && meant != name {
			c.Warnings = append(c.Warnings, fmt.Sprintf("%s is ignored: did you mean %s?", name, meant))
		}
	}
	return nil
}
