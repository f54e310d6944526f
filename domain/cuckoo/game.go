package cuckoo

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

// The phases of a game.
const (
	phaseDealing  = "dealing"
	phaseTurns    = "turns"
	phaseShowdown = "showdown"
	phaseOver     = "over"
)

// The types of onecard.Action that only Cuckoo has.
const (
	actionBlocked     = "blocked"
	actionDrew        = "drew"
	actionDrawRefused = "draw_refused"
)

// game is the fold of a game's events.
type game struct {
	onecard.Turns
	setup   domain.Setup
	variant variant

	phase    string
	lives    []int
	pot      int
	winnings []int
	hand     onecard.Hand
	// kings lists the seats that everyone knows to hold a King.
	kings []int
	under []card.Card
	last  showdown
	// cutters lists the seats that are still in a cut for the game.
	cutters []int
}

// showdown is how a hand ended.
type showdown struct {
	held    *showdownHeld
	dealer  int
	actions []onecard.Action
	cuts    []*cardsCut
}

func (rules) Begin(setup domain.Setup) domain.Play {
	v := variantOf(setup.Options)
	return &game{
		Turns: onecard.NewTurns(setup.Options), setup: setup, variant: v, phase: phaseDealing,
		lives: slices.Repeat([]int{v.lives}, setup.Players), winnings: make([]int, setup.Players),
		hand: onecard.NoHand(setup.Players, domain.NoSeat),
	}
}

func (g *game) Clone() domain.Play {
	clone := *g
	clone.lives, clone.hand = slices.Clone(g.lives), g.hand.Clone()
	clone.kings, clone.last.cuts = slices.Clip(g.kings), slices.Clip(g.last.cuts)
	return &clone
}

func (g *game) In(seat int) bool { return g.lives[seat] > 0 || slices.Contains(g.cutters, seat) }

func (g *game) Scores() []int { return g.lives }

func (g *game) Evolve(e domain.Event) {
	h := &g.hand
	h.Evolve(e.Payload)
	switch p := e.Payload.(type) {
	case *stakesPaid:
		g.pot = p.Pot
	case *onecard.CardsDealt:
		g.phase, g.kings, g.under = phaseTurns, slices.Clip(p.FaceUp), p.Under
		g.Await(g.firstToPlay(h.Order), e.At)
	case *onecard.CardKept:
		g.passTurn(p.Seat, e.At)
	case *onecard.CardsSwapped:
		g.passTurn(p.Seat, e.At)
	case *swapBlocked:
		g.kings, h.FaceUp[p.By] = append(g.kings, p.By), p.Shown
		h.Actions = append(h.Actions, onecard.Action{Seat: p.Seat, Type: actionBlocked, With: &p.By, Card: p.Card})
		g.passTurn(p.Seat, e.At)
	case *cardDrawn:
		h.Cards[p.Seat], h.Stock = p.Got, h.Stock[1:]
		h.Actions = append(h.Actions, onecard.Action{Seat: p.Seat, Type: actionDrew})
		h.Given = append(h.Given, onecard.Given{From: p.Seat, Card: p.Gave})
		g.passTurn(p.Seat, e.At)
	case *drawRefused:
		h.Stock = h.Stock[1:]
		h.Actions = append(h.Actions, onecard.Action{Seat: p.Seat, Type: actionDrawRefused, Card: p.Card})
		g.passTurn(p.Seat, e.At)
	case *showdownHeld:
		h.Show(h.Order...)
		g.phase, g.last = phaseShowdown, showdown{held: p, dealer: h.Dealer, actions: h.Actions}
		if p.LastTie == cut {
			g.cutters = h.Order
		}
	case *lifeLost:
		g.lives[p.Seat], g.pot = p.Lives, p.Pot
	case *cardsCut:
		h.Stock = h.Stock[len(g.cutters):]
		g.cutters, g.last.cuts = p.Highest, append(g.last.cuts, p)
	case *livesRestored:
		g.lives = slices.Repeat([]int{p.Lives}, len(g.lives))
	case *potWon:
		g.pot, g.winnings = 0, p.Winnings
	case *domain.GameFinished:
		g.phase = phaseOver
		g.Stop()
	}
}

func (g *game) passTurn(from int, at domain.Time) { g.Decided(g.firstToPlay(g.hand.After(from)), at) }

// firstToPlay goes only by what is public, so the turn gives no card away.
func (g *game) firstToPlay(seats []int) int {
	for _, seat := range seats {
		if !slices.Contains(g.kings, seat) && !g.standsAside(seat) {
			return seat
		}
	}
	return domain.NoSeat
}

// standsAside reports whether seat is a dealer of three.
func (g *game) standsAside(seat int) bool { return g.variant.dealerThree && seat == g.hand.Dealer }
