package triplett

import (
	"testing"
)

func TestAPenaltyIsAnEventEvenWithNoCardToPay(t *testing.T) {
	g := given(t, 2, noPodium)

	g.call(1, "C", 500)

	g.then(g.Tick(), "1:C wrong", "1 pays 0")
	equal(t, "position", g.Table.Position(), 1)
}

func TestAPenaltyIsTwoCardsOrWhatIsLeft(t *testing.T) {
	for _, c := range []struct {
		names, paid string
		left        int
	}{{"C", "0 pays 1", 0}, {"CTG", "0 pays 2", 1}} {
		g := given(t, 2, threePodiums+" CGT TCG GTC", instant)
		g.call(0, c.names, 0)

		g.then(g.call(0, "O", 0), "0:O wrong", c.paid)

		equal(t, "winnings", g.state().Winnings, []int{c.left, 0})
	}
}

func TestPenaltiesArePaidBeforeTheFastestWinnerTakesThem(t *testing.T) {
	g := given(t, 3, "CGT TOC GCT CTO")
	g.call(0, "C", 500)
	g.Tick()

	g.call(2, "T", 500)
	g.call(1, "C", 600)
	g.call(0, "O", 700)

	g.then(g.Tick(), "2:T won", "1:C won", "0:O wrong", "0 pays 1",
		"2 takes pile 1: 1+1", "1 takes pile 0: 1+0", "refill 0>0", "refill 1>1")
	equal(t, "winnings", g.state().Winnings, []int{0, 1, 2})
}

func TestOneWrongNameSpoilsAllOfASeatsNames(t *testing.T) {
	g := given(t, 2, onePodium)

	g.call(0, "C", 500)
	g.call(0, "TG", 510)
	g.call(1, "C", 520)

	g.then(g.Tick(), "0:C wrong", "0:T wrong", "0:G wrong", "1:C won", "0 pays 0", "1 takes pile 0: 1+0", "refill 0>0")
}

func TestAWrongCallerSitsOutThePosition(t *testing.T) {
	g := given(t, 2, onePodium)
	g.call(1, "T", 500)
	g.Tick()

	g.refused("locked_out", 1, callOn(1, "C"))
	equal(t, "locked out", g.state().LockedOut, []int{1})
	equal(t, "legal moves", g.View(1).LegalMoves, "[]")

	g.reveal(0)
	g.then(g.call(1, "C", 500))
}

func TestTallyCountsCallsNotNames(t *testing.T) {
	g := given(t, 2, twoPodiums+" CTG TCO")
	g.call(0, "CT", 500)
	g.call(1, "C", 600)
	g.Tick()
	g.Move(1, callOn(1, "T"))
	g.call(0, "GO", 700)
	g.Tick()

	equal(t, "seat 0", g.Table.Tally(0), "{1 1 [500]}")
	equal(t, "seat 1", g.Table.Tally(1), "{1 0 [600]}")
}
