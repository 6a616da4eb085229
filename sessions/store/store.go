// Package store keeps permalinks in SQLite or PostgreSQL, through the same SQL.
// A link is an opaque body, named by a prefix of its digest, and is never changed or removed.
package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"
)

// ErrNotFound is the error for an id that names no link. Other errors have a Fault.
var ErrNotFound = errors.New("no such link")

const (
	idAlphabet = "abcdefghijkmnpqrstuvwxyz23456789" // without the look-alikes l, o, 0 and 1
	idLength   = 10

	// timeout bounds each operation, so that a database that hangs looks like one that is down.
	timeout = 4 * time.Second

	insertLink = `INSERT INTO links (id, digest, created, body) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING`
)

// Digest is the hash of a link's content.
type Digest [32]byte

// Store is a database of links. It connects and migrates when first used, and again after
// any failure, so a server can start and keep compiling while its database is down.
type Store struct {
	db       *sql.DB
	dialect  dialect
	migrated atomic.Bool

	health       health
	damaged      atomic.Bool  // something met corruption, and no check has passed since
	refusedBytes atomic.Int64 // the size of a body that there was no room for
}

// dialect is all that differs between the databases.
type dialect struct {
	prepare        func(context.Context, *sql.DB) error // runs before migrating
	lock           string                               // a statement that keeps other migrations out until the transaction ends
	fault          func(error) Fault                    // "" if the cause is not known
	checkIntegrity func(context.Context, *sql.DB) error
}

// Open returns the store at a postgres:// URL or in an SQLite file. It does not connect.
func Open(location string) (*Store, error) {
	if strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://") {
		return openPostgres(location)
	}
	if scheme, _, isURL := strings.Cut(location, "://"); isURL {
		return nil, fmt.Errorf("the store must be a file or a postgres:// URL, not a %s:// one", scheme)
	}
	return openSQLite(location, sqliteSettings)
}

// Close closes the store's connections.
func (s *Store) Close() error { return s.db.Close() }

// Put stores a body durably and returns its id. The same digest always gets the same id.
// Where another digest has that id, the id is made longer.
func (s *Store) Put(ctx context.Context, digest Digest, body []byte) (id string, err error) {
	name := base32.NewEncoding(idAlphabet).WithPadding(base32.NoPadding).EncodeToString(digest[:])
	err = s.use(ctx, func(ctx context.Context) error {
		for length := idLength; length <= len(name); length++ {
			id = name[:length]
			if ours, err := s.claim(ctx, id, digest, body); ours || err != nil {
				return err
			}
		}
		return errors.New("every id of the digest belongs to another")
	})
	if errors.Is(err, Full) {
		s.refusedBytes.Store(int64(len(body)))
	}
	return id, err
}

// claim inserts a link unless its id is taken, and reports whether the id now has this digest.
func (s *Store) claim(ctx context.Context, id string, digest Digest, body []byte) (bool, error) {
	if _, err := s.db.ExecContext(ctx, insertLink, id, digest[:], time.Now().Unix(), body); err != nil {
		return false, err
	}
	var owner []byte
	err := s.db.QueryRowContext(ctx, `SELECT digest FROM links WHERE id = $1`, id).Scan(&owner)
	return bytes.Equal(owner, digest[:]), err
}

// Get returns the body of a link. Before it fetches a large one, admit may refuse its size.
func (s *Store) Get(ctx context.Context, id string, admit func(size int) error) (body []byte, err error) {
	const small = 64 << 10
	if strings.Trim(id, idAlphabet) != "" {
		return nil, ErrNotFound
	}
	size := small
	fetch := func(ctx context.Context) error {
		// SQLite numbers parameters in the order in which they appear.
		const query = `SELECT length(body), CASE WHEN length(body) <= $1 THEN body END FROM links WHERE id = $2`
		return s.db.QueryRowContext(ctx, query, size, id).Scan(&size, &body)
	}
	if err = s.use(ctx, fetch); err == nil {
		err = admit(size)
	}
	if err == nil && size > small {
		err = s.use(ctx, fetch)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	return body, err
}

// use runs an operation, which must be safe to repeat, and names the cause of its failure.
func (s *Store) use(ctx context.Context, operation func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if s.migrated.Load() {
		if err = operation(ctx); err == nil || errors.Is(err, sql.ErrNoRows) || ctx.Err() != nil {
			return err
		}
	}
	// The database may be a new one, as when its file has been removed.
	err = s.migrate(ctx)
	if err == nil {
		s.migrated.Store(true)
		err = operation(ctx)
	}
	fault := s.dialect.fault(err)
	if fault == Corrupt {
		s.damaged.Store(true)
	}
	if fault != "" {
		return fmt.Errorf("%w: %w", fault, err)
	}
	return err
}
