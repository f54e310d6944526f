package cuckoo

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

const (
	keep = onecard.Keep
	swap = onecard.Swap
	draw = "draw"
)

type move struct {
	Type     string `json:"type"`
	Position int    `json:"position"`
}

func (rules) ReadMove(body []byte) (domain.Move, error) {
	m, err := onecard.ReadMove[move](body)
	if err == nil {
		m.Type, err = onecard.ReadWord("type", m.Type, keep, swap, draw)
	}
	return m, err
}

func (g *game) Legal(seat int) []domain.Move {
	if seat != g.Awaited() {
		return nil
	}
	legal := []domain.Move{move{keep, g.Position()}}
	switch {
	case g.neighbour(seat) == domain.NoSeat:
		legal = append(legal, move{draw, g.Position()})
	case g.swapWith() != domain.NoSeat:
		legal = append(legal, move{swap, g.Position()})
	}
	return legal
}

// neighbour is whom seat would ask, or NoSeat for the player who may draw.
func (g *game) neighbour(seat int) int {
	for _, next := range g.hand.After(seat) {
		skipped := g.variant.kings == kingsSkipped && slices.Contains(g.kings, next)
		if !skipped && !g.standsAside(next) {
			return next
		}
	}
	return domain.NoSeat
}

// swapWith is whom the player in turn may ask, or NoSeat.
func (g *game) swapWith() int {
	if g.Awaited() == domain.NoSeat {
		return domain.NoSeat
	}
	if next := g.neighbour(g.Awaited()); !slices.Contains(g.kings, next) {
		return next
	}
	return domain.NoSeat
}

func (g *game) Decide(d *domain.Draft, seat int, posted domain.Move, _ domain.Time) error {
	m := posted.(move)
	if err := g.Admit(seat, m.Position); err != nil {
		return err
	}
	switch next := g.neighbour(seat); {
	case m.Type == keep:
		d.Emit(&onecard.CardKept{Seat: seat})
	case m.Type == draw && next != domain.NoSeat:
		return onecard.Illegal(draw, "only the last player draws, and seat %d comes after you", next)
	case m.Type == draw:
		d.Emit(g.draw(seat))
	case next == domain.NoSeat:
		return onecard.Illegal(swap, "you are the last player, so keep or draw")
	case g.swapWith() == domain.NoSeat:
		return onecard.Illegal(swap, "seat %d shows a King", next)
	default:
		d.Emit(g.ask(seat, next))
	}
	g.advance(d)
	return nil
}

func (g *game) ask(seat, next int) domain.Payload {
	if held := g.hand.Cards[next]; held.Rank() == card.King {
		return &swapBlocked{Seat: seat, By: next, Shown: g.variant.kings != kingsAnnounced, Card: held}
	}
	return g.hand.Swap(seat, next)
}

func (g *game) draw(seat int) domain.Payload {
	top := g.hand.Stock[0]
	if top.Rank() == card.King && g.variant.stockKing == stockKingRefused {
		return &drawRefused{Seat: seat, Card: top}
	}
	return &cardDrawn{Seat: seat, Gave: g.hand.Cards[seat], Got: top}
}
