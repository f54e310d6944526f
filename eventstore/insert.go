package eventstore

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// dueSlot is the width of the indexed, rounded deadline.
const dueSlot = 16 * time.Second

// insertSQL moves each head that is where its append expects, and adds the
// events of those appends alone.
//
// It is an upsert, not an UPDATE, because an upsert takes its locks in the
// order of the input whatever the planner thinks. The first WHERE keeps it
// from continuing a log that is not there, or has another history; the second
// settles races, under the row's lock. An append whose effects follow in the
// same round trip cannot merely be passed over, so its loss fails the whole
// statement. The last column holds this commit to the disk even on a server
// whose default is not to wait.
const insertSQL = `
WITH moved AS (
    INSERT INTO heads AS h (game_id, previous_seq, seq, hash, awaited_seat, deadline, due_slot)
    SELECT game_id, previous_seq, seq, hash, awaited_seat, deadline, due_slot
    FROM unnest($1::uuid[], $2::int[], $3::int[], $4::bytea[], $5::int[], $6::timestamptz[], $7::timestamptz[], $13::bytea[])
        AS a (game_id, previous_seq, seq, hash, awaited_seat, deadline, due_slot, previous_hash)
    WHERE a.previous_seq = coalesce((SELECT seq FROM heads WHERE game_id = a.game_id AND hash = a.previous_hash), 0)
    ON CONFLICT (game_id) DO UPDATE
        SET previous_seq = excluded.previous_seq, seq = excluded.seq, hash = excluded.hash,
            awaited_seat = excluded.awaited_seat, deadline = excluded.deadline, due_slot = excluded.due_slot
        WHERE h.seq = excluded.previous_seq
    RETURNING game_id
), added AS (
    INSERT INTO events (game_id, seq, type, body, hash)
    SELECT * FROM unnest($8::uuid[], $9::int[], $10::text[], $11::json[], $12::bytea[]) AS e (game_id, seq, type, body, hash)
    WHERE e.game_id = ANY (ARRAY(SELECT game_id FROM moved))
)
SELECT ARRAY(SELECT game_id FROM moved),
       CASE WHEN NOT $14::uuid[] <@ ARRAY(SELECT game_id FROM moved) THEN lose_race() END,
       CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`

// insert reports, for each append, whether it was written.
func insert(ctx context.Context, db batcher, appends []*Append) ([]bool, error) {
	n := len(appends)
	ids, previous, seqs, hashes := make([]pgtype.UUID, n), make([]int32, n), make([]int32, n), make([][]byte, n)
	awaited, deadlines, slots := make([]pgtype.Int4, n), make([]pgtype.Timestamptz, n), make([]pgtype.Timestamptz, n)
	previousHashes := make([][]byte, n)
	withStatements, events := []pgtype.UUID{}, newEventColumns(appends)
	for i, a := range appends {
		id, err := uuid.Parse(a.GameID)
		if err != nil {
			return nil, fmt.Errorf("game id %q: %w", a.GameID, err)
		}
		last := &a.Events[len(a.Events)-1]
		ids[i] = pgtype.UUID{Bytes: id, Valid: true}
		previous[i], seqs[i], hashes[i] = int32(a.Events[0].Seq-1), int32(last.Seq), last.Hash[:]
		previousHashes[i] = a.Previous[:]
		awaited[i] = pgtype.Int4{Int32: int32(a.AwaitedSeat), Valid: a.AwaitedSeat >= 0}
		deadlines[i] = pgtype.Timestamptz{Time: a.Deadline, Valid: !a.Deadline.IsZero()}
		slots[i] = pgtype.Timestamptz{Time: a.Deadline.Truncate(dueSlot), Valid: !a.Deadline.IsZero()}
		events.add(ids[i], a.Events)
		if slices.ContainsFunc(a.Effects, func(e Effect) bool { return len(e.Statements) > 0 }) {
			withStatements = append(withStatements, ids[i])
		}
	}
	var movedIDs pgtype.FlatArray[pgtype.UUID]
	batch := &pgx.Batch{}
	batch.Queue(insertSQL,
		flat(ids), flat(previous), flat(seqs), flat(hashes), flat(awaited), flat(deadlines), flat(slots),
		flat(events.ids), flat(events.seqs), flat(events.types), flat(events.bodies), flat(events.hashes),
		flat(previousHashes), flat(withStatements),
	).QueryRow(func(row pgx.Row) error { return row.Scan(&movedIDs, nil, nil) })
	for _, a := range appends {
		for _, effect := range a.Effects {
			effect.Queue(batch)
		}
	}
	// A batch is one transaction, unless it is part of one already, and Close
	// reads on past its commit.
	if err := db.SendBatch(ctx, batch).Close(); err != nil {
		return nil, fmt.Errorf("appending events: %w", err)
	}
	moved := make([]bool, n)
	for i, id := range ids {
		moved[i] = len(movedIDs) == n || slices.Contains(movedIDs, id)
	}
	return moved, nil
}

type eventColumns struct {
	ids    []pgtype.UUID
	seqs   []int32
	types  []string
	bodies [][]byte
	hashes [][]byte
}

func newEventColumns(appends []*Append) eventColumns {
	n := 0
	for _, a := range appends {
		n += len(a.Events)
	}
	return eventColumns{make([]pgtype.UUID, 0, n), make([]int32, 0, n), make([]string, 0, n), make([][]byte, 0, n), make([][]byte, 0, n)}
}

func (c *eventColumns) add(id pgtype.UUID, events []Event) {
	for i := range events {
		e := &events[i]
		c.ids, c.seqs, c.types = append(c.ids, id), append(c.seqs, int32(e.Seq)), append(c.types, e.Type)
		c.bodies, c.hashes = append(c.bodies, e.Body), append(c.hashes, e.Hash[:])
	}
}

// flat spares pgx from walking a slice by reflection.
func flat[T any](values []T) pgtype.FlatArray[T] { return values }

type batcher interface {
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
}
