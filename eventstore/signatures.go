package eventstore

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Signature vouches for a log up to Seq.
type Signature struct {
	Seq       int
	Hash      []byte
	PublicKey []byte
	Signature []byte
}

// Sign stores a signature with the append that it covers.
func Sign(gameID string, s Signature) (e Effect) {
	e.Add(`INSERT INTO signatures (game_id, seq, hash, public_key, signature) VALUES ($1, $2, $3, $4, $5)`,
		gameID, s.Seq, s.Hash, s.PublicKey, s.Signature)
	return e
}

// Signatures returns a game's stored signatures up to a seq, oldest first.
func Signatures(ctx context.Context, db Querier, gameID string, until int) ([]Signature, error) {
	rows, _ := db.Query(ctx, `
		SELECT seq, hash, public_key, signature FROM signatures WHERE game_id = $1 AND seq <= $2 ORDER BY seq`, gameID, until)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Signature])
}
