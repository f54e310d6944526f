package card

import (
	"slices"
	"strings"

	"podium/domain"
)

// Deck is a kind of deck, named by its size.
type Deck int

// The decks.
const (
	Full Deck = 52
	// Piquet has the ace and the ranks from 7 up.
	Piquet Deck = 32
)

// The order is part of every recorded shuffle, and must never change.
var unshuffled = map[Deck][]Card{Full: Full.build(), Piquet: Piquet.build()}

func (d Deck) build() []Card {
	var cards []Card
	for _, suit := range suits {
		for rank := Ace; rank <= King; rank++ {
			if d.Has(rank) {
				cards = append(cards, Card(rank.String()+string(suit)))
			}
		}
	}
	return cards
}

// Has reports whether the deck has cards of a rank.
func (d Deck) Has(rank Rank) bool { return d == Full || rank == Ace || rank >= 7 }

// Check refuses a practice deck with a card that is repeated or not in d.
func (d Deck) Check(practice []string) error {
	var seen []Card
	for _, text := range practice {
		card := read(text)
		switch {
		case !slices.Contains(unshuffled[Full], card):
			return domain.Invalid("invalid_deck",
				"option deck has %s, which is not a card; write a rank of %s and then a suit of %s, such as TD", domain.Quote(text), ranks, suits)
		case !d.Has(card.Rank()):
			return domain.Invalid("invalid_deck", "option deck has %s, which is not in the %d-card deck of A and 7 to K", card, d)
		case slices.Contains(seen, card):
			return domain.Invalid("invalid_deck", "option deck has %s twice", card)
		}
		seen = append(seen, card)
	}
	return nil
}

// Shuffled returns the deck, top first: the checked practice cards, if there
// are any, and then the rest shuffled.
func (d Deck) Shuffled(dice *domain.Dice, practice []string) []Card {
	cards := make([]Card, 0, d)
	for _, text := range practice {
		cards = append(cards, read(text))
	}
	for _, card := range unshuffled[d] {
		if !slices.Contains(cards[:len(practice)], card) {
			cards = append(cards, card)
		}
	}
	domain.Shuffle(dice, cards[len(practice):])
	return cards
}

func read(text string) Card {
	if suit, ten := strings.CutPrefix(text, "10"); ten {
		return Card("T" + suit)
	}
	return Card(text)
}
