package eventstore

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// commitGroups commits whatever gathered during the previous commit. A lone
// append waits for nothing, and under load one flush serves many games.
func (s *Store) commitGroups() {
	defer close(s.stopped)
	for first := range s.queue {
		waiting := []*queued{first}
		for len(s.queue) > 0 && len(waiting) < maxBatch {
			waiting = append(waiting, <-s.queue)
		}
		// Two nodes that locked heads in different orders would deadlock.
		slices.SortStableFunc(waiting, func(a, b *queued) int { return strings.Compare(a.append.GameID, b.append.GameID) })
		for len(waiting) > 0 {
			var batch []*queued
			batch, waiting = onePerGame(waiting)
			s.commitBatch(batch)
		}
	}
}

func onePerGame(sorted []*queued) (batch, rest []*queued) {
	batch = make([]*queued, 0, len(sorted))
	for i, q := range sorted {
		if i > 0 && q.append.GameID == sorted[i-1].append.GameID {
			rest = append(rest, q)
		} else {
			batch = append(batch, q)
		}
	}
	return batch, rest
}

func (s *Store) commitBatch(batch []*queued) {
	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	appends := make([]*Append, len(batch))
	for i, q := range batch {
		appends[i] = q.append
	}
	moved, err := insert(ctx, s.batches, appends)
	if len(batch) > 1 && causedByData(err) {
		// One game's fault must not fail its neighbours.
		for i := range batch {
			s.commitBatch(batch[i : i+1])
		}
		return
	}
	for i, q := range batch {
		switch {
		case err != nil:
			q.done <- err
		case moved[i]:
			q.done <- nil
		default:
			q.done <- ErrConflict
		}
	}
}

// causedByData recognises the SQLSTATE classes for bad values and broken constraints.
func causedByData(err error) bool {
	var refused *pgconn.PgError
	return errors.As(err, &refused) && (strings.HasPrefix(refused.Code, "22") || strings.HasPrefix(refused.Code, "23"))
}
