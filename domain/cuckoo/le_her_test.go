package cuckoo

import (
	"fmt"
	"math/big"
	"testing"

	"podium/domain/internal/card"
)

// Le Her, the two-player game, was solved exactly in the eighteenth century.
func TestLeHerGivesTheKnownFractions(t *testing.T) {
	for _, c := range []struct {
		swapsOn, drawsOn card.Rank
		wins             int64
	}{{7, 8, 2828}, {7, 7, 2838}, {6, 8, 2834}, {6, 7, 2828}} {
		t.Run(fmt.Sprintf("swap on %d, draw on %d", c.swapsOn, c.drawsOn), func(t *testing.T) {
			t.Parallel()
			var wins, deals int64
			eachDealOfThree(func(deck string, ways int64) {
				deals += ways
				if nonDealerWins(given(t, "cuckoo", 2, deck, `"lives":1`), c.swapsOn, c.drawsOn) {
					wins += ways
				}
			})
			if got, want := big.NewRat(wins, deals), big.NewRat(c.wins, 5525); deals != 52*51*50 || got.Cmp(want) != 0 {
				t.Errorf("the non-dealer wins %v of %d deals, want %v", got, deals, want)
			}
		})
	}
}

// eachDealOfThree visits every three ranks once, with the number of ways that
// suits can make them.
func eachDealOfThree(visit func(deck string, ways int64)) {
	for n := range 13 * 13 * 13 {
		deck, ways, used := "", int64(1), map[int]int64{}
		for _, rank := range []int{n % 13, n / 13 % 13, n / 169} {
			deck += fmt.Sprintf("%s%c ", card.Ace+card.Rank(rank), "SHDC"[used[rank]])
			ways *= 4 - used[rank]
			used[rank]++
		}
		visit(deck, ways)
	}
}

// nonDealerWins plays both strategies from what each seat is shown.
func nonDealerWins(g *table, swapsOn, drawsOn card.Rank) bool {
	if g.sees(0).Cards[0].Rank() <= swapsOn {
		g.when("0:swap")
	} else {
		g.when("0:keep")
	}
	if dealer := g.sees(1); dealer.Turn == 1 {
		draws := dealer.Cards[1].Rank() <= drawsOn
		if len(dealer.Given) > 0 {
			draws = dealer.Cards[1].Rank() < dealer.Given[0].Card.Rank()
		}
		if draws {
			g.when("1:draw")
		} else {
			g.when("1:keep")
		}
	}
	winners := g.Table.Played().Winners
	return len(winners) == 1 && winners[0] == 0
}
