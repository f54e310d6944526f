package matador

import (
	"slices"
	"strconv"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

func (g *game) Open(d *domain.Draft) { g.deal(d, g.matador()) }

func (g *game) deal(d *domain.Draft, matador int) {
	d.Emit(g.hand.Next(g.setup, card.Full, g.round(onecard.Clockwise, matador)))
}

// round lists the survivors, starting next to from. Clockwise is to the left.
func (g *game) round(way onecard.Direction, from int) []int {
	return way.Round(from, g.setup.Players, g.In)
}

// showDown follows the last swap of the hand or of a tie-break. Whatever it
// deals gives someone a decision, so an append never runs on by itself.
func (g *game) showDown(d *domain.Draft) {
	shown := g.judge()
	d.Emit(shown)
	switch {
	case len(shown.Ties) > 0:
		g.breakTie(d, shown.Ties[0])
	case len(shown.Losers) > 0:
		g.knockOut(d, shown.Losers[0])
	default:
		if len(g.bets) > 0 {
			d.Emit(&betsReturned{Bets: g.bets})
		}
		g.deal(d, g.matador())
	}
}

func (g *game) judge() *cardsShown {
	cards, seats := slices.Clone(g.hand.Cards), g.round(onecard.Clockwise, g.matador())
	shown := &cardsShown{Hand: g.hand.Number, Cards: cards, Ties: g.ties}
	// Ties made by new cards wait until every group of the pass is done.
	if len(shown.Ties) == 0 {
		shown.Ties = findTies(cards, seats)
	}
	if lowest, _ := card.Range(cards, seats); len(shown.Ties) == 0 && lowest != card.King {
		shown.Losers = card.Holders(cards, seats, lowest)
	}
	return shown
}

// findTies lists the groups in the order of their first member. Kings may tie.
func findTies(cards []card.Card, seats []int) []tie {
	var ties []tie
	for _, seat := range seats {
		rank := cards[seat].Rank()
		if group := card.Holders(cards, seats, rank); rank != card.King && len(group) > 1 && group[0] == seat {
			ties = append(ties, tie{Rank: rank.String(), Seats: group})
		}
	}
	return ties
}

func (g *game) breakTie(d *domain.Draft, group tie) {
	d.Emit(new(tieBreakStarted(group)))
	if left := len(g.hand.Stock); left < len(group.Seats) {
		stock := slices.Concat(g.hand.Stock, g.discards)
		domain.Shuffle(g.setup.Dice("refill/"+strconv.Itoa(g.refills+1)), stock[left:])
		d.Emit(&onecard.StockRefilled{Size: len(stock), Stock: stock})
	}
	d.Emit(&tieBreakDealt{Seats: group.Seats, Cards: onecard.Deal(g.hand.Stock, group.Seats, g.setup.Players)})
}

func (g *game) knockOut(d *domain.Draft, loser int) {
	d.Emit(&onecard.PlayerKnockedOut{Seat: loser})
	if len(g.bets) > 0 {
		d.Emit(g.settle(loser))
	}
	if survivors := g.round(onecard.Anticlockwise, g.matador()); len(survivors) > 1 {
		g.deal(d, survivors[0])
	} else {
		d.Finish(survivors)
	}
}
