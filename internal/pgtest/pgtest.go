// Package pgtest gives each test an empty database on a real Postgres.
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
//
// The server is the first to be had of: the one at PODIUM_TEST_DATABASE_URL,
// installed binaries, a container, downloaded binaries.
// PODIUM_TEST_POSTGRES=container insists on the container. With none of them
// the test fails; it is never skipped.
package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// startTimeout allows for pulling an image or downloading binaries.
	startTimeout     = 5 * time.Minute
	statementTimeout = 2 * time.Minute
)

var shared struct {
	inMain bool
	once   sync.Once
	server server
	err    error
}

// Main runs the tests, then removes the server if any of them needed one.
func Main(m *testing.M) int {
	shared.inMain = true
	code := m.Run()
	if stop := shared.server.stop; stop != nil {
		if err := stop(); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest: stop Postgres:", err)
			return max(code, 1)
		}
	}
	return code
}

// URL creates an empty database that is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	if !shared.inMain {
		t.Fatal("pgtest: this package needs func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }")
	}
	shared.once.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), startTimeout)
		defer cancel()
		shared.server, shared.err = startServer(ctx)
	})
	if shared.err != nil {
		t.Fatalf("pgtest: no Postgres to test with: %v", shared.err)
	}
	admin := shared.server.url
	name := "podium_test_" + strings.ToLower(rand.Text())
	own, err := withDatabase(admin, name)
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	// Nobody can connect to template0, so it is empty and never busy.
	if err := execute(admin, "CREATE DATABASE "+name+" TEMPLATE template0 ENCODING 'UTF8'"); err != nil {
		t.Fatalf("pgtest: create a database: %v", err)
	}
	t.Cleanup(func() {
		if err := execute(admin, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)"); err != nil {
			t.Errorf("pgtest: drop %s: %v", name, err)
		}
	})
	return own
}

// execute keeps no connection, and so no goroutine for a leak check to find.
func execute(url, sql string) error {
	ctx, cancel := context.WithTimeout(context.Background(), statementTimeout)
	defer cancel()
	conn, err := pgconn.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	return conn.Exec(ctx, sql).Close()
}

func withDatabase(serverURL, name string) (string, error) {
	u, err := url.Parse(serverURL)
	if err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql" {
		return "", fmt.Errorf("%s must be a postgres:// URL", urlVariable)
	}
	u.Path = "/" + name
	if query := u.Query(); query.Has("dbname") {
		query.Del("dbname") // it would outrank the path
		u.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	}
	return u.String(), nil
}
