package triplett

import (
	"testing"
)

func TestAGuesserIsLockedOutUntilAPileIsWon(t *testing.T) {
	g := given(t, 2, "TGO OCT GOC CTG")
	g.call(1, "C", 299)
	g.then(g.Tick(), "1:C wrong", "1 pays 0 guess")
	g.reveal(0)

	g.refused("locked_out", 1, callOn(2, "C"))
	equal(t, "the guesser's turn and reveals", len(g.View(1).LegalMoves), 3)

	g.call(0, "C", 500)
	g.Tick()
	equal(t, "locked out after a win", g.state().LockedOut, "[]")
	g.then(g.call(1, "C", 500))
}

func TestTheLastLayoutEndsTheLock(t *testing.T) {
	g := given(t, 2, noPodium)
	g.call(1, "C", 100)
	g.Tick()

	g.revealUntil(1)
	g.refused("locked_out", 1, callOn(g.Table.Position(), "C"))
	g.revealUntil(0)
	g.then(g.call(1, "C", 500))
}

func TestOnlyAFastCallThatEndsUpWrongIsAGuess(t *testing.T) {
	g := given(t, 3, onePodium)

	g.call(0, "C", 100)
	g.call(2, "C", 200)
	g.call(0, "T", 300)
	g.call(1, "G", 300)

	g.then(g.Tick(), "0:C wrong", "2:C won", "0:T wrong", "1:G wrong", "0 pays 0 guess", "1 pays 0", "2 takes pile 0: 1+0", "refill 0>0")
}

func TestAGuessLimitOfZeroLocksNobody(t *testing.T) {
	g := lagged(t, noPodium, lags{200, 0}, `"guess_ms":0`)

	equal(t, "time", timingOf(g.call(0, "C", 50)).Time, -150)

	g.then(g.Tick(), "0:C wrong", "0 pays 0")
}
