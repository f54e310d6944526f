package domain

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math/rand/v2"
)

// Seed is a game's secret. Every shuffle and every salt derives from it.
type Seed [32]byte

// Commitment is published at creation, so the seed cannot be chosen later.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// MarshalText writes the seed in hex.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	if len(text) != 2*len(s) {
		return errors.New("a seed has 64 hex digits")
	}
	_, err := hex.Decode(s[:], text)
	return err
}

// mix derives a new key: SHA-256 of the 32 bytes of s and then text.
func (s Seed) mix(text string) Seed { return sha256.Sum256(append(s[:], text...)) }

// Dice is a repeatable generator. ChaCha8's output is specified, and the rest
// is written out here, so that no Go upgrade can change an old game's deal.
type Dice struct{ source *rand.ChaCha8 }

// NewDice returns the generator for one named use of key.
func NewDice(key Seed, use string) *Dice { return &Dice{rand.NewChaCha8(key.mix(use))} }

// Below returns a number from 0 to n-1, each equally likely.
func (d *Dice) Below(n int) int {
	bound := uint64(n)
	// The lowest 2^64 mod n values would favour small results.
	for uneven := -bound % bound; ; {
		if value := d.source.Uint64(); value >= uneven {
			return int(value % bound)
		}
	}
}

// Shuffle is Fisher-Yates, from the last card down.
func Shuffle[Card any](dice *Dice, cards []Card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := dice.Below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}
