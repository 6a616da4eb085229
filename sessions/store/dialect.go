package store

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// dialect is all that differs between the databases.
type dialect struct {
	prepare func() error // runs before connecting
	lock    string       // a statement that keeps other migrations out until the transaction ends
	isFull  func(error) bool
}

func openSQLite(file string) (*Store, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	// A commit returns once the log is synced. A transaction takes the write lock at its start.
	const settings = "_pragma=busy_timeout(4000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/"), RawQuery: settings}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // writers queue here, rather than poll SQLite's lock
	return &Store{db: db, dialect: dialect{
		prepare: func() error { return os.MkdirAll(filepath.Dir(file), 0o700) },
		isFull: func(err error) bool {
			failure, ok := errors.AsType[*sqlite.Error](err)
			return ok && failure.Code() == sqlite3.SQLITE_FULL
		},
	}}, nil
}

func openPostgres(address string) (*Store, error) {
	const connections, diskFull = 8, "53100"
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &Store{db: db, dialect: dialect{
		prepare: func() error { return nil },
		lock:    `SELECT pg_advisory_xact_lock(hashtext('wavebolt migrations'));`,
		isFull: func(err error) bool {
			failure, ok := errors.AsType[*pgconn.PgError](err)
			return ok && failure.Code == diskFull
		},
	}}, nil
}
