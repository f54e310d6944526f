// Package onecard holds what Cuckoo and Matador share: each player has one
// hidden card, and in turn keeps it or swaps it with a neighbour.
//
// It keeps no secrets itself. Each game decides who may see what.
package onecard

import (
	"slices"
	"strconv"

	"podium/domain"
	"podium/domain/internal/card"
)

// Hand is the cards on the table and what has been done with them.
type Hand struct {
	Number int
	Dealer int
	// Order lists the seats that play now, in the order of play.
	Order []int
	// Cards and FaceUp are by seat.
	Cards   []card.Card
	FaceUp  []bool
	Stock   []card.Card
	Actions []Action
	Given   []Given
}

// Action is what a player did with their card, as everyone saw it.
type Action struct {
	Seat int    `json:"seat"`
	Type string `json:"type"`
	With *int   `json:"with,omitzero"`
	// Card is a King that was shown.
	Card card.Card `json:"card,omitzero"`
}

// The types of Action that both games have.
const (
	Kept    = "kept"
	Swapped = "swapped"
)

// Given is a card that a player parted with.
type Given struct {
	From int `json:"from"`
	// To is nil when the card was discarded.
	To   *int      `json:"to,omitzero"`
	Card card.Card `json:"card"`
}

// NoHand is a table before the first deal.
func NoHand(players, dealer int) Hand {
	return Hand{Dealer: dealer, Cards: make([]card.Card, players), FaceUp: make([]bool, players)}
}

// Clone shares no memory that is changed in place.
func (h *Hand) Clone() Hand {
	clone := *h
	clone.Cards, clone.FaceUp = slices.Clone(h.Cards), slices.Clone(h.FaceUp)
	clone.Actions, clone.Given = slices.Clip(h.Actions), slices.Clip(h.Given)
	return clone
}

// Evolve applies the payloads that both games have, and passes over others.
func (h *Hand) Evolve(payload domain.Payload) {
	switch p := payload.(type) {
	case *CardsDealt:
		*h = NoHand(len(h.Cards), p.Dealer)
		h.Number, h.Order, h.Stock = p.Hand, p.Order, p.Stock
		copy(h.Cards, p.Cards)
		h.Show(p.FaceUp...)
	case *CardKept:
		h.Actions = append(h.Actions, Action{Seat: p.Seat, Type: Kept})
	case *CardsSwapped:
		h.Cards[p.Seat], h.Cards[p.With] = p.Got, p.Gave
		h.Actions = append(h.Actions, Action{Seat: p.Seat, Type: Swapped, With: &p.With})
		h.Given = append(h.Given, Given{From: p.Seat, To: &p.With, Card: p.Gave}, Given{From: p.With, To: &p.Seat, Card: p.Got})
	case *StockRefilled:
		h.Stock = p.Stock
	}
}

// Show turns the cards of seats face up.
func (h *Hand) Show(seats ...int) {
	for _, seat := range seats {
		h.FaceUp[seat] = true
	}
}

// After lists the seats that come after seat in the order of play.
func (h *Hand) After(seat int) []int { return h.Order[slices.Index(h.Order, seat)+1:] }

// Next deals the hand after h: a card to each seat of order, whose last is
// the dealer.
func (h *Hand) Next(setup domain.Setup, deck card.Deck, order []int) *CardsDealt {
	number := h.Number + 1
	var practice []string
	if number == 1 {
		practice = setup.Deck
	}
	shuffled := deck.Shuffled(setup.Dice("deal/"+strconv.Itoa(number)), practice)
	return &CardsDealt{
		Hand: number, Dealer: order[len(order)-1], Order: order,
		Cards: Deal(shuffled, order, len(h.Cards)), Stock: shuffled[len(order):],
	}
}

// Swap exchanges the cards of two seats.
func (h *Hand) Swap(seat, with int) *CardsSwapped {
	return &CardsSwapped{Seat: seat, With: with, Gave: h.Cards[seat], Got: h.Cards[with]}
}

// Deal gives the top cards of stock to the seats of order, and returns them by seat.
func Deal(stock []card.Card, order []int, players int) []card.Card {
	cards := make([]card.Card, players)
	for i, seat := range order {
		cards[seat] = stock[i]
	}
	return cards
}

// Direction is a way round the table.
type Direction int

// The directions.
const (
	Clockwise     Direction = 1
	Anticlockwise Direction = -1
)

// Round lists the seats that are in, starting next to from and ending with it.
func (d Direction) Round(from, players int, in func(seat int) bool) []int {
	seats := make([]int, 0, players)
	for step := 1; step <= players; step++ {
		if seat := (from + players + step*int(d)) % players; in(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}
