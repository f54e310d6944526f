package account

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// Checks of every watched token are this far apart, at most and at least.
const (
	recheckEvery = 3 * time.Second
	recheckGap   = 100 * time.Millisecond
)

type watch struct {
	session Session
	end     func()
}

// Watch calls end when the session's token is revoked, on any node, unless
// stop was called first.
func (a *Accounts) Watch(s Session, end func()) (stop func()) {
	w := &watch{s, end}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.watches[w] = struct{}{}
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		delete(a.watches, w)
	}
}

func (a *Accounts) endWatches(revoked func(Session) bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for w := range a.watches {
		if revoked(w.session) {
			w.end()
		}
	}
}

// WatchRevocations notices other nodes' revocations until ctx ends.
func (a *Accounts) WatchRevocations(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-a.changed:
			time.Sleep(recheckGap)
		case <-time.After(recheckEvery):
		}
		a.recheck(ctx)
	}
}

func (a *Accounts) recheck(ctx context.Context) {
	a.mu.Lock()
	watched := make([]string, 0, len(a.watches))
	for w := range a.watches {
		watched = append(watched, w.session.TokenID)
	}
	a.mu.Unlock()
	if len(watched) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, recheckEvery)
	defer cancel()
	var id string
	gone := map[string]bool{}
	rows, _ := a.pool.Query(ctx, `
		SELECT watched FROM unnest($1::uuid[]) AS watched WHERE (SELECT true FROM tokens WHERE id = watched) IS NULL`, watched)
	// After a failure the next check will do.
	if _, err := pgx.ForEachRow(rows, []any{&id}, func() error { gone[id] = true; return nil }); err == nil && len(gone) > 0 {
		a.endWatches(func(s Session) bool { return gone[s.TokenID] })
	}
}
