package cuckoo

// This file alone decides who may know what, of both the state and the events.
// Every public value is built field by field, so a new field starts out secret.

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

type view struct {
	Hand         int              `json:"hand"`
	Dealer       int              `json:"dealer"`
	Turn         int              `json:"turn"`
	Phase        string           `json:"phase"`
	Lives        []int            `json:"lives"`
	Cards        []card.Card      `json:"cards"`
	Pot          int              `json:"pot"`
	Winnings     []int            `json:"winnings"`
	DeckSize     card.Deck        `json:"deck_size"`
	Order        []int            `json:"order"`
	Kings        []int            `json:"kings"`
	SwapWith     *int             `json:"swap_with,omitzero"`
	Actions      []onecard.Action `json:"actions"`
	Given        []onecard.Given  `json:"given"`
	Under        []card.Card      `json:"under,omitzero"`
	LastShowdown *showdownView    `json:"last_showdown,omitzero"`
}

type showdownView struct {
	Hand    int              `json:"hand"`
	Dealer  int              `json:"dealer"`
	Cards   []card.Card      `json:"cards"`
	Losers  []int            `json:"losers"`
	LastTie string           `json:"last_tie,omitzero"`
	Actions []onecard.Action `json:"actions"`
	Cuts    []*cardsCut      `json:"cuts"`
}

func (g *game) View(viewer domain.Viewer) any {
	h := &g.hand
	v := &view{
		Hand: h.Number, Dealer: h.Dealer, Turn: g.Awaited(), Phase: g.phase, Lives: slices.Clone(g.lives),
		Pot: g.pot, Winnings: g.winnings, DeckSize: g.deck(), Order: h.Order, Kings: g.kings,
		SwapWith: onecard.Optional(g.swapWith()), Actions: g.showActions(h.Actions),
		Cards: onecard.Mask(h.Cards, func(seat int) bool { return h.FaceUp[seat] || viewer.Knows(seat) }),
		Given: h.GivenBy(viewer.Knows),
		Under: onecard.If(viewer.Knows(h.Dealer), g.under),
	}
	if held := g.last.held; held != nil {
		v.LastShowdown = &showdownView{
			Hand: held.Hand, Dealer: g.last.dealer, Cards: held.Cards, Losers: held.Losers,
			LastTie: held.LastTie, Actions: g.showActions(g.last.actions),
		}
		for _, p := range g.last.cuts {
			v.LastShowdown.Cuts = append(v.LastShowdown.Cuts, showCut(p))
		}
	}
	return v
}

func (g *game) showActions(actions []onecard.Action) []onecard.Action {
	shown := make([]onecard.Action, len(actions))
	for i, a := range actions {
		// A King that is only announced keeps its suit to itself.
		faceUp := a.Type == actionDrawRefused || (a.Type == actionBlocked && g.variant.kings == kingsShown)
		shown[i] = onecard.Action{Seat: a.Seat, Type: a.Type, With: a.With, Card: onecard.If(faceUp, a.Card)}
	}
	return shown
}

func showCut(p *cardsCut) *cardsCut { return &cardsCut{Cards: p.Cards, Highest: p.Highest} }

func (rules) Show(payload domain.Payload, viewer domain.Viewer) any {
	switch p := payload.(type) {
	case *onecard.CardsDealt:
		return &onecard.CardsDealt{
			Hand: p.Hand, Dealer: p.Dealer, Order: p.Order, FaceUp: p.FaceUp,
			Cards: onecard.Mask(p.Cards, func(seat int) bool { return slices.Contains(p.FaceUp, seat) || viewer.Knows(seat) }),
			Under: onecard.If(viewer.Knows(p.Dealer), p.Under),
			Stock: onecard.If(viewer.FaceUp, p.Stock),
		}
	case *onecard.CardsSwapped:
		party := viewer.Knows(p.Seat) || viewer.Knows(p.With)
		return &onecard.CardsSwapped{Seat: p.Seat, With: p.With, Gave: onecard.If(party, p.Gave), Got: onecard.If(party, p.Got)}
	case *swapBlocked:
		return &swapBlocked{Seat: p.Seat, By: p.By, Shown: p.Shown, Card: onecard.If(p.Shown || viewer.Knows(p.By), p.Card)}
	case *cardDrawn:
		drawer := viewer.Knows(p.Seat)
		return &cardDrawn{Seat: p.Seat, Gave: onecard.If(drawer, p.Gave), Got: onecard.If(drawer, p.Got)}
	case *onecard.StockRefilled:
		return &onecard.StockRefilled{Size: p.Size, Stock: onecard.If(viewer.FaceUp, p.Stock)}
	case *stakesPaid:
		return &stakesPaid{Pot: p.Pot}
	case *onecard.CardKept:
		return &onecard.CardKept{Seat: p.Seat}
	case *drawRefused:
		return &drawRefused{Seat: p.Seat, Card: p.Card}
	case *showdownHeld:
		return &showdownHeld{Hand: p.Hand, Cards: p.Cards, Losers: p.Losers, LastTie: p.LastTie}
	case *lifeLost:
		return &lifeLost{Seat: p.Seat, Lives: p.Lives, Pot: p.Pot}
	case *onecard.PlayerKnockedOut:
		return &onecard.PlayerKnockedOut{Seat: p.Seat}
	case *cardsCut:
		return showCut(p)
	case *livesRestored:
		return &livesRestored{Lives: p.Lives}
	case *potWon:
		return &potWon{Winners: p.Winners, Winnings: p.Winnings}
	}
	return nil
}
