package card

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"podium/domain"
)

// Old games verify only while the documented order and shuffle stay as they are.
func TestAShuffleStartsFromTheDocumentedOrder(t *testing.T) {
	for deck, ranks := range map[Deck]string{Full: "A23456789TJQK", Piquet: "A789TJQK"} {
		var rest []Card
		for _, suit := range "SHDC" {
			for _, rank := range ranks {
				if c := Card(fmt.Sprintf("%c%c", rank, suit)); !strings.Contains("TH AS", string(c)) {
					rest = append(rest, c)
				}
			}
		}
		domain.Shuffle(domain.NewDice(domain.Seed{1}, "deal/1"), rest)
		got := deck.Shuffled(domain.NewDice(domain.Seed{1}, "deal/1"), []string{"10H", "AS"})
		if want := append([]Card{"TH", "AS"}, rest...); len(got) != int(deck) || !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAPracticeDeckHoldsOnlyCards(t *testing.T) {
	for _, text := range []string{"", "K", "10", "SK", "KSS", "1S", "K♠"} {
		if err := Full.Check([]string{"2S", text}); err == nil || !strings.Contains(err.Error(), domain.Quote(text)) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
