package store

import (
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

func anySize(int) error { return nil }

func wantBody(t *testing.T, s *Store, id, want string) {
	t.Helper()
	if body, err := s.Get(t.Context(), id, anySize); err != nil || string(body) != want {
		t.Errorf("link %s holds %.40q, %v; want %.40q", id, body, err, want)
	}
}

func execute(t *testing.T, s *Store, statements string) {
	t.Helper()
	if err := s.dialect.prepare(t.Context(), s.db); err != nil {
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
			if _, err := reopened.Get(t.Context(), missing, anySize); !errors.Is(err, ErrNotFound) {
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
		if err := s.Check(t.Context()); err == nil || !strings.Contains(err.Error(), "version 99") {
			t.Errorf("got %v", err)
		}
	})
}

func TestLargeBodyIsAdmittedFirst(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, body, refusal := open(t, location), strings.Repeat("x", 1<<20), errors.New("no room")
		id := put(t, s, Digest{1}, body)
		wantBody(t, s, id, body)
		got, err := s.Get(t.Context(), id, func(size int) error { return fmt.Errorf("%w for %d", refusal, size) })
		if len(got) > 0 || !errors.Is(err, refusal) || err.Error() != "no room for 1048576" {
			t.Errorf("got %d bytes, %v", len(got), err)
		}
	})
}
