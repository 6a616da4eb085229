package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wavebolt/sessions/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantHealth checks the store afresh. A nil fault means that it works.
func wantHealth(t *testing.T, s *Store, fault error) {
	t.Helper()
	s.health.checked = time.Time{}
	if err := s.Check(t.Context()); !errors.Is(err, fault) {
		t.Errorf("the check gave %v, want %v", err, fault)
	}
}

func wantPutToFail(t *testing.T, s *Store, size int, fault Fault) {
	t.Helper()
	if _, err := s.Put(t.Context(), Digest{99}, bytes.Repeat([]byte{1}, size)); FaultOf(err) != fault {
		t.Errorf("a put gave %v, want %v", err, fault)
	}
}

func overwrite(t *testing.T, file string, at int64, data []byte) {
	t.Helper()
	f, err := os.OpenFile(file, os.O_WRONLY, 0)
	must(t, err)
	_, err = f.WriteAt(data, at)
	must(t, errors.Join(err, f.Close()))
}

func TestFullFileKeepsItsLinks(t *testing.T) {
	s, err := openSQLite(storetest.SQLite(t), sqliteSettings+"&_pragma=max_page_count(16)")
	must(t, err)
	defer s.Close()
	id := put(t, s, Digest{1}, "early")
	wantHealth(t, s, nil)
	wantPutToFail(t, s, 1<<20, Full)
	wantHealth(t, s, Full)
	wantBody(t, s, id, "early")
}

func TestPostgresFaultsAreNamedAndPass(t *testing.T) {
	s := open(t, storetest.Postgres(t))
	id := put(t, s, Digest{1}, "early")
	for condition, fault := range map[string]Fault{"disk_full": Full, "read_only_sql_transaction": ReadOnly, "data_corrupted": Corrupt} {
		execute(t, s, `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE `+condition+`; END';
			CREATE TRIGGER fail BEFORE INSERT ON links EXECUTE FUNCTION fail()`)
		wantPutToFail(t, s, 10, fault)
		wantHealth(t, s, fault)
		wantBody(t, s, id, "early")
		execute(t, s, `DROP FUNCTION fail CASCADE`)
		wantHealth(t, s, nil)
	}
}

func TestCorruptFileIsReportedUntilRestored(t *testing.T) {
	file := storetest.SQLite(t)
	s, body := open(t, file), strings.Repeat("x", 200_000)
	id := put(t, s, Digest{1}, body)
	backup, err := os.ReadFile(file)
	must(t, err)

	overwrite(t, file, 0, []byte("not a database at all"))
	wantHealth(t, s, Corrupt)
	must(t, os.WriteFile(file, backup, 0o600))
	wantHealth(t, s, nil)

	overwrite(t, file, 100<<10, bytes.Repeat([]byte{0xff}, 8<<10)) // pages that only that link uses
	if _, err := s.Get(t.Context(), id, anySize); FaultOf(err) != Corrupt {
		t.Errorf("got %v", err)
	}
	wantHealth(t, s, Corrupt)
	must(t, os.WriteFile(file, backup, 0o600))
	wantHealth(t, s, nil)
	wantBody(t, s, id, body)
}

func TestLinksOutliveTheirFilesRemoval(t *testing.T) {
	file := storetest.SQLite(t)
	s := open(t, file)
	early, moved := put(t, s, Digest{1}, "early"), filepath.Join(t.TempDir(), "moved.db")
	must(t, os.Rename(file, moved))
	must(t, os.RemoveAll(filepath.Dir(file)))
	later := put(t, s, Digest{2}, "later")
	wantBody(t, open(t, file), later, "later")
	wantBody(t, open(t, moved), early, "early")
}

func TestFileInWALModeOpens(t *testing.T) {
	file := storetest.SQLite(t)
	earlier, err := openSQLite(file, sqliteSettings)
	must(t, err)
	defer earlier.Close()
	first := put(t, earlier, Digest{1}, "first")
	execute(t, earlier, `PRAGMA journal_mode = WAL`)
	second := put(t, earlier, Digest{2}, "second")

	s, mode := open(t, file), ""
	wantBody(t, s, first, "first")
	wantBody(t, s, second, "second")
	if must(t, s.db.QueryRowContext(t.Context(), `PRAGMA journal_mode`).Scan(&mode)); mode != "delete" {
		t.Errorf("the journal mode is %s", mode)
	}
}
