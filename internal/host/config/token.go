package config

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
)

const (
	tokenVariable     = "DISCORD_TOKEN"
	tokenFileVariable = "DISCORD_TOKEN_FILE"
	tokenAdvice       = "the token is in Discord's developer portal, under Bot, Reset Token"
)

// ErrNoToken means that no token was given at all.
var ErrNoToken = errors.New("no token: set DISCORD_TOKEN, DISCORD_TOKEN_FILE or discord.token, or run `memorybot setup`; " + tokenAdvice)

var (
	botPrefix    = regexp.MustCompile(`(?i)^bot[\s\p{Zs}]+`)
	tokenLetters = regexp.MustCompile(`^[\w.-]+$`)
	publicKey    = regexp.MustCompile(`^[[:xdigit:]]{64}$`)
	clientSecret = regexp.MustCompile(`^[\w-]{32}$`)
	onlyDigits   = regexp.MustCompile(`^\d+$`)
)

// Token returns the bot's token, without any "Bot " prefix, or says what was
// given in its place.
func (c *Config) Token() (string, error) { return c.token, c.tokenErr }

// findToken lets the token's own two variables override discord.token.
func (c *Config) findToken(env Env) (string, error) {
	token, direct := tidyToken(c.token), tidyToken(env.Get(tokenVariable))
	if direct != "" {
		if env.isFromFile(tokenVariable) && token != "" && token != direct && c.origins[tokenKey] == fileOrigin {
			c.warnOfOverride(env.origin(tokenVariable), tokenKey)
		}
		token, c.origins[tokenKey] = direct, env.origin(tokenVariable)
	}
	if path := env.Get(tokenFileVariable); path != "" {
		c.origins[tokenKey] = env.origin(tokenFileVariable)
		var err error
		if token, err = readToken(path); err != nil {
			return "", fmt.Errorf("%s: %w", tokenFileVariable, err)
		}
		if direct != "" && direct != token {
			return "", fmt.Errorf("%s and %s give different tokens: unset one of them", tokenVariable, tokenFileVariable)
		}
	}
	if token == "" {
		for _, name := range []string{"DISCORD_BOT_TOKEN", "BOT_TOKEN", "TOKEN"} {
			if wholeToken.MatchString(tidyToken(env.Get(name))) {
				c.warn("%s is ignored: did you mean %s?", name, tokenVariable)
			}
		}
		return "", ErrNoToken
	}
	token, err := ParseToken(token)
	if err != nil {
		return "", fmt.Errorf("the token from %s: %w", c.origins[tokenKey], err)
	}
	return token, nil
}

// TokenOrigin names the variable or file that the token came from.
func (c *Config) TokenOrigin() string { return c.origins[tokenKey] }

// ParseToken tidies a pasted token, or says what was pasted in its place.
func ParseToken(text string) (string, error) {
	token := tidyToken(text)
	if mistake := notAToken(token); mistake != "" {
		return "", fmt.Errorf("it %s; %s", mistake, tokenAdvice)
	}
	return token, nil
}

func readToken(path string) (string, error) {
	if wholeToken.MatchString(tidyToken(path)) {
		return "", fmt.Errorf("this is a token, not the name of a file: put it in %s", tokenVariable)
	}
	text, err := readText(path)
	if err != nil {
		return "", cmp.Or(mangled(path), err)
	}
	token := tidyToken(text)
	if token == "" {
		return "", fmt.Errorf("%s is empty: write the token in it; %s", path, tokenAdvice)
	}
	return token, nil
}

func tidyToken(text string) string {
	return unwrap(botPrefix.ReplaceAllString(withoutComment(text), ""))
}

// notAToken recognises the portal's other values, which get copied in place of
// the token. Anything else is left for Discord to judge, since it documents no
// format for tokens.
func notAToken(text string) string {
	switch {
	case text == "":
		return "is empty"
	case publicKey.MatchString(text):
		return "looks like the application's public key"
	case onlyDigits.MatchString(text):
		return "looks like the application's id"
	case clientSecret.MatchString(text):
		return "looks like the OAuth2 client secret"
	case !tokenLetters.MatchString(text):
		return "holds a space, a line break, a $, an = or another character that no token has"
	}
	return ""
}

func maskToken(token string) string {
	if token == "" {
		return ""
	}
	return mask
}
