package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAMistypedDataDirectoryGetsNoNewDatabase(t *testing.T) {
	t.Setenv("DATABASE_URL", "")
	dir := filepath.Join(t.TempDir(), "mistyped")
	expectCommand(t, 1, "no database in "+dir, "", "rebuild", "--data-dir", dir)
	expectCommand(t, 1, "no database in "+dir, "", "verify", "--all", "--data-dir", dir, "--key", strings.Repeat("0", 64))
	if _, err := os.Stat(dir); err == nil {
		t.Error("the directory was made")
	}
}
