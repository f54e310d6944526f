package matador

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
	Matador      int              `json:"matador"`
	Turn         int              `json:"turn"`
	Phase        string           `json:"phase"`
	Alive        []bool           `json:"alive"`
	Cards        []card.Card      `json:"cards"`
	Chips        []int            `json:"chips"`
	Order        []int            `json:"order"`
	SwapWith     *int             `json:"swap_with,omitzero"`
	Actions      []onecard.Action `json:"actions"`
	Given        []onecard.Given  `json:"given"`
	Offer        *bet             `json:"offer,omitzero"`
	OffersLeft   int              `json:"offers_left"`
	MaxBet       int              `json:"max_bet"`
	Bets         []bet            `json:"bets"`
	Ties         []tie            `json:"ties"`
	LastShowdown *showdownView    `json:"last_showdown,omitzero"`
}

type showdownView struct {
	Hand    int         `json:"hand"`
	Matador int         `json:"matador"`
	Cards   []card.Card `json:"cards"`
	Losers  []int       `json:"losers"`
	Payouts []payout    `json:"payouts"`
}

func (g *game) View(viewer domain.Viewer) any {
	h := &g.hand
	v := &view{
		Hand: h.Number, Matador: g.matador(), Turn: g.Awaited(), Phase: g.phase, Alive: slices.Clone(g.alive), Chips: g.chips,
		Order: h.Order, SwapWith: onecard.Optional(g.swapWith()), Actions: each(h.Actions, showAction),
		OffersLeft: g.offersLeft(), MaxBet: g.maxBet(), Bets: each(g.bets, showBet), Ties: each(g.ties, showTie),
		Cards: onecard.Mask(h.Cards, func(seat int) bool { return h.FaceUp[seat] || viewer.Knows(seat) }),
		Given: h.GivenBy(viewer.Knows),
	}
	if g.offer != nil {
		v.Offer = new(showBet(bet(*g.offer)))
	}
	if shown := g.last.shown; shown != nil {
		v.LastShowdown = &showdownView{
			Hand: shown.Hand, Matador: g.last.matador, Cards: shown.Cards, Losers: shown.Losers, Payouts: each(g.last.payouts, showPayout),
		}
	}
	return v
}

func (rules) Show(payload domain.Payload, viewer domain.Viewer) any {
	switch p := payload.(type) {
	case *onecard.CardsDealt:
		return &onecard.CardsDealt{
			Hand: p.Hand, Dealer: p.Dealer, Order: p.Order,
			Cards: onecard.Mask(p.Cards, viewer.Knows), Stock: onecard.If(viewer.FaceUp, p.Stock),
		}
	case *tieBreakDealt:
		return &tieBreakDealt{Seats: p.Seats, Cards: onecard.Mask(p.Cards, viewer.Knows)}
	case *onecard.CardsSwapped:
		party := viewer.Knows(p.Seat) || viewer.Knows(p.With)
		return &onecard.CardsSwapped{Seat: p.Seat, With: p.With, Gave: onecard.If(party, p.Gave), Got: onecard.If(party, p.Got)}
	case *onecard.StockRefilled:
		return &onecard.StockRefilled{Size: p.Size, Stock: onecard.If(viewer.FaceUp, p.Stock)}
	case *betOffered:
		return showBet(bet(*p))
	case *betAccepted:
		return showBet(bet(*p))
	case *betDeclined:
		return showBet(bet(*p))
	case *betPassed:
		return &betPassed{Seat: p.Seat}
	case *onecard.CardKept:
		return &onecard.CardKept{Seat: p.Seat}
	case *cardsShown:
		return &cardsShown{Hand: p.Hand, Cards: p.Cards, Ties: each(p.Ties, showTie), Losers: p.Losers}
	case *tieBreakStarted:
		return showTie(tie(*p))
	case *onecard.PlayerKnockedOut:
		return &onecard.PlayerKnockedOut{Seat: p.Seat}
	case *betsSettled:
		return &betsSettled{Payouts: each(p.Payouts, showPayout), Chips: p.Chips}
	case *betsReturned:
		return &betsReturned{Bets: each(p.Bets, showBet)}
	}
	return nil
}

func showAction(a onecard.Action) onecard.Action {
	return onecard.Action{Seat: a.Seat, Type: a.Type, With: a.With}
}

func showBet(b bet) bet { return bet{Seat: b.Seat, On: b.On, Amount: b.Amount} }

func showPayout(p payout) payout { return payout{Seat: p.Seat, On: p.On, Amount: p.Amount, Won: p.Won} }

func showTie(t tie) tie { return tie{Rank: t.Rank, Seats: t.Seats} }

func each[T any](values []T, show func(T) T) []T {
	shown := make([]T, len(values))
	for i, value := range values {
		shown[i] = show(value)
	}
	return shown
}
