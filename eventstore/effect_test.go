package eventstore

import (
	"errors"
	"testing"
)

func TestStatementsInAGroupCommitStandOrFallWithTheirOwnAppend(t *testing.T) {
	f := setUp(t)
	s, opening := f.store(), first(newGame(), "opened")
	check(t, s.Append(opening))
	check(t, s.Append(after(opening, "won")))
	broken := stating(first(newGame(), "opened"), "before the failure")
	broken.Effects[0].Add(`SELECT 1 / 0`)
	plain, noted := newQueued(first(newGame(), "plain")), newQueued(stating(first(newGame(), "noted"), "kept"))
	loser, failing := newQueued(stating(after(opening, "a", "b"), "lost")), newQueued(broken)

	s.commitBatch([]*queued{plain, loser, noted, failing})

	check(t, errors.Join(<-plain.done, <-noted.done))
	if err := <-loser.done; !errors.Is(err, ErrConflict) {
		t.Errorf("the loser got %v, want a conflict", err)
	}
	if err := <-failing.done; sqlState(err) != "22012" {
		t.Errorf("the append with a failing statement got %v", err)
	}
	f.wantLog(opening.GameID, "opened won")
	f.wantLog(plain.append.GameID, "plain")
	f.wantLog(noted.append.GameID, "noted")
	f.want("4", `SELECT count(*) FROM events`)
	f.want("kept", `SELECT string_agg(note, ' ') FROM notes`)
}
