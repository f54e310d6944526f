package eventstore

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	listenRetry = 250 * time.Millisecond
	// missedGreetings is how many rounds of silence mean that no other node listens.
	missedGreetings = 2
)

// Listening reports whether hints can arrive right now.
func (h *Hints) Listening() bool { return h.listening.Load() }

// Listen calls receive with other nodes' hints until ctx ends, reconnecting as
// needed. It needs a connection that no pooler shares.
func (h *Hints) Listen(ctx context.Context, config *pgx.ConnConfig, receive func(hint string)) {
	for ctx.Err() == nil {
		h.listenOnce(ctx, config, receive)
		// A node that hears nothing cannot know who has come.
		h.alone.Store(false)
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
	for silent := 0; h.greet(ctx, conn) == nil; {
		h.listening.Store(true)
		heard, err := h.receiveAWhile(ctx, conn, receive)
		if !errors.Is(err, context.DeadlineExceeded) {
			return
		}
		if silent++; heard {
			silent = 0
		}
		h.alone.Store(silent >= missedGreetings)
	}
}

// greet asks the other nodes for their hints, by a notice that holds none. It
// also proves that a silent connection is still alive.
func (h *Hints) greet(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, commitTimeout)
	defer cancel()
	// The node's name is ours, and only letters and digits.
	_, err := conn.Exec(ctx, "LISTEN "+hintChannel+"; NOTIFY "+hintChannel+", '"+h.node+"'")
	return err
}

// receiveAWhile reports whether another node was heard.
func (h *Hints) receiveAWhile(ctx context.Context, conn *pgx.Conn, receive func(hint string)) (heard bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, h.greetEvery)
	defer cancel()
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return heard, err
		}
		if node, hints, _ := strings.Cut(notice.Payload, " "); node != h.node {
			heard = true
			h.alone.Store(false)
			for hint := range strings.FieldsSeq(hints) {
				receive(hint)
			}
		}
	}
}
