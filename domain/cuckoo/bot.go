package cuckoo

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

func (rules) Bot(sight domain.Sight, level domain.Level, dice *domain.Dice) (domain.Move, domain.Time, bool) {
	v := sight.View.(*view)
	at := onecard.Pause(sight, dice, v.LastShowdown != nil && len(v.Actions) == 0)
	// Legal lists keep, and then the swap or the draw if there is one.
	if len(sight.Legal) > 1 && parts(sight, v, level, dice) {
		return sight.Legal[1], at, true
	}
	return sight.Legal[0], at, true
}

// parts reports whether a bot tries to get rid of its card.
func parts(sight domain.Sight, v *view, level domain.Level, dice *domain.Dice) bool {
	held, variant := v.Cards[sight.Seat].Rank(), variantOf(sight.Options)
	switch level {
	case domain.Easy:
		return onecard.EasyParts(held, dice)
	case domain.Normal:
		paired := variant.ties == pairsSafe && len(v.Given) > 0 && v.Given[0].Card.Rank() == held
		return onecard.NormalParts(!paired && onecard.Sound(held, v.Given, v.DeckSize, len(v.Order)), dice)
	}
	r := newReckoner(sight.Seat, v, variant)
	if v.SwapWith == nil {
		return r.afterDraw(held) < r.risk(held)
	}
	return r.afterSwap(held, *v.SwapWith) < r.afterKeep(held)
}

// reckoner estimates a seat's chance of losing the hand.
type reckoner struct {
	*onecard.Reading
	variant variant
	seat    int
	// drawer is the later seat that may draw, or NoSeat.
	drawer int
}

func newReckoner(seat int, v *view, variant variant) reckoner {
	r := reckoner{Reading: onecard.NewReading(v.DeckSize, v.Order), variant: variant, seat: seat, drawer: domain.NoSeat}
	later := v.Order[slices.Index(v.Order, seat)+1:]
	if variant.dealerThree {
		r.Odds[v.Dealer], later = bestOfThree(onecard.Unseen(v.DeckSize)), later[:len(later)-1]
	}
	if variant.kingsFaceUp() {
		for _, other := range v.Order {
			r.Odds[other].Given(noKing)
		}
	}
	r.Follow(v.Actions, v.Cards, v.Given)
	for _, king := range v.Kings {
		r.Odds[king] = onecard.Surely(card.King)
	}
	for _, other := range later {
		switch {
		case !slices.Contains(v.Kings, other):
			r.drawer = other
		case variant.kings == kingsBlock:
			r.drawer = domain.NoSeat
		}
	}
	return r
}

func noKing(rank card.Rank) float64 {
	if rank == card.King {
		return 0
	}
	return 1
}

func bestOfThree(one onecard.Odds) onecard.Odds {
	var best onecard.Odds
	for rank := card.Ace; rank <= card.King; rank++ {
		below := one.Below(rank)
		upTo := below + one[rank]
		best[rank] = upTo*upTo*upTo - below*below*below
	}
	return best
}

// drawn is the odds of what a player who draws on held ends with.
func (r reckoner) drawn(held card.Rank) onecard.Odds {
	odds := onecard.Unseen(r.Deck)
	if r.variant.stockKing == stockKingRefused {
		refused := odds[card.King]
		odds[card.King] = 0
		odds[held] += refused
	}
	return odds
}

func (r reckoner) afterDraw(held card.Rank) float64 { return r.drawn(held).Average(r.risk) }

// afterKeep allows for the drawer improving a low card. Swaps further on only
// move the cards about, which changes nothing for this seat.
func (r reckoner) afterKeep(held card.Rank) float64 {
	if r.drawer == domain.NoSeat {
		return r.risk(held)
	}
	var final onecard.Odds
	for rank := card.Ace; rank <= card.King; rank++ {
		chance, draws := r.Odds[r.drawer][rank], r.Parts(rank)
		final[rank] += chance * (1 - draws)
		for got, p := range r.drawn(rank) {
			final[got] += chance * draws * p
		}
	}
	return r.Suppose(r.drawer, final, func() float64 { return r.risk(held) })
}

func (r reckoner) afterSwap(held card.Rank, with int) float64 {
	return r.Odds[with].Average(func(got card.Rank) float64 {
		mine, theirs := got, onecard.Surely(held)
		switch {
		case got == card.King:
			mine, theirs = held, onecard.Surely(card.King)
		case with == r.drawer && held < got:
			theirs = r.drawn(held)
		}
		return r.Suppose(with, theirs, func() float64 { return r.risk(mine) })
	})
}

// risk is the chance of losing with rank, if the other cards stay as they are.
func (r reckoner) risk(rank card.Rank) float64 {
	if r.variant.ties != pairsSafe {
		return r.Lowest(r.seat, rank, 1)
	}
	risk, _ := r.count(rank)
	for lower := card.Ace; lower < rank; lower++ {
		_, single := r.count(lower)
		risk *= 1 - single
	}
	return risk
}

// count gives the chances that none and that just one of the others holds rank.
func (r reckoner) count(rank card.Rank) (none, one float64) {
	none = 1
	for _, other := range r.Seats {
		if p := r.Odds[other][rank]; other != r.seat {
			none, one = none*(1-p), one*(1-p)+none*p
		}
	}
	return none, one
}
