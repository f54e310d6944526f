package eventstore

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	hintChannel = "podium_hints"
	// hintGap is the least time between two sends, in which hints gather.
	hintGap = 4 * time.Millisecond
	// A notification carries under 8000 bytes.
	hintsPerNotice = 150
	maxPending     = 20_000
)

// Hints tells other nodes that something is worth reading again. They are
// sent after the commit, because NOTIFY inside an append would take a lock
// that the whole cluster shares. Any hint may be lost, so receivers also poll.
// A node that knows itself to be the only listener sends none.
type Hints struct {
	pool      *pgxpool.Pool
	node      string
	wake      chan struct{}
	listening atomic.Bool
	alone     atomic.Bool
	// greetEvery is how often a listener tells the others that it is there.
	greetEvery time.Duration

	mu      sync.Mutex
	pending map[string]struct{}
}

// NewHints returns hints that are sent through pool once Deliver runs.
func NewHints(pool *pgxpool.Pool) *Hints {
	return &Hints{pool: pool, node: rand.Text(), wake: make(chan struct{}, 1), greetEvery: 5 * time.Second, pending: map[string]struct{}{}}
}

// Send queues a hint of at most 50 bytes, without spaces. It never blocks.
func (h *Hints) Send(hint string) {
	if h.alone.Load() {
		return
	}
	h.mu.Lock()
	if len(h.pending) < maxPending {
		h.pending[hint] = struct{}{}
	}
	h.mu.Unlock()
	select {
	case h.wake <- struct{}{}:
	default:
	}
}

// Deliver sends queued hints until ctx ends.
func (h *Hints) Deliver(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.wake:
		}
		h.mu.Lock()
		hints := slices.Collect(maps.Keys(h.pending))
		clear(h.pending)
		h.mu.Unlock()
		for some := range slices.Chunk(hints, hintsPerNotice) {
			sending, cancel := context.WithTimeout(ctx, commitTimeout)
			_, _ = h.pool.Exec(sending, "SELECT pg_notify($1, $2)", hintChannel, h.node+" "+strings.Join(some, " "))
			cancel()
		}
		pause(ctx, hintGap)
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
