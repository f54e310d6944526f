package onecard

import (
	"slices"

	"podium/domain/internal/card"
)

// Odds holds the chance of each rank for one unseen card.
type Odds [card.King + 1]float64

// Unseen is the odds of a card about which nothing is known.
func Unseen(deck card.Deck) Odds {
	var odds Odds
	for rank := card.Ace; rank <= card.King; rank++ {
		if deck.Has(rank) {
			odds[rank] = 4 / float64(deck)
		}
	}
	return odds
}

// Surely is the odds of a card that is known.
func Surely(rank card.Rank) Odds {
	var odds Odds
	odds[rank] = 1
	return odds
}

// Below is the chance of a rank lower than the given one.
func (o *Odds) Below(rank card.Rank) float64 {
	chance := 0.0
	for _, p := range o[:rank] {
		chance += p
	}
	return chance
}

// Given updates the odds by something seen, from how likely each rank makes it.
func (o *Odds) Given(likely func(card.Rank) float64) {
	updated, total := *o, 0.0
	for rank := card.Ace; rank <= card.King; rank++ {
		updated[rank] *= likely(rank)
		total += updated[rank]
	}
	if total == 0 {
		return
	}
	for rank, p := range updated {
		o[rank] = p / total
	}
}

// Reading is the odds of each seat's card. It treats the cards as independent,
// which costs a bot little and keeps a decision to microseconds.
type Reading struct {
	Odds []Odds
	// Seats lists who holds a card.
	Seats []int
	Deck  card.Deck
}

// NewReading knows nothing of any card yet.
func NewReading(deck card.Deck, seats []int) *Reading {
	r := &Reading{Odds: make([]Odds, slices.Max(seats)+1), Seats: seats, Deck: deck}
	for _, seat := range seats {
		r.Odds[seat] = Unseen(deck)
	}
	return r
}

// Parts is how likely a sensible player is to part with a card of some rank.
// It is never certain, because people bluff and blunder.
func (r *Reading) Parts(rank card.Rank) float64 {
	if Low(rank, r.Deck, len(r.Seats)) {
		return 0.9
	}
	return 0.1
}

// Follow draws conclusions from who kept and who swapped, and then enters the
// cards that are known: those seen now, and those given away.
func (r *Reading) Follow(actions []Action, seen []card.Card, given []Given) {
	for _, action := range actions {
		own := &r.Odds[action.Seat]
		if action.Type == Kept {
			own.Given(func(rank card.Rank) float64 { return 1 - r.Parts(rank) })
			continue
		}
		own.Given(r.Parts)
		if action.Type == Swapped {
			*own, r.Odds[*action.With] = r.Odds[*action.With], *own
		}
	}
	// A bot is asked only in its turn, so all that it can have given is the
	// card that the player before it took, and that player has finished.
	for _, g := range given {
		if g.To != nil {
			r.Odds[*g.To] = Surely(g.Card.Rank())
		}
	}
	for seat, c := range seen {
		if c != "" {
			r.Odds[seat] = Surely(c.Rank())
		}
	}
}

// Lowest is the chance that seat, holding rank, has the lowest card. An equal
// card elsewhere counts as tie times a higher one.
func (r *Reading) Lowest(seat int, rank card.Rank, tie float64) float64 {
	chance := 1.0
	for _, other := range r.Seats {
		if odds := &r.Odds[other]; other != seat {
			chance *= max(0, 1-odds.Below(rank)-(1-tie)*odds[rank])
		}
	}
	return chance
}

// Suppose returns what estimate gives if seat's card had the given odds.
func (r *Reading) Suppose(seat int, odds Odds, estimate func() float64) float64 {
	actual := r.Odds[seat]
	r.Odds[seat] = odds
	defer func() { r.Odds[seat] = actual }()
	return estimate()
}

// Average weighs a value for each rank by its chance.
func (o Odds) Average(value func(card.Rank) float64) float64 {
	sum := 0.0
	for rank, p := range o {
		if p > 0 {
			sum += p * value(card.Rank(rank))
		}
	}
	return sum
}
