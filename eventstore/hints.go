package eventstore

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	hintChannel = "podium_hints"
	// hintGap is the least time between two sends, in which hints gather.
	hintGap = 4 * time.Millisecond
	// A notification carries under 8000 bytes.
	hintsPerNotice = 150
	maxPending     = 20_000
	listenCheck    = 5 * time.Second
	listenRetry    = 250 * time.Millisecond
)

// Hints tells other nodes that something is worth reading again. They are
// sent after the commit, because NOTIFY inside an append would take a lock
// that the whole cluster shares. Any hint may be lost, so receivers also poll.
type Hints struct {
	pool      *pgxpool.Pool
	node      string
	wake      chan struct{}
	listening atomic.Bool

	mu      sync.Mutex
	pending map[string]struct{}
}

// NewHints returns hints that are sent through pool once Deliver runs.
func NewHints(pool *pgxpool.Pool) *Hints {
	return &Hints{pool: pool, node: rand.Text(), wake: make(chan struct{}, 1), pending: map[string]struct{}{}}
}

// Send queues a hint of at most 50 bytes, without spaces. It never blocks.
func (h *Hints) Send(hint string) {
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

// Listening reports whether hints can arrive right now.
func (h *Hints) Listening() bool { return h.listening.Load() }

// Listen calls receive with other nodes' hints until ctx ends, reconnecting as
// needed. It needs a connection that no pooler shares.
func (h *Hints) Listen(ctx context.Context, config *pgx.ConnConfig, receive func(hint string)) {
	for ctx.Err() == nil {
		h.listenOnce(ctx, config, receive)
		h.listening.Store(false)
		pause(ctx, listenRetry)
	}
}

func (h *Hints) listenOnce(ctx context.Context, config *pgx.ConnConfig, receive func(hint string)) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }()
	for {
		// Listening again proves that a silent connection is still alive.
		checking, cancel := context.WithTimeout(ctx, commitTimeout)
		_, err := conn.Exec(checking, "LISTEN "+hintChannel)
		cancel()
		if err != nil {
			return
		}
		h.listening.Store(true)
		if err := h.receiveAWhile(ctx, conn, receive); !errors.Is(err, context.DeadlineExceeded) {
			return
		}
	}
}

func (h *Hints) receiveAWhile(ctx context.Context, conn *pgx.Conn, receive func(hint string)) error {
	ctx, cancel := context.WithTimeout(ctx, listenCheck)
	defer cancel()
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		if node, hints, _ := strings.Cut(notice.Payload, " "); node != h.node {
			for hint := range strings.FieldsSeq(hints) {
				receive(hint)
			}
		}
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
