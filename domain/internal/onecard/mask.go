package onecard

import (
	"podium/domain"
	"podium/domain/internal/card"
)

// If returns secret when it is known, and else the zero value, which JSON omits.
func If[T any](known bool, secret T) T {
	if !known {
		var hidden T
		return hidden
	}
	return secret
}

// Mask copies cards, by seat, blanking those that are not seen.
func Mask(cards []card.Card, seen func(seat int) bool) []card.Card {
	masked := make([]card.Card, len(cards))
	for seat, c := range cards {
		masked[seat] = If(seen(seat), c)
	}
	return masked
}

// GivenBy lists the cards that some seats parted with.
func (h *Hand) GivenBy(chosen func(seat int) bool) []Given {
	var given []Given
	for _, g := range h.Given {
		if chosen(g.From) {
			given = append(given, Given{From: g.From, To: g.To, Card: g.Card})
		}
	}
	return given
}

// Optional is a seat for a field that is left out at domain.NoSeat.
func Optional(seat int) *int { return If(seat != domain.NoSeat, &seat) }
