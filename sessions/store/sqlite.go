package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/ncruces/go-sqlite3"
	sqlite "github.com/ncruces/go-sqlite3/driver"
)

// sqliteSettings make a commit return once it is synced, and a transaction take the write lock at its start.
const sqliteSettings = "_pragma=busy_timeout(4000)&_pragma=synchronous(EXTRA)&_txlock=immediate"

// openSQLite opens the file anew for each operation, and uses a rollback journal. So what is committed is
// in the file that has the name now, however that was removed, replaced or made read-only in the meantime.
func openSQLite(file, settings string) (*Store, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(file), RawQuery: settings}
	db := sql.OpenDB(sqliteFile(address.String()))
	db.SetMaxOpenConns(1) // writers queue here, rather than poll SQLite's lock
	db.SetConnMaxLifetime(time.Nanosecond)
	prepare := func(ctx context.Context, db *sql.DB) error {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return err
		}
		_, _ = db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`) // a file that must stay in WAL mode works too
		return nil
	}
	return &Store{db: db, dialect: dialect{prepare: prepare, fault: sqliteFault, checkIntegrity: checkSQLite}}, nil
}

// sqliteFile is the connector to a file's URL.
type sqliteFile string

func (sqliteFile) Driver() driver.Driver { return new(sqlite.SQLite) }

// Connect settles for reading a file that it may not write, so that its links still open.
func (f sqliteFile) Connect(context.Context) (driver.Conn, error) {
	conn, err := f.Driver().Open(string(f))
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return f.Driver().Open(string(f) + "&mode=ro")
	}
	return conn, err
}

func sqliteFault(err error) Fault {
	switch {
	case errors.Is(err, sqlite3.FULL):
		return Full
	case errors.Is(err, sqlite3.READONLY):
		return ReadOnly
	case errors.Is(err, sqlite3.CORRUPT), errors.Is(err, sqlite3.NOTADB):
		return Corrupt
	}
	return ""
}

func checkSQLite(ctx context.Context, db *sql.DB) error {
	var verdict string
	err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		return fmt.Errorf("%w: %s", Corrupt, verdict)
	}
	return err
}
