package matador

import (
	"strings"
	"testing"

	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

func TestEvenATieAboveTheLowestCardIsBroken(t *testing.T) {
	g := given(t, 4, "9S 5H QD 9C  7S 2H", noBets).when("1:keep 2:keep 3:keep")
	g.thenHappened("card_kept cards_shown tie_break_started tie_break_dealt")
	g.then("seat 1's cards", g.sees(1).Cards, `["","7S","5H","QD"]`)
	g.then("order", g.public().Order, `[1,0]`)

	g.when("1:swap")
	g.then("the showdown", g.public().LastShowdown, `{"hand":1,"matador":0,"cards":["7S","2H","5H","QD"],"losers":[1],"payouts":[]}`)
}

func TestKingsMayStayEqual(t *testing.T) {
	given(t, 4, "KS 5H KD KC", noBets).when("1:keep 2:keep 3:keep").thenHappened("card_kept cards_shown player_knocked_out cards_dealt")
}

func TestEachMemberButTheLastMaySwapWithTheNextMember(t *testing.T) {
	g := given(t, 5, "9S 5H 9D 9C QS  2H JD TC", noBets).when("1:keep 2:keep 3:keep 4:keep")
	g.then("swap_with", g.public().SwapWith, `3`)
	g.when("1:swap 3:swap")
	g.then("cards", g.public().LastShowdown.Cards, `["QS","JD","5H","TC","2H"]`)
}

func TestNewTiesWaitForTheNextPass(t *testing.T) {
	// The Queens come first by seat, not by rank. Their new 4 must not join
	// the waiting 4s, and their new 8 ties with seat 5 only in the next pass.
	g := given(t, 6, "QS 4H QD 4C 8S KH  4S 8H  2D JD  6C 7C", noBets).when("1:keep 2:keep 3:keep 4:keep 5:keep")
	g.then("first group", g.public().Order, `[1,3]`)
	g.then("waiting", g.public().Ties, `[{"rank":"4","seats":[2,4]}]`)
	g.when("1:keep").then("second group", g.public().Order, `[2,4]`)
	g.when("2:keep").then("next pass", g.public().Order, `[3,5]`)
	g.when("3:keep").then("cards", g.public().LastShowdown.Cards, `["KH","4S","2D","6C","JD","7C"]`)
}

func TestBetsWaitForTheTieBreak(t *testing.T) {
	g := given(t, 4, "9S 5H QD 9C  7S 2H", withBets).when("1:pass 2:bet:knocked_out:10 0:accept 3:pass 1:keep 2:keep 3:keep 1:keep")
	g.then("payouts", g.public().LastShowdown.Payouts, `[{"seat":2,"on":"knocked_out","amount":10,"won":true}]`)
}

func TestAShortStockIsRefilledFromTheDiscards(t *testing.T) {
	// Seats 1 and 2 are dealt pair after pair, until one King is left.
	deck := []string{"AS", "AH", "KS", "KH", "KD", "AD", "AC"}
	for rank := card.Ace + 1; rank < card.King; rank++ {
		for _, suit := range "SHDC" {
			deck = append(deck, rank.String()+string(suit))
		}
	}
	g := given(t, 5, strings.Join(deck, " "), noBets).when("1:keep 2:keep 3:keep 4:keep" + strings.Repeat(" 1:keep", 23))
	g.thenHappened("card_kept cards_shown tie_break_started stock_refilled tie_break_dealt")
	g.then("size of the stock", g.latest[3].Payload.(*onecard.StockRefilled).Size, `49`)
	g.then("the last card of the old stock comes first", g.sees(1).Cards[1], `"KC"`)
	g.then("the event", rules{}.Show(g.latest[3].Payload, g.Table.ViewerFor("")), `{"size":49}`)
	g.Refold(nil)
}
