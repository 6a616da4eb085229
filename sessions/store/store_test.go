package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"wavebolt/sessions/store/storetest"
)

func open(t *testing.T, location string) *Store {
	t.Helper()
	s, err := Open(location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func put(t *testing.T, s *Store, digest Digest, body string) string {
	t.Helper()
	id, err := s.Put(t.Context(), digest, []byte(body))
	if err != nil {
		t.Error(err)
	}
	return id
}

func wantBody(t *testing.T, s *Store, id, want string) {
	t.Helper()
	if body, err := s.Get(t.Context(), id); err != nil || string(body) != want {
		t.Errorf("link %s holds %q, %v; want %q", id, body, err, want)
	}
}

func execute(t *testing.T, s *Store, statements string) {
	t.Helper()
	if err := s.dialect.prepare(); err != nil {
		t.Fatal(err)
	}
	if _, err := s.db.ExecContext(t.Context(), statements); err != nil {
		t.Fatal(err)
	}
}

func TestEqualContentKeepsItsID(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const body = "bytes \x00\xff'; DROP TABLE links; --"
		digest := sha256.Sum256([]byte(body))
		id := put(t, open(t, location), digest, body)
		reopened := open(t, location)
		if again := put(t, reopened, digest, "later"); again != id || len(id) != idLength {
			t.Errorf("ids %q and %q", id, again)
		}
		wantBody(t, reopened, id, body)
		for _, missing := range []string{"", "aaaaaaaaaa", "a\x00a", "a\xffa", "' OR ''='"} {
			if _, err := reopened.Get(t.Context(), missing); !errors.Is(err, ErrNotFound) {
				t.Errorf("Get(%q) = %v", missing, err)
			}
		}
	})
}

func TestCollisionNeverOverwrites(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		for range 2 {
			for i := range 3 {
				id := put(t, s, Digest{31: byte(i)}, fmt.Sprint(i))
				if len(id) != idLength+i {
					t.Errorf("collision %d got the id %q", i, id)
				}
				wantBody(t, s, id, fmt.Sprint(i))
			}
		}
	})
}

func TestReplicasStartAndWriteTogether(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		var replicas sync.WaitGroup
		for range 4 {
			s := open(t, location)
			replicas.Go(func() {
				for i := range 5 {
					wantBody(t, s, put(t, s, Digest{byte(i)}, fmt.Sprint(i)), fmt.Sprint(i))
				}
			})
		}
		replicas.Wait()
	})
}

func TestEachSchemaVersionOpens(t *testing.T) {
	for version := 1; version <= len(migrations); version++ {
		fixture, err := os.ReadFile(fmt.Sprintf("testdata/schema-%d.sql", version))
		if err != nil {
			t.Fatal(err)
		}
		storetest.Each(t, func(t *testing.T, location string) {
			s := open(t, location)
			execute(t, s, string(fixture))
			wantBody(t, s, "fixture234", "a stored body")
			wantBody(t, s, put(t, s, Digest{}, "new"), "new")
		})
	}
}

func TestLaterSchemaIsLeftAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		execute(t, s, "CREATE TABLE migrations (version INTEGER PRIMARY KEY); INSERT INTO migrations VALUES (99)")
		if err := s.Ping(t.Context()); err == nil || !strings.Contains(err.Error(), "version 99") {
			t.Errorf("got %v", err)
		}
	})
}

func TestFullStoreKeepsItsLinks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		id := put(t, s, Digest{1}, "early")
		if s.dialect.lock == "" {
			execute(t, s, "PRAGMA max_page_count = 16")
		} else {
			execute(t, s, `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
				CREATE TRIGGER no_room BEFORE INSERT ON links EXECUTE FUNCTION no_room()`)
		}
		if _, err := s.Put(t.Context(), Digest{2}, bytes.Repeat([]byte{1}, 1<<20)); !errors.Is(err, ErrFull) {
			t.Errorf("got %v", err)
		}
		wantBody(t, s, id, "early")
	})
}
