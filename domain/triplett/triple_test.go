package triplett

import (
	"testing"
)

const tripleStep = `"triple_step":true`

func TestATripleStepWinsTheLargestPileOrTheChosenOne(t *testing.T) {
	for pile, want := range map[*int][]string{
		nil:    {"0:C won", "0 takes pile 1: 2+0", "refill 1>1"},
		new(0): {"0:C won", "0 takes pile 0: 1+0", "refill 0>0"},
	} {
		g := given(t, 2, "CTG TGO OGT GTO COT CGO", tripleStep, instant)
		g.reveal(2)
		g.reveal(1)
		call := callOn(3, "C!")
		call.Pile = pile

		g.then(g.Move(0, call), want...)
	}
}

func TestTheWrongKindOfCallIsWrong(t *testing.T) {
	for _, c := range []struct{ cards, names string }{{tripleOfC, "C"}, {onePodium, "C!"}} {
		g := given(t, 2, c.cards, tripleStep, instant)

		g.then(g.call(0, c.names, 500), "0:C wrong", "0 pays 0")
	}
}

func TestTripleStepNeedsItsOption(t *testing.T) {
	g := given(t, 2, tripleOfC)

	g.refused("invalid_move", 1, callOn(1, "C!"))

	equal(t, "legal calls without it", len(g.View(1).LegalMoves), 4)
	equal(t, "legal calls with it", len(given(t, 2, tripleOfC, tripleStep).View(1).LegalMoves), 8)
}
