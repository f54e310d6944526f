package matador

import (
	"slices"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

const startingChips = 100

// The phases of a game.
const (
	phaseDealing  = "dealing"
	phaseBetting  = "betting"
	phaseSwapping = "swapping"
	phaseTieBreak = "tie_break"
	phaseShowdown = "showdown"
	phaseOver     = "over"
)

// game is the fold of a game's events. The dealer of its hand is the matador.
type game struct {
	onecard.Turns
	setup domain.Setup

	phase string
	alive []bool
	chips []int
	hand  onecard.Hand

	// offer awaits the matador's answer.
	offer *betOffered
	// offers counts those that the current bettor has made.
	offers int
	bets   []bet

	// ties lists the groups that still wait in this pass.
	ties     []tie
	discards []card.Card
	refills  int
	last     showdown
}

// showdown is how a hand ended.
type showdown struct {
	shown   *cardsShown
	matador int
	payouts []payout
}

func (rules) Begin(setup domain.Setup) domain.Play {
	return &game{
		Turns: onecard.NewTurns(setup.Options), setup: setup, phase: phaseDealing, hand: onecard.NoHand(setup.Players, 0),
		alive: slices.Repeat([]bool{true}, setup.Players), chips: slices.Repeat([]int{startingChips}, setup.Players),
	}
}

func (g *game) Clone() domain.Play {
	clone := *g
	clone.alive, clone.hand = slices.Clone(g.alive), g.hand.Clone()
	clone.bets, clone.discards = slices.Clip(g.bets), slices.Clip(g.discards)
	return &clone
}

func (g *game) In(seat int) bool { return g.alive[seat] }

func (g *game) Scores() []int { return g.chips }

func (g *game) matador() int { return g.hand.Dealer }

func (g *game) Evolve(e domain.Event) {
	h := &g.hand
	h.Evolve(e.Payload)
	switch p := e.Payload.(type) {
	case *onecard.CardsDealt:
		g.phase, g.discards = phaseSwapping, nil
		if g.setup.Options.Bool("betting") {
			g.phase = phaseBetting
		}
		g.Await(h.Order[0], e.At)
	case *betOffered:
		g.offer = p
		g.offers++
		g.Decided(g.matador(), e.At)
	case *betAccepted:
		g.bets = append(g.bets, bet(*p))
		g.nextBettor(p.Seat, e.At)
	case *betDeclined:
		if g.offer = nil; g.offers < maxOffers {
			g.Decided(p.Seat, e.At)
		} else {
			g.nextBettor(p.Seat, e.At)
		}
	case *betPassed:
		g.nextBettor(p.Seat, e.At)
	case *onecard.CardKept:
		g.Decided(g.nextInTurn(p.Seat), e.At)
	case *onecard.CardsSwapped:
		g.Decided(g.nextInTurn(p.Seat), e.At)
	case *cardsShown:
		h.Show(h.Order...)
		if g.phase, g.ties = phaseShowdown, p.Ties; len(p.Ties) == 0 {
			g.last = showdown{shown: p, matador: g.matador()}
		}
	case *tieBreakStarted:
		g.phase, g.ties = phaseTieBreak, g.ties[1:]
		h.Order, h.Actions, h.Given = p.Seats, nil, nil
		for _, seat := range p.Seats {
			g.discards = append(g.discards, h.Cards[seat])
			h.Cards[seat], h.FaceUp[seat] = "", false
		}
	case *onecard.StockRefilled:
		g.discards = nil
		g.refills++
	case *tieBreakDealt:
		for _, seat := range p.Seats {
			h.Cards[seat] = p.Cards[seat]
		}
		h.Stock = h.Stock[len(p.Seats):]
		g.Await(p.Seats[0], e.At)
	case *onecard.PlayerKnockedOut:
		g.alive[p.Seat] = false
	case *betsSettled:
		g.bets, g.chips, g.last.payouts = nil, p.Chips, p.Payouts
	case *betsReturned:
		g.bets = nil
	case *domain.GameFinished:
		g.phase, g.offer = phaseOver, nil
		g.Stop()
	}
}

// nextInTurn is the seat after the given one, unless that is the last of the
// order, who takes no turn.
func (g *game) nextInTurn(seat int) int {
	if later := g.hand.After(seat); len(later) > 1 {
		return later[0]
	}
	return domain.NoSeat
}

func (g *game) nextBettor(after int, at domain.Time) {
	g.offer, g.offers = nil, 0
	next := g.nextInTurn(after)
	if next == domain.NoSeat {
		g.phase, next = phaseSwapping, g.hand.Order[0]
	}
	g.Decided(next, at)
}
