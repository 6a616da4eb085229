//go:build unix

package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"wavebolt/sessions/store/storetest"
)

// obeyPermissions makes root an ordinary user until the test ends.
func obeyPermissions(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() == 0 {
		must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func TestReadOnlyStoreRecovers(t *testing.T) {
	for name, locked := range map[string]func(string) string{"file": filepath.Clean, "folder": filepath.Dir} {
		t.Run(name, func(t *testing.T) {
			obeyPermissions(t)
			file := storetest.SQLite(t)
			id := put(t, open(t, file), Digest{1}, "early")
			must(t, os.Chmod(locked(file), 0o500))
			s := open(t, file)
			wantHealth(t, s, ReadOnly)
			wantPutToFail(t, s, 10, ReadOnly)
			wantBody(t, s, id, "early")
			must(t, os.Chmod(locked(file), 0o700))
			wantBody(t, s, put(t, s, Digest{2}, "later"), "later")
			wantHealth(t, s, nil)
		})
	}
}

func TestFileMayBeASymbolicLink(t *testing.T) {
	file, link := storetest.SQLite(t), filepath.Join(t.TempDir(), "link.db")
	early := put(t, open(t, file), Digest{1}, "early")
	must(t, os.Symlink(file, link))
	wantBody(t, open(t, link), early, "early")
	wantBody(t, open(t, file), put(t, open(t, link), Digest{2}, "later"), "later")
}
