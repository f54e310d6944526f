package matador

import (
	"slices"

	"podium/domain"
)

// What a bet says will happen to the matador.
const (
	knockedOut = "knocked_out"
	survives   = "survives"
)

const maxOffers = 3

// uncommitted is what the matador could still pay if every accepted bet won.
func (g *game) uncommitted() int {
	chips := g.chips[g.matador()]
	for _, b := range g.bets {
		chips -= b.Amount
	}
	return chips
}

// maxBet is the most that the player in turn may bet now.
func (g *game) maxBet() int {
	if g.phase != phaseBetting || g.offer != nil {
		return 0
	}
	return min(g.chips[g.Awaited()], g.uncommitted())
}

func (g *game) offersLeft() int {
	if g.phase != phaseBetting {
		return 0
	}
	return maxOffers - g.offers
}

func (g *game) checkCover(seat, amount int) error {
	switch most := g.maxBet(); {
	case amount <= most:
		return nil
	case most == g.chips[seat]:
		return domain.Invalid("bet_not_covered", "you cannot cover amount %d with your chips; the most you may bet is %d", amount, most)
	default:
		return domain.Invalid("bet_not_covered",
			"the matador cannot cover amount %d, accepted bets counted together; the most you may bet is %d", amount, most)
	}
}

func (g *game) settle(loser int) *betsSettled {
	settled := &betsSettled{Chips: slices.Clone(g.chips)}
	for _, b := range g.bets {
		won := (b.On == knockedOut) == (loser == g.matador())
		payer, payee := b.Seat, g.matador()
		if won {
			payer, payee = payee, payer
		}
		settled.Chips[payer] -= b.Amount
		settled.Chips[payee] += b.Amount
		settled.Payouts = append(settled.Payouts, payout{Seat: b.Seat, On: b.On, Amount: b.Amount, Won: won})
	}
	return settled
}
