package bot

import (
	"strings"
	"testing"
	"time"
)

func TestNewRefusesBadOptions(t *testing.T) {
	for cause, options := range map[string]Options{
		"token":     {},
		"negative":  {Token: "unused", RevealDelay: -time.Second},
		"transport": {Token: "unused", Transport: 9},
	} {
		if _, err := New(nil, options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error that names the %s", err, cause)
		}
	}
}
