package e2e

import (
	"os"
	"testing"

	"memorybot/internal/test/rig"
)

func TestMain(m *testing.M) { os.Exit(rig.Main(m)) }
