package matador

import (
	"fmt"
	"strings"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

var events = onecard.Events(
	&betOffered{}, &betAccepted{}, &betDeclined{}, &betPassed{},
	&cardsShown{}, &tieBreakStarted{}, &tieBreakDealt{}, &betsSettled{}, &betsReturned{},
)

// bet is between Seat and the matador.
type bet struct {
	Seat   int    `json:"seat"`
	On     string `json:"on"`
	Amount int    `json:"amount"`
}

type payout struct {
	Seat   int    `json:"seat"`
	On     string `json:"on"`
	Amount int    `json:"amount"`
	Won    bool   `json:"won"`
}

// tie is a group of seats that hold one rank, in the order of play.
type tie struct {
	Rank  string `json:"rank"`
	Seats []int  `json:"seats"`
}

type (
	betOffered  bet
	betAccepted bet
	betDeclined bet
)

type betPassed struct {
	Seat int `json:"seat"`
}

type cardsShown struct {
	Hand  int         `json:"hand"`
	Cards []card.Card `json:"cards"`
	// Ties are the groups to be broken next. With none, the hand is decided.
	Ties   []tie `json:"ties"`
	Losers []int `json:"losers"`
}

type tieBreakStarted tie

type tieBreakDealt struct {
	Seats []int       `json:"seats"`
	Cards []card.Card `json:"cards"`
}

type betsSettled struct {
	Payouts []payout `json:"payouts"`
	Chips   []int    `json:"chips"`
}

type betsReturned struct {
	Bets []bet `json:"bets"`
}

func (*betOffered) EventType() string      { return "bet_offered" }
func (*betAccepted) EventType() string     { return "bet_accepted" }
func (*betDeclined) EventType() string     { return "bet_declined" }
func (*betPassed) EventType() string       { return "bet_passed" }
func (*cardsShown) EventType() string      { return "cards_shown" }
func (*tieBreakStarted) EventType() string { return "tie_break_started" }
func (*tieBreakDealt) EventType() string   { return "tie_break_dealt" }
func (*betsSettled) EventType() string     { return "bets_settled" }
func (*betsReturned) EventType() string    { return "bets_returned" }

func (*cardsShown) Contestable() {}

func (rules) Tell(payload domain.Payload) string {
	switch p := payload.(type) {
	case *onecard.CardsDealt:
		return fmt.Sprintf("Hand %d: seat %d is the matador, and deals %s.", p.Hand, p.Dealer, onecard.TellCards(p.Cards))
	case *betOffered:
		fate := "survives"
		if p.On == knockedOut {
			fate = "is knocked out"
		}
		return fmt.Sprintf("Seat %d offers to bet %d that the matador %s.", p.Seat, p.Amount, fate)
	case *betAccepted:
		return fmt.Sprintf("The matador accepts seat %d's bet of %d.", p.Seat, p.Amount)
	case *betDeclined:
		return fmt.Sprintf("The matador declines seat %d's bet of %d.", p.Seat, p.Amount)
	case *betPassed:
		return fmt.Sprintf("Seat %d passes.", p.Seat)
	case *cardsShown:
		return fmt.Sprintf("The cards are shown: %s. %s", onecard.TellCards(p.Cards), tellLosers(p))
	case *tieBreakStarted:
		return fmt.Sprintf("Tied on %s, %s discard.", p.Rank, domain.TellSeats(p.Seats))
	case *tieBreakDealt:
		return fmt.Sprintf("The new cards are %s.", onecard.TellCards(p.Cards))
	case *betsSettled:
		return fmt.Sprintf("The bets are settled: %s. Chips by seat: %v.", tellPayouts(p.Payouts), p.Chips)
	case *betsReturned:
		return "The bets are returned."
	}
	return onecard.Tell(payload)
}

func tellLosers(p *cardsShown) string {
	switch {
	case len(p.Ties) > 0:
		return "There is a tie to break."
	case len(p.Losers) == 0:
		return "All hold Kings, so the hand is dealt again."
	}
	return fmt.Sprintf("The lowest is held by %s.", domain.TellSeats(p.Losers))
}

func tellPayouts(payouts []payout) string {
	told := make([]string, len(payouts))
	for i, p := range payouts {
		verb := "loses"
		if p.Won {
			verb = "wins"
		}
		told[i] = fmt.Sprintf("seat %d %s %d", p.Seat, verb, p.Amount)
	}
	return strings.Join(told, ", ")
}
