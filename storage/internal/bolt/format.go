package bolt

import (
	"context"

	"memorybot/internal/records/kv"
)

// Format returns the format in which the file is marked as written.
func (f *File) Format(ctx context.Context) (byte, error) {
	m, err := readMeta(f.file)
	check := checker{file: f.file, meta: m, skipLeaves: true}
	if err == nil {
		err = check.run(ctx)
	}
	if err != nil {
		return 0, describe(f.path, err)
	}
	// The check has read only the first leaf, and found the marker in it.
	for _, e := range check.levels[check.leafDepth].elements {
		if string(e.key) == kv.FormatKey {
			return e.value[0], nil
		}
	}
	return kv.Format, nil
}
