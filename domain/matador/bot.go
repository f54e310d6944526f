package matador

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

const (
	// A tie is dealt again, so it is about as likely to be lost as won.
	tieRisk = 0.5
	// A hard bot bets only on what it thinks this likely.
	goodOdds = 0.55
)

func (rules) Bot(sight domain.Sight, level domain.Level, dice *domain.Dice) (domain.Move, domain.Time, bool) {
	v := sight.View.(*view)
	at := onecard.Pause(sight, dice, followsShowdown(v, sight.Options))
	b := bot{view: v, seat: sight.Seat, held: v.Cards[sight.Seat].Rank(), level: level, dice: dice}
	// Legal begins with the move that changes nothing: decline, pass or keep.
	m := sight.Legal[0].(move)
	switch {
	case m.Type == decline && b.accepts():
		m.Type = accept
	case m.Type == keep && b.swaps():
		m.Type = swap
	case m.Type == pass && v.MaxBet > 0:
		if on, amount := b.bet(); amount > 0 {
			m.Type, m.On, m.Amount = offer, on, min(amount, v.MaxBet)
		}
	}
	return m, at, true
}

// followsShowdown reports whether this is the first decision since cards were shown.
func followsShowdown(v *view, options domain.Options) bool {
	switch {
	case v.Turn != v.Order[0]:
		return false
	case v.Phase == phaseTieBreak:
		return true
	}
	return v.LastShowdown != nil && (v.OffersLeft == maxOffers || !options.Bool("betting"))
}

type bot struct {
	view  *view
	seat  int
	held  card.Rank
	level domain.Level
	dice  *domain.Dice
}

func (b bot) swaps() bool {
	switch b.level {
	case domain.Easy:
		return onecard.EasyParts(b.held, b.dice)
	case domain.Normal:
		return !b.aboveShownCard() && onecard.NormalParts(b.held, b.view.Given, card.Full, len(b.view.Order))
	}
	kept, swapped := b.risks(*b.view.SwapWith)
	return swapped < kept
}

// aboveShownCard reports whether, in a tie-break, a lower card lies settled.
func (b bot) aboveShownCard() bool {
	return slices.ContainsFunc(b.settledCards(), func(c card.Card) bool { return c != "" && c.Rank() < b.held })
}

// settledCards are the cards in sight, but for those of waiting ties, which
// will be discarded.
func (b bot) settledCards() []card.Card {
	cards := slices.Clone(b.view.Cards)
	for _, waiting := range b.view.Ties {
		for _, seat := range waiting.Seats {
			cards[seat] = ""
		}
	}
	return cards
}

func (b bot) read() *onecard.Reading {
	alive := func(seat int) bool { return b.view.Alive[seat] }
	r := onecard.NewReading(card.Full, onecard.Clockwise.Round(b.view.Matador, len(b.view.Alive), alive))
	r.Follow(b.view.Actions, b.settledCards(), b.view.Given)
	return r
}

// risks estimates the chance of being knocked out after each choice.
func (b bot) risks(with int) (kept, swapped float64) {
	r := b.read()
	swapped = r.Odds[with].Average(func(got card.Rank) float64 { return b.risk(r, got, with, b.held) })
	return r.Lowest(b.seat, b.held, tieRisk), swapped
}

// risk is the chance of being knocked out with mine, when other holds theirs.
func (b bot) risk(r *onecard.Reading, mine card.Rank, other int, theirs card.Rank) float64 {
	return r.Suppose(other, onecard.Surely(theirs), func() float64 { return r.Lowest(b.seat, mine, tieRisk) })
}

// bet returns the offer to make, with an amount of 0 to pass.
func (b bot) bet() (on string, amount int) {
	v, declined := b.view, maxOffers-b.view.OffersLeft
	switch {
	case b.level == domain.Easy && b.dice.Below(2+declined) == 0:
		return []string{knockedOut, survives}[b.dice.Below(2)], 1 + b.dice.Below(20)
	case b.level == domain.Normal && declined == 0 && b.dice.Below(2) == 0:
		if len(v.Order) == 2 && b.held > 7 {
			return knockedOut, 5
		}
		return survives, 5
	case b.level == domain.Hard && declined < 2:
		// If this seat is not the one to go, any other is as likely as the matador.
		kept, swapped := b.risks(v.Order[slices.Index(v.Order, b.seat)+1])
		out := (1 - min(kept, swapped)) / float64(len(v.Order)-1)
		for _, side := range []string{knockedOut, survives} {
			if chance(side, out) > goodOdds {
				return side, max(1, v.Chips[b.seat]/(5<<declined))
			}
		}
	}
	return "", 0
}

func (b bot) accepts() bool {
	v := b.view
	switch b.level {
	case domain.Easy:
		return b.dice.Below(2) == 0
	case domain.Normal:
		endangered := onecard.Low(b.held, card.Full, 2*len(v.Order))
		return v.Offer.Amount <= v.Chips[b.seat]/4 && endangered == (v.Offer.On == survives)
	}
	// The matador has no turn, but the last player may hand over a low card.
	r, last := b.read(), v.Order[len(v.Order)-2]
	out := r.Odds[last].Average(func(theirs card.Rank) float64 {
		swaps := r.Parts(theirs)
		return swaps*b.risk(r, theirs, last, b.held) + (1-swaps)*b.risk(r, b.held, last, theirs)
	})
	return 1-chance(v.Offer.On, out) > goodOdds
}

// chance is how likely a bet is to win, when the matador goes out that often.
func chance(on string, out float64) float64 {
	if on == knockedOut {
		return out
	}
	return 1 - out
}
