package storage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"memorybot/internal/records/kv"
)

// leftAlone names what a deletion did not touch, because a newer release wrote
// it. As an error it is an ErrNewer.
type leftAlone []string

func (l leftAlone) Error() string {
	return fmt.Sprintf("the rest is deleted, but this was %v and is left alone: %s; upgrade memorybot, then try again",
		ErrNewer, strings.Join(l, ", "))
}

func (leftAlone) Unwrap() error { return ErrNewer }

// note remembers an ErrNewer from deleting what, and returns any other error.
func (l *leftAlone) note(err error, what string) error {
	if !errors.Is(err, ErrNewer) {
		return err
	}
	names, ok := errors.AsType[leftAlone](err)
	if !ok {
		names = leftAlone{what}
	}
	for _, name := range names {
		if !slices.Contains(*l, name) {
			*l = append(*l, name)
		}
	}
	return nil
}

// err is nil if nothing was left alone.
func (l leftAlone) err() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

func roomName(id RoomID) string {
	if id.Channel == 0 {
		return fmt.Sprintf("the private game of user %d", id.Owner)
	}
	return fmt.Sprintf("the game in channel %d", id.Channel)
}

func scoresName(guild GuildID) string {
	if guild == 0 {
		return "some scores from direct messages"
	}
	return fmt.Sprintf("some scores in server %d", guild)
}

// withoutNewer returns the keys whose record, a T, no newer release wrote.
func withoutNewer[T any](r kv.Reader, keys []key) ([]key, error) {
	raw := make([][]byte, len(keys))
	for i, k := range keys {
		raw[i] = k
	}
	values, err := r.Get(raw...)
	if err != nil {
		return nil, err
	}
	var ours []key
	for i, k := range keys {
		if _, found, _ := decode[T](k, values[i]); found != newer {
			ours = append(ours, k)
		}
	}
	return ours, nil
}
