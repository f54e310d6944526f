// Package card holds French-suited playing cards, ranked from the ace up.
package card

import "strings"

// Card is a rank and then a suit, such as "TD". The zero Card is no card.
type Card string

// Rank orders cards. Suits never do.
type Rank int

// The lowest and the highest rank.
const (
	Ace  Rank = 1
	King Rank = 13
)

const (
	ranks = "A23456789TJQK"
	suits = "SHDC"
)

// Rank returns the card's rank, or 0 for no card.
func (c Card) Rank() Rank {
	if c == "" {
		return 0
	}
	return Rank(strings.IndexByte(ranks, c[0]) + 1)
}

func (r Rank) String() string { return ranks[r-1 : r] }

// Holders returns those of seats whose card has the given rank, in order.
func Holders(cards []Card, seats []int, rank Rank) []int {
	var holders []int
	for _, seat := range seats {
		if cards[seat].Rank() == rank {
			holders = append(holders, seat)
		}
	}
	return holders
}

// Range returns the lowest and the highest rank among the cards of seats.
func Range(cards []Card, seats []int) (lowest, highest Rank) {
	lowest, highest = King, Ace
	for _, seat := range seats {
		rank := cards[seat].Rank()
		lowest, highest = min(lowest, rank), max(highest, rank)
	}
	return lowest, highest
}
