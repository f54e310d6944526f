package triplett

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheWinnerTakesThePileAndItIsRefilled(t *testing.T) {
	g := given(t, 3, "TGO OCT GOC CTG OGT TOG OTG")
	g.reveal(0)

	g.call(2, "C", 600)

	g.then(g.Tick(), "2:C won", "2 takes pile 0: 2+0", "refill 0>0")
	equal(t, "winnings", g.state().Winnings, []int{0, 0, 2})
	equal(t, "piles", g.state().Piles, "[{OTG 1} {OCT 1} {GOC 1}]")
	equal(t, "turn", g.state().Turn, 0)
	equal(t, "position", g.Table.Position(), 3)
}

func TestSeveralWinnersShareOneRefill(t *testing.T) {
	g := given(t, 4, threePodiums)

	g.call(2, "G", 500)
	g.call(0, "CT", 700)

	g.then(g.Tick(), "2:G won", "0:C won", "0:T won",
		"2 takes pile 2: 1+0", "0 takes pile 0: 1+0", "0 takes pile 1: 1+0", "refill 0>0", "refill 1>1", "refill 2>2")
	equal(t, "position", g.Table.Position(), 2)
	equal(t, "turn, after the fastest", g.state().Turn, 3)
}

func TestAPodiumThatNobodyCalledIsForfeited(t *testing.T) {
	g := given(t, 2, twoPodiums+" GTO")
	g.call(0, "C", 500)
	g.Tick()

	g.then(g.Move(1, callOn(1, "T")), "1:T late position_over")
	g.call(1, "T", 500)
	g.then(g.Tick(), "1:T won", "1 takes pile 1: 1+0", "refill 1>1")
}

func TestARefillComesFromTheFullestStackWhenItsOwnIsEmpty(t *testing.T) {
	g := given(t, 2, ending("TGO OCT GOC CTG OGT TOG"), instant)
	g.revealUntil(2)

	g.then(g.call(0, "C", 500), "0:C won", "0 takes pile 0: 24+0", "refill 1>0")
}

func TestStacksAreEvenedOutInTheMiddleOfARefill(t *testing.T) {
	// CTO is the last card but one of stack 0.
	_, others, _ := setAside(strings.Fields(twoPodiums))
	deck := fmt.Sprint(others[0], " TOC GCT ", strings.Trim(fmt.Sprint(others[1:64]), "[]"), " CTO")
	g := given(t, 2, deck, instant)
	for range 22 {
		g.reveal(0)
	}

	g.then(g.call(0, "CT", 500), "0:C won", "0:T won", "0 takes pile 0: 23+0", "0 takes pile 1: 1+0",
		"refill 0>0", "redistributed [16 15 15]", "refill 1>1")
}
