package cuckoo

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

// Hands in which nobody has a turn, and drawn cuts, can follow each other for
// as long as the cards fall that way. An append takes only so many such steps,
// and leaves the rest to a deadline that is due at once.
const maxStepsPerAppend = 8

func (g *game) Open(d *domain.Draft) {
	g.ante(d)
	g.advance(d)
}

func (g *game) Deadline() domain.Time {
	if g.stepDue() {
		return g.Since()
	}
	return g.Turns.Deadline()
}

func (g *game) Expire(d *domain.Draft) {
	if seat := g.Awaited(); seat != domain.NoSeat && d.TimeOut(seat) {
		d.Emit(&onecard.CardKept{Seat: seat})
	}
	g.advance(d)
}

// stepDue reports whether the game goes on without anybody's move.
func (g *game) stepDue() bool { return g.Awaited() == domain.NoSeat && g.phase != phaseOver }

// advance plays on until someone has a decision or the game is over.
func (g *game) advance(d *domain.Draft) {
	for steps := 0; steps < maxStepsPerAppend && g.stepDue(); steps++ {
		switch {
		case g.phase == phaseTurns:
			g.showDown(d)
		case len(g.cutters) > 0:
			g.cut(d)
		default:
			g.deal(d)
		}
	}
}

func (g *game) ante(d *domain.Draft) {
	if g.variant.stake == stakeAnte {
		d.Emit(&stakesPaid{Pot: g.pot + g.setup.Players})
	}
}

func (g *game) deal(d *domain.Draft) {
	dealt := g.hand.Next(g.setup, g.deck(), g.round(g.nextDealer()))
	if g.variant.dealerThree {
		keepBestOfThree(dealt)
	}
	if g.variant.kingsFaceUp() {
		dealt.FaceUp = card.Holders(dealt.Cards, dealt.Order, card.King)
	}
	d.Emit(dealt)
}

func keepBestOfThree(dealt *onecard.CardsDealt) {
	three := []card.Card{dealt.Cards[dealt.Dealer], dealt.Stock[0], dealt.Stock[1]}
	best := 0
	for i, c := range three {
		if c.Rank() > three[best].Rank() {
			best = i
		}
	}
	dealt.Cards[dealt.Dealer] = three[best]
	dealt.Under = slices.Delete(three, best, best+1)
	dealt.Stock = slices.Concat(dealt.Stock[2:], dealt.Under)
}

func (g *game) nextDealer() int {
	switch {
	case g.hand.Number == 0 && g.setup.Practice:
		return g.setup.Players - 1
	case g.hand.Number == 0:
		return g.setup.Dice("dealer").Below(g.setup.Players)
	case g.last.held.LastTie == replay:
		return g.hand.Dealer
	}
	return g.round(g.hand.Dealer)[0]
}

// round lists the living in the order of play, starting next to from.
func (g *game) round(from int) []int { return g.variant.way().Round(from, g.setup.Players, g.In) }

func (g *game) deck() card.Deck { return g.variant.deck(g.setup.Players) }
