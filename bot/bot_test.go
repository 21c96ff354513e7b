package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"memorybot/storage"
)

func TestNewRefusesBadOptions(t *testing.T) {
	for cause, options := range map[string]Options{
		"token":     {},
		"negative":  {Token: "unused", RevealDelay: -time.Second},
		"transport": {Token: "unused", Transport: 9},
	} {
		if _, err := New(new(storage.Store), options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error that names the %s", err, cause)
		}
	}
}

func TestTwoCommandsCannotHaveOneName(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "memory daily") {
			t.Errorf("got %s, want a panic that names the command", cause)
		}
	}()
	onCommand("memory daily", (*printer).DescribeDaily, playDaily)
}
