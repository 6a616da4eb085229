// Package storetest gives tests empty databases.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Each runs a test on an empty SQLite database, and on an empty PostgreSQL one.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the name of a file that does not exist yet, in a folder that does not either.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "odd name?#%", "links.db") }

// Postgres returns the URL of a new schema on the server that WAVEBOLT_TEST_POSTGRES names.
func Postgres(t testing.TB) string {
	server := os.Getenv("WAVEBOLT_TEST_POSTGRES")
	if server == "" {
		t.Skip("WAVEBOLT_TEST_POSTGRES does not name a PostgreSQL server")
	}
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	address, err := url.Parse(server)
	must(err)
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, server)
	must(err)
	schema := "test_" + strings.ToLower(rand.Text())
	_, err = conn.Exec(ctx, "CREATE SCHEMA "+schema)
	must(err)
	t.Cleanup(func() {
		_, err := conn.Exec(ctx, "DROP SCHEMA "+schema+" CASCADE")
		must(err)
		must(conn.Close(ctx))
	})
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}
