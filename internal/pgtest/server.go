package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"

	"podium/internal/localpg"
)

const (
	urlVariable    = "PODIUM_TEST_DATABASE_URL"
	sourceVariable = "PODIUM_TEST_POSTGRES"
	// maxConnections lets many parallel tests each have a few pools.
	maxConnections = "800"
)

type server struct {
	url  string
	stop func() error // nil if the server is not ours
}

// sources are the ways to get a server of our own.
type sources struct {
	installed        func(context.Context) bool
	local, container func(context.Context) (server, error)
}

func startServer(ctx context.Context) (server, error) {
	return sources{localpg.Installed, startLocal, startContainer}.start(ctx, os.Getenv(sourceVariable), os.Getenv(urlVariable))
}

func (s sources) start(ctx context.Context, forced, url string) (server, error) {
	switch {
	case forced == "container":
		return s.container(ctx)
	case forced != "":
		return server{}, fmt.Errorf(`%s is %q, but can only be "container" or unset`, sourceVariable, forced)
	case url != "":
		return server{url: url}, nil
	case s.installed(ctx):
		return s.local(ctx)
	}
	started, containerErr := s.container(ctx)
	if containerErr == nil {
		return started, nil
	}
	started, err := s.local(ctx)
	if err != nil {
		return server{}, fmt.Errorf("install Postgres, start Docker or set %s: %w", urlVariable, errors.Join(containerErr, err))
	}
	return started, nil
}

// startLocal uses installed binaries, or else downloads some.
func startLocal(ctx context.Context) (server, error) {
	dir, err := os.MkdirTemp("", "podium-pgtest-")
	if err != nil {
		return server{}, err
	}
	pg, err := localpg.Start(ctx, localpg.Config{
		Dir:       dir,
		Throwaway: true,
		Settings:  map[string]string{"max_connections": maxConnections, "shared_buffers": "128MB", "max_wal_size": "512MB"},
	})
	if err != nil {
		return server{}, errors.Join(err, os.RemoveAll(dir))
	}
	return server{pg.URL(), func() error { return errors.Join(pg.Stop(), os.RemoveAll(dir)) }}, nil
}
