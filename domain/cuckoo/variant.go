package cuckoo

import (
	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

// The values of the options.
const (
	clockwise     = "clockwise"
	anticlockwise = "anticlockwise"

	deckByPlayers = 0

	kingsShown     = "shown"
	kingsAnnounced = "announced"
	kingsBlock     = "face_up_block"
	kingsSkipped   = "face_up_skip"

	stockKingRefused = "refused"
	stockKingTaken   = "taken"

	allLose      = "all_lose"
	allEqualSafe = "all_equal_safe"
	pairsSafe    = "pairs_safe"

	share     = "share"
	replay    = "replay"
	cut       = "cut"
	carryOver = "carry_over"

	stakeAnte  = "ante"
	stakeLives = "lives"
)

// variant is one mix of the options.
type variant struct {
	lives       int
	direction   string
	deckSize    int
	kings       string
	stockKing   string
	ties        string
	lastTie     string
	dealerThree bool
	stake       string
}

func variantOf(o domain.Options) variant {
	return variant{
		lives: o.Int("lives"), direction: o.Word("direction"), deckSize: o.Int("deck_size"),
		kings: o.Word("kings"), stockKing: o.Word("stock_king"), ties: o.Word("ties"),
		lastTie: o.Word("last_tie"), dealerThree: o.Bool("dealer_three"), stake: o.Word("stake"),
	}
}

// options lists the options with v as their defaults.
func (v variant) options() []domain.Option {
	return []domain.Option{
		domain.IntOption("lives", v.lives, 1, 10, "The lives that each player starts with."),
		domain.Choice("direction", v.direction, []string{clockwise, anticlockwise},
			"The direction of the deal and of play. Clockwise is seat + 1."),
		domain.IntChoice("deck_size", v.deckSize, []int{int(card.Full), int(card.Piquet), deckByPlayers},
			"52 cards, or 32 (A and 7 to K). 0 is 32 when fewer than seven players start, and else 52."),
		domain.Choice("kings", v.kings, []string{kingsShown, kingsAnnounced, kingsBlock, kingsSkipped},
			"A King that is asked for is shown, or only announced. With the face_up values Kings are shown at the deal, and either block the player before or are skipped."),
		domain.Choice("stock_king", v.stockKing, []string{stockKingRefused, stockKingTaken},
			"Whether a King drawn from the stock is refused or taken."),
		domain.Choice("ties", v.ties, []string{allLose, allEqualSafe, pairsSafe},
			"All with the lowest rank lose; or the same unless all hold one rank; or equal ranks are safe and the lowest single rank loses."),
		domain.Choice("last_tie", v.lastTie, []string{share, replay, cut, carryOver},
			"When all who remain would go out together they share the win, replay the hand, cut for it, or everyone starts again for the same pot."),
		domain.BoolOption("dealer_three", v.dealerThree,
			"The dealer keeps the best of three cards, takes no turn and cannot be asked. The last player may draw instead."),
		domain.Choice("stake", v.stake, []string{stakeAnte, stakeLives},
			"Each player antes one stake, or each lost life goes into the pot."),
		domain.TurnOption("The time for a turn, after which the server keeps for the player. 0 is no limit."),
	}
}

// deck is the deck for a table. While players is still 0 it is the largest
// that the table might get.
func (v variant) deck(players int) card.Deck {
	switch {
	case v.deckSize != deckByPlayers:
		return card.Deck(v.deckSize)
	case players > 0 && players < 7:
		return card.Piquet
	}
	return card.Full
}

// cardsNeeded counts the deal and one card to draw.
func (v variant) cardsNeeded(players int) int {
	if v.dealerThree {
		return players + 3
	}
	return players + 1
}

func (v variant) way() onecard.Direction {
	if v.direction == anticlockwise {
		return onecard.Anticlockwise
	}
	return onecard.Clockwise
}

func (v variant) kingsFaceUp() bool { return v.kings == kingsBlock || v.kings == kingsSkipped }
