package domain_test

import (
	"testing"

	"podium/domain"
)

var pinnedSeed = domain.Seed{1, 2, 3}

// Every recorded game rests on these values. If they change, mend the
// generator and not the test.
func TestDiceGiveWhatTheyAlwaysHave(t *testing.T) {
	dice := domain.NewDice(pinnedSeed, "deal/1")
	var draws []int
	for _, n := range []int{1, 2, 6, 52, 72, 1 << 30} {
		draws = append(draws, dice.Below(n))
	}
	cards := []byte("abcdefghijklmnopqrstuvwxyz")
	domain.Shuffle(domain.NewDice(pinnedSeed, "deal/2"), cards)

	equal(t, "draws", draws, []int{0, 0, 2, 3, 13, 534966686})
	equal(t, "shuffle", string(cards), "ncrosipjbelvqhmatywfxkgudz")
	equal(t, "commitment", pinnedSeed.Commitment(), "1ac2f192702849e03dfe5c31ec66a4f6408b5eb16cc02f1583ce713b22be92ed")
}

func TestEveryOrderIsShuffledEquallyOften(t *testing.T) {
	dice, seen := domain.NewDice(pinnedSeed, "fairness"), map[string]int{}
	for range 60_000 {
		cards := []byte("abc")
		domain.Shuffle(dice, cards)
		seen[string(cards)]++
	}
	equal(t, "orders", len(seen), 6)
	for order, times := range seen {
		// The classic off-by-one shuffle is out by 1,111.
		if times < 9_600 || times > 10_400 {
			t.Errorf("%s came %d times in 60,000", order, times)
		}
	}
}
