package cuckoo

import "testing"

func TestAKingThatIsAskedForIsShownAndTakesNoTurn(t *testing.T) {
	g := given(t, "cuckoo", 4, "6S KH 3D 9C 2S", "").when("0:swap")
	g.then("the event", g.shown(3), `{"seat":0,"by":1,"shown":true,"card":"KH"}`)
	g.then("cards", g.public().Cards, `["","KH","",""]`)
	g.thenMay(1, "")

	g.when("2:keep 3:draw")
	g.thenHappened("card_drawn showdown_held life_lost cards_dealt")
	g.thenShowdown(`["6S","KH","3D","2S"]`, `[3]`)
	g.then("lives", g.public().Lives, `[3,3,3,2]`)
	g.then("next dealer", g.public().Dealer, `0`)
}

func TestAKingNobodyAskedForTakesATurnAndMayEvenBeSwapped(t *testing.T) {
	g := given(t, "cuckoo", 3, "6S KH 3D", "").when("0:keep")
	g.thenMay(1, "keep swap")
	g.when("1:swap 2:keep").thenShowdown(`["6S","3D","KH"]`, `[1]`)
}

func TestAKingFromTheStock(t *testing.T) {
	const deck, play = "5S 9H JD 3C KS", "0:keep 1:keep 2:keep 3:draw"
	refused := given(t, "cuckoo", 4, deck, "").when(play)
	refused.then("the event", refused.shown(0), `{"seat":3,"card":"KS"}`)
	refused.then("the action", refused.public().LastShowdown.Actions[3], `{"seat":3,"type":"draw_refused","card":"KS"}`)
	refused.thenShowdown(`["5S","9H","JD","3C"]`, `[3]`)

	given(t, "cuckoo", 4, deck, `"stock_king":"taken"`).when(play).thenShowdown(`["5S","9H","JD","KS"]`, `[0]`)
}

func TestAnAnnouncedKingStaysFaceDown(t *testing.T) {
	g := given(t, "cuckoo", 3, "6S KH 3D", `"kings":"announced"`).when("0:swap")
	g.then("the asker's event", g.shown(0), `{"seat":0,"by":1,"shown":false}`)
	g.then("the holder's event", g.shown(1), `{"seat":0,"by":1,"shown":false,"card":"KH"}`)
	g.then("cards", g.sees(0).Cards, `["6S","",""]`)
	g.then("actions", g.sees(0).Actions, `[{"seat":0,"type":"blocked","with":1}]`)
	g.then("kings", g.sees(0).Kings, `[1]`)
	g.then("turn", g.public().Turn, `2`)
}

func TestAFaceUpKingBlocksThePlayerBefore(t *testing.T) {
	g := given(t, "cuckoo", 4, "2S KH 3D 9C", `"kings":"face_up_block"`)
	g.then("cards", g.public().Cards, `["","KH","",""]`)
	g.then("swap_with", g.public().SwapWith, `null`)
	g.thenMay(0, "keep")
	_, err := g.Try(0, move{swap, 1})
	thenRefused(t, err, "illegal_move", "seat 1 shows a King")
	g.when("0:keep").thenMay(2, "keep swap")
}

func TestSwapsPassOverFaceUpKingsAndTheLastFaceDownPlayerDraws(t *testing.T) {
	g := given(t, "ackerson", 5, "2S KH KD 9C KS 7D", "")
	g.then("swap_with", g.public().SwapWith, `3`)
	g.when("0:swap").thenMay(3, "keep draw")
	g.when("3:draw").thenShowdown(`["9C","KH","KD","7D","KS"]`, `[3]`)
}

func TestKingsNeverHangTheHand(t *testing.T) {
	for _, c := range []struct {
		name, kings, deck, play, losers string
	}{
		{"the dealer shows", kingsShown, "5S 2H KD", "0:keep 1:swap", `[1]`},
		{"the dealer announces", kingsAnnounced, "5S 2H KD", "0:keep 1:swap", `[1]`},
		{"the dealer blocks", kingsBlock, "5S 2H KD", "0:keep 1:keep", `[1]`},
		{"the dealer is skipped", kingsSkipped, "5S 2H KD", "0:keep 1:keep", `[1]`},
		{"side by side, shown", kingsShown, "5S KH KD", "0:swap 2:keep", `[0]`},
		{"side by side, blocking", kingsBlock, "KS KH 5D", "2:keep", `[2]`},
		{"only Kings, shown", kingsShown, "KS KH KD", "0:swap 2:keep", `[0,1,2]`},
		{"only Kings, announced", kingsAnnounced, "KS KH KD", "0:keep 1:swap", `[0,1,2]`},
		{"only Kings, blocking", kingsBlock, "KS KH KD", "", `[0,1,2]`},
		{"only Kings, skipped", kingsSkipped, "KS KH KD", "", `[0,1,2]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := given(t, "cuckoo", 3, c.deck, `"kings":"`+c.kings+`"`).when(c.play)
			g.then("hand", g.public().Hand, `2`)
			g.then("losers", g.public().LastShowdown.Losers, c.losers)
		})
	}
}
