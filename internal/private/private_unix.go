//go:build unix

package private

import (
	"os"
	"syscall"
)

func protect(path, folder string) {
	if info, err := os.Stat(folder); err == nil && os.Geteuid() == 0 {
		if owner, ok := info.Sys().(*syscall.Stat_t); ok {
			_ = os.Lchown(path, int(owner.Uid), int(owner.Gid))
		}
	}
}
