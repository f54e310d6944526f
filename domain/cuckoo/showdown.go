package cuckoo

import (
	"fmt"
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

func (g *game) showDown(d *domain.Draft) {
	held := g.judge()
	d.Emit(held)
	for _, seat := range held.Losers {
		lost := &lifeLost{Seat: seat, Lives: g.lives[seat] - 1, Pot: g.pot}
		if g.variant.stake == stakeLives {
			lost.Pot++
		}
		d.Emit(lost)
		if lost.Lives == 0 && held.LastTie == "" {
			d.Emit(&onecard.PlayerKnockedOut{Seat: seat})
		}
	}
	switch living := g.round(g.hand.Dealer); {
	case held.LastTie == share:
		g.win(d, held.Losers)
	case held.LastTie == carryOver:
		d.Emit(&livesRestored{Lives: g.variant.lives})
		g.ante(d)
	case len(living) == 1:
		g.win(d, living)
	}
}

func (g *game) judge() *showdownHeld {
	h := &g.hand
	held := &showdownHeld{Hand: h.Number, Cards: slices.Clone(h.Cards), Losers: g.losers()}
	slices.Sort(held.Losers)
	survives := func(seat int) bool { return g.lives[seat] > 1 || !slices.Contains(held.Losers, seat) }
	if !slices.ContainsFunc(h.Order, survives) {
		held.LastTie = g.variant.lastTie
	}
	if held.LastTie == replay {
		held.Losers = nil
	}
	return held
}

func (g *game) losers() []int {
	h := &g.hand
	lowest, highest := card.Range(h.Cards, h.Order)
	switch {
	case g.variant.ties == pairsSafe:
		for rank := lowest; rank <= highest; rank++ {
			if holders := card.Holders(h.Cards, h.Order, rank); len(holders) == 1 {
				return holders
			}
		}
		return nil
	case g.variant.ties == allEqualSafe && lowest == highest:
		return nil
	}
	return card.Holders(h.Cards, h.Order, lowest)
}

func (g *game) cut(d *domain.Draft) {
	cutters := g.cutters
	if len(g.hand.Stock) < len(cutters) {
		dice := g.setup.Dice(fmt.Sprintf("cut/%d", len(g.last.cuts)+1))
		d.Emit(&onecard.StockRefilled{Size: int(g.deck()), Stock: g.deck().Shuffled(dice, nil)})
	}
	cards := onecard.Deal(g.hand.Stock, cutters, g.setup.Players)
	_, highest := card.Range(cards, cutters)
	d.Emit(&cardsCut{Cards: cards, Highest: card.Holders(cards, cutters, highest)})
	for _, seat := range cutters {
		if !g.In(seat) {
			d.Emit(&onecard.PlayerKnockedOut{Seat: seat})
		}
	}
	if len(g.cutters) == 1 {
		g.win(d, g.cutters)
	}
}

// win ends the game. Winners are in seat order, and the first get the odd stakes.
func (g *game) win(d *domain.Draft, winners []int) {
	winnings := make([]int, g.setup.Players)
	for i, seat := range winners {
		winnings[seat] = g.pot / len(winners)
		if i < g.pot%len(winners) {
			winnings[seat]++
		}
	}
	d.Finish(winners, &potWon{Winners: winners, Winnings: winnings})
}
