package kv

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// RetryWhile calls try at intervals for as long as it fails with transient, up
// to the time limit. It returns the last error, or the context's.
func RetryWhile(ctx context.Context, transient error, interval, limit time.Duration, try func() error) error {
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		err := try()
		if !errors.Is(err, transient) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}, backoff.WithBackOff(backoff.NewConstantBackOff(interval)), backoff.WithMaxElapsedTime(limit))
	return err
}
