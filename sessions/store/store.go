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

// The errors that callers tell apart.
var (
	ErrNotFound = errors.New("no such link")
	ErrFull     = errors.New("the store is full")
)

const (
	idAlphabet = "abcdefghijkmnpqrstuvwxyz23456789" // without the look-alikes l, o, 0 and 1
	idLength   = 10

	// timeout bounds each operation, so that a database that hangs looks like one that is down.
	timeout = 4 * time.Second
)

// Digest is the hash of a link's content.
type Digest [32]byte

// Store is a database of links. It connects and migrates when first used, and again after
// failing to, so a server can start and keep compiling while its database is down.
type Store struct {
	db       *sql.DB
	dialect  dialect
	migrated atomic.Bool
}

// Open returns the store at a postgres:// URL or in an SQLite file. It does not connect.
func Open(location string) (*Store, error) {
	open := openSQLite
	if strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://") {
		open = openPostgres
	} else if scheme, _, isURL := strings.Cut(location, "://"); isURL {
		return nil, fmt.Errorf("the store must be a file or a postgres:// URL, not a %s:// one", scheme)
	}
	return open(location)
}

// Close closes the store's connections.
func (s *Store) Close() error { return s.db.Close() }

// Ping reports whether the store can be used.
func (s *Store) Ping(ctx context.Context) error { return s.use(ctx, s.db.PingContext) }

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
	return id, err
}

// claim inserts a link unless its id is taken, and reports whether the id now has this digest.
func (s *Store) claim(ctx context.Context, id string, digest Digest, body []byte) (bool, error) {
	const insert = `INSERT INTO links (id, digest, created, body) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING`
	if _, err := s.db.ExecContext(ctx, insert, id, digest[:], time.Now().Unix(), body); err != nil {
		return false, err
	}
	var owner []byte
	err := s.db.QueryRowContext(ctx, `SELECT digest FROM links WHERE id = $1`, id).Scan(&owner)
	return bytes.Equal(owner, digest[:]), err
}

// Get returns the body of a link.
func (s *Store) Get(ctx context.Context, id string) (body []byte, err error) {
	if strings.Trim(id, idAlphabet) != "" {
		return nil, ErrNotFound
	}
	err = s.use(ctx, func(ctx context.Context) error {
		return s.db.QueryRowContext(ctx, `SELECT body FROM links WHERE id = $1`, id).Scan(&body)
	})
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	return body, err
}

func (s *Store) use(ctx context.Context, operation func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var err error
	if !s.migrated.Load() {
		err = s.migrate(ctx)
	}
	if err == nil {
		s.migrated.Store(true)
		err = operation(ctx)
	}
	if s.dialect.isFull(err) {
		return fmt.Errorf("%w: %w", ErrFull, err)
	}
	return err
}
