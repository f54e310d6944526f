package cuckoo

import (
	"testing"

	"podium/domain"
	"podium/domain/internal/card"
	"podium/domain/internal/onecard"
)

func TestTheLastOneAliveTakesThePot(t *testing.T) {
	g := given(t, "cuckoo", 3, "4S 9H 4D", `"lives":1`).allKeep()
	g.thenHappened("card_kept showdown_held life_lost player_knocked_out life_lost player_knocked_out pot_won game_finished")
	g.then("winners", g.View(0).Winners, `[1]`)
	g.then("scores", g.Table.Played().Scores, `[0,1,0]`)
	g.then("winnings", g.public().Winnings, `[0,3,0]`)
	g.then("pot", g.public().Pot, `0`)
	g.then("turn", g.public().Turn, `-1`)
}

func TestASwapPassesOverAPlayerWhoIsOut(t *testing.T) {
	g := given(t, "cuckoo", 4, "9S AH 9D 9C", `"lives":1`).allKeep()
	// A practice deck fixes only the first deal, so this one is put in the log.
	dealt := &onecard.CardsDealt{Hand: 3, Dealer: 3, Order: []int{0, 2, 3}, Cards: []card.Card{"5S", "", "JH", "3D"}}
	if err := g.Table.Evolve(domain.Event{Seq: g.Table.Seq + 1, At: g.Now, Payload: dealt}); err != nil {
		t.Fatal(err)
	}
	g.when("0:swap 2:keep 3:keep").thenShowdown(`["JH","","5S","3D"]`, `[3]`)
}

func TestOnlyTheLivingCountAfterTheDealerIsKnockedOut(t *testing.T) {
	// The seat after the dealer goes out too, so the deal must pass over it.
	g := given(t, "cuckoo", 5, "AS 9H 8D 7C AH", `"lives":1`).allKeep()
	g.then("dealer", g.public().Dealer, `1`)
	g.then("order", g.public().Order, `[2,3,1]`)
	for _, out := range []int{0, 4} {
		g.then("the cards of a player who is out", g.sees(out).Cards, `["","","","",""]`)
		_, err := g.Try(out, move{keep, g.Table.Position()})
		thenRefused(t, err, "not_your_turn", "seat 2")
	}

	last := g.when("2:keep 3:keep 1:keep").public().LastShowdown
	lowest, _ := card.Range(last.Cards, []int{1, 2, 3})
	g.then("cards of those out", []card.Card{last.Cards[0], last.Cards[4]}, `["",""]`)
	g.then("the loser's rank", last.Cards[last.Losers[0]].Rank().String(), `"`+lowest.String()+`"`)
	g.then("lives of those out", []int{g.public().Lives[0], g.public().Lives[4]}, `[0,0]`)
}
