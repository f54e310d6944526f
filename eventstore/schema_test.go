package eventstore

import (
	"strings"
	"testing"
)

func TestPostgresRefusesToChangeTheLog(t *testing.T) {
	f := setUp(t)
	a := first(newGame(), "opened")
	a.Effects = []Effect{Sign(a.GameID, Signature{1, []byte{1}, []byte{2}, []byte{3}})}
	check(t, f.store().Append(a))

	for _, change := range []string{
		`UPDATE events SET type = 'forged'`, `DELETE FROM events`, `TRUNCATE events`,
		`UPDATE event_log SET type = 'forged'`, `DELETE FROM event_log`,
		`INSERT INTO events SELECT * FROM events ON CONFLICT (game_id, seq) DO UPDATE SET type = 'forged'`,
		`UPDATE signatures SET seq = 2`, `DELETE FROM signatures`, `TRUNCATE signatures`,
		`DELETE FROM heads`, `TRUNCATE heads`,
	} {
		if _, err := f.pool.Exec(t.Context(), change); err == nil || !strings.Contains(err.Error(), "append-only") {
			t.Errorf("%s: got %v", change, err)
		}
	}

	f.wantLog(a.GameID, "opened")
}

func TestPayloadsAreReadableInPlainSQL(t *testing.T) {
	f := setUp(t)
	a := first(newGame(), "card_revealed")
	a.Events[0].Body = []byte(`{"at":"2026-01-31T12:00:00.120Z","card_revealed":{"card":"CTG"},"command":{"kind":"move"},"position":3}`)
	check(t, f.store().Append(a))

	f.want("CTG move 3 2026-01-31 12:00:00.12 64", `
		SELECT concat_ws(' ', payload ->> 'card', command ->> 'kind', position, at AT TIME ZONE 'UTC', length(hash))
		FROM event_log WHERE type = 'card_revealed'`)
}
