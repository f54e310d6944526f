package matador

import "testing"

func TestAnOfferWaitsForTheMatador(t *testing.T) {
	g := given(t, 4, "", withBets)
	g.then("the bettor's moves", g.View(1).LegalMoves, `[{"type":"pass","position":1},`+
		`{"type":"bet","position":1,"on":"knocked_out","amount":1},{"type":"bet","position":1,"on":"survives","amount":1}]`)
	g.when("1:bet:survives:10")
	g.then("offer", g.public().Offer, `{"seat":1,"on":"survives","amount":10}`)
	g.then("the matador's moves", g.View(0).LegalMoves, `[{"type":"decline","position":2},{"type":"accept","position":2}]`)
	g.when("0:accept")
	g.then("bets", g.public().Bets, `[{"seat":1,"on":"survives","amount":10}]`)
	g.then("turn", g.public().Turn, `2`)
}

func TestBetsPayEvenMoney(t *testing.T) {
	const play = "1:bet:survives:10 0:accept 2:bet:knocked_out:25 0:accept 3:bet:survives:7 0:decline 3:pass 1:keep 2:keep 3:keep"
	for deck, chips := range map[string]string{"2S 8H 9D QC": `[115,110,75,100]`, "QS 8H 9D 2C": `[85,90,125,100]`} {
		g := given(t, 4, deck, withBets).when(play)
		g.thenHappened("card_kept cards_shown player_knocked_out bets_settled cards_dealt")
		g.then("chips after "+deck, g.public().Chips, chips)
		g.then("payouts", len(g.public().LastShowdown.Payouts), `2`)
		g.then("open bets", g.public().Bets, `[]`)
	}
}

func TestADeclinedPlayerHasThreeOffersAtMost(t *testing.T) {
	g := given(t, 4, "", withBets).when("1:bet:survives:9 0:decline 1:bet:survives:5 0:decline")
	g.then("turn and offers left", []int{g.public().Turn, g.public().OffersLeft}, `[1,1]`)
	g.when("1:bet:knocked_out:1 0:decline")
	g.then("turn and offers left", []int{g.public().Turn, g.public().OffersLeft}, `[2,3]`)
}

func TestTheMatadorMustCoverAllAcceptedBetsTogether(t *testing.T) {
	g := given(t, 4, "", withBets).when("1:bet:survives:70 0:accept")
	g.then("max_bet", g.public().MaxBet, `30`)
	g.thenRefused(g.try("2:bet:knocked_out:31"), "bet_not_covered", "the matador cannot cover amount 31, accepted bets counted together; the most you may bet is 30")

	g.when("2:bet:knocked_out:30 0:accept")
	g.then("moves with nothing to bet against", g.View(3).LegalMoves, `[{"type":"pass","position":5}]`)
	g.thenRefused(g.try("3:bet:survives:1"), "bet_not_covered", "the most you may bet is 0")
}

func TestABettorMustCoverTheirBet(t *testing.T) {
	g := given(t, 4, "9S 2H 8D QC", withBets).when("1:bet:knocked_out:60 0:accept 2:pass 3:pass 1:keep 2:keep 3:keep 0:pass")
	g.thenRefused(g.try("1:bet:survives:41"), "bet_not_covered", "you cannot cover amount 41 with your chips; the most you may bet is 40")
	g.when("1:bet:survives:40")
}

func TestWhenAllHoldKingsTheBetsAreReturnedAndTheMatadorDealsAgain(t *testing.T) {
	g := given(t, 4, "KS KH KD KC", withBets).when("1:bet:survives:10 0:accept 2:pass 3:pass 1:keep 2:swap 3:keep")
	g.thenHappened("card_kept cards_shown bets_returned cards_dealt")
	g.then("order", g.public().Order, `[1,2,3,0]`)
	g.then("chips", g.public().Chips, `[100,100,100,100]`)
	g.then("bets", g.public().Bets, `[]`)
}
