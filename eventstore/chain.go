package eventstore

import (
	"crypto/sha256"
	"encoding/binary"
)

// Hash is a link in a game's chain. The first event follows the zero Hash.
type Hash = [sha256.Size]byte

// Link returns the hash of the event with the given seq and canonical body.
// It is salted from the game's secret seed, because otherwise a hidden card
// could be found by hashing every guess.
func Link(seed [32]byte, previous Hash, seq int, body []byte) Hash {
	var scratch [1024]byte
	salt := sha256.Sum256(binary.BigEndian.AppendUint64(append(append(scratch[:0], seed[:]...), "salt"...), uint64(seq)))
	return sha256.Sum256(append(append(append(scratch[:0], previous[:]...), salt[:]...), body...))
}
