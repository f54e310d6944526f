package triplett

import (
	"testing"
)

func TestSixCallsAtOnceAreAllJudged(t *testing.T) {
	g := given(t, 6, onePodium)

	for seat := range 6 {
		g.call(seat, "C", 500)
	}

	g.then(g.at(924))
	g.then(g.at(925), "0:C tied", "1:C tied", "2:C tied", "3:C tied", "4:C tied", "5:C tied")
}

func TestEachNamesFirstCallKeepsTheWindowOpen(t *testing.T) {
	g := given(t, 3, twoPodiums)
	closes := func() any { _, due := g.Table.Due(); return due.Sub(g.time(grace)) }

	g.call(0, "C", 500)
	equal(t, "after the first call", closes(), 900)
	g.call(1, "C", 800)
	equal(t, "after the same name again", closes(), 900)
	g.call(2, "T", 900)
	equal(t, "after a new name", closes(), 900+40+250)
}

func TestAMistakenSeatDoesNotUseUpANamesFirstCall(t *testing.T) {
	g := given(t, 3, onePodium)
	g.call(0, "CT", 500)
	g.call(1, "C", 890)

	g.then(g.call(2, "C", 930))

	g.then(g.at(890 + 40 + 250 + 24))
	g.then(g.at(890+40+250+25), "0:C wrong", "0:T wrong", "1:C tied", "2:C tied", "0 pays 0")
}

func TestALaterMistakeMakesAnotherCallTheFirstRightOne(t *testing.T) {
	g := given(t, 3, onePodium)
	closes := func() any { _, due := g.Table.Due(); return due.Sub(g.time(grace)) }
	g.call(2, "T", 500)
	g.call(0, "C", 510)
	g.call(1, "C", 800)
	equal(t, "while seat 0 is right", closes(), 900)

	g.call(0, "T", 850)

	equal(t, "once seat 0 is out of the race", closes(), 800+40+250)
}

func TestAWindowOfLengthZeroIsJudgedInTheCallsAppend(t *testing.T) {
	g := given(t, 3, onePodium, instant)

	g.then(g.call(0, "T", 500), "0:T wrong", "0 pays 0")
	// Stamped before the wrong call, yet the podium is still there to be won.
	g.then(g.delayed(1, callOn(1, "C"), g.time(499)), "1:C won", "1 takes pile 0: 1+0", "refill 0>0")
}

func TestANameCannotBeRepeatedInAWindow(t *testing.T) {
	g := given(t, 2, twoPodiums)
	g.call(1, "C", 500)

	g.refused("already_called", 1, callOn(1, "CT"))

	equal(t, "own names", viewOf(g.Table, 1).YourNames, "[Cacahouète]")
	equal(t, "legal calls", len(g.View(1).LegalMoves), 3)
}

func TestStampsDecideNotTheOrderOfAppends(t *testing.T) {
	g := given(t, 2, onePodium)
	g.call(0, "C", 600)

	g.delayed(1, callOn(1, "C"), g.time(500))

	g.then(g.at(925), "1:C won", "0:C beaten", "1 takes pile 0: 1+0", "refill 0>0")
}

func TestTheGraceLetsInOnlyCallsStampedInTime(t *testing.T) {
	g := given(t, 3, twoPodiums)
	g.call(0, "C", 500)
	g.at(920)

	g.delayed(1, callOn(1, "T"), g.time(901))
	g.delayed(2, callOn(1, "C"), g.time(900))

	g.then(g.at(925), "0:C won", "2:C beaten", "0 takes pile 0: 1+0", "1:T late position_over", "refill 0>0")
}

func TestACallInTheGraceOpensTheNextWindow(t *testing.T) {
	g := given(t, 2, onePodium)
	g.call(0, "T", 500)

	g.call(1, "C", 910)
	g.call(0, "C", 911)

	g.then(g.at(925), "0:T wrong", "0 pays 0", "0:C late locked_out")
	g.then(g.at(1334))
	g.then(g.at(1335), "1:C won", "1 takes pile 0: 1+0", "refill 0>0")
}
