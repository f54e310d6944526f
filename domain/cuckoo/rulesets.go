// Package cuckoo holds the rules of the Cuckoo family: one hidden card each,
// and do not be left with the lowest. Every named game is a preset of options
// on one engine. docs/cuckoo.md has the rules in full.
package cuckoo

import (
	"podium/domain"
	"podium/domain/internal/card"
)

// RuleSets returns the named games of the family.
func RuleSets() []*domain.RuleSet {
	return []*domain.RuleSet{
		preset("cuckoo", "Cuckoo", 2, 26,
			"Also called Chase the Ace or Ranter-Go-Round. Keep your card or swap it with your neighbour; the lowest card loses a life.",
			func(*variant) {}),
		preset("coucou", "Coucou", 5, 20,
			"The French game. Kings call Coucou! and stay face down, and the dealer keeps the best of three cards.",
			func(v *variant) {
				v.lives, v.direction, v.deckSize, v.kings = 5, anticlockwise, deckByPlayers, kingsAnnounced
				v.dealerThree, v.ties, v.stake = true, allEqualSafe, stakeLives
			}),
		preset("as_qui_court", "As qui court", 5, 12,
			"A short French game of two lives, played anticlockwise. A tie between the last players is replayed.",
			func(v *variant) { v.lives, v.direction, v.stake, v.lastTie = 2, anticlockwise, stakeLives, replay }),
		preset("ackerson", "Cuckoo (Ackerson)", 3, 26,
			"An American game after P. J. Ackerson. Kings are shown at the deal, and swaps pass over them.",
			func(v *variant) { v.lives, v.stake, v.kings = 4, stakeLives, kingsSkipped }),
		preset("murphy", "Cuckoo (Murphy)", 2, 26,
			"An American game after David Murphy. Equal ranks are safe, and the lowest single card loses.",
			func(v *variant) { v.ties = pairsSafe }),
	}
}

func preset(id, name string, fewest, most int, summary string, differ func(*variant)) *domain.RuleSet {
	v := variant{
		lives: 3, direction: clockwise, deckSize: int(card.Full), kings: kingsShown,
		stockKing: stockKingRefused, ties: allLose, lastTie: share, stake: stakeAnte,
	}
	differ(&v)
	return &domain.RuleSet{
		ID: id, Name: name, Family: "cuckoo", Summary: summary, Version: 1,
		MinPlayers: fewest, MaxPlayers: most, Options: v.options(), Events: events, Rules: rules{},
	}
}

type rules struct{}

func (rules) Check(setup domain.Setup) error {
	v := variantOf(setup.Options)
	deck := v.deck(setup.Players)
	if needed := v.cardsNeeded(setup.Players); needed > int(deck) {
		return domain.Invalid("invalid_option", "option deck_size gives %d cards, and %d players need %d", deck, setup.Players, needed)
	}
	return deck.Check(setup.Deck)
}
