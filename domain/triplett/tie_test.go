package triplett

import (
	"testing"
)

func TestCallsWithinTheTieMarginKillTheName(t *testing.T) {
	g := given(t, 3, twoPodiums)

	g.call(0, "C", 500)
	g.call(1, "C", 540)

	g.then(g.Tick(), "0:C tied", "1:C tied")
	equal(t, "dead names", g.state().DeadNames, "[Cacahouète]")
	g.then(g.call(2, "C", 1000), "2:C late dead_name")
	g.call(1, "T", 1100)
	g.then(g.Tick(), "1:T won", "1 takes pile 1: 1+0", "refill 1>1")
	equal(t, "dead names on the next layout", g.state().DeadNames, "[]")
}

func TestOneMillisecondMoreIsAWin(t *testing.T) {
	g := given(t, 2, onePodium)

	g.call(0, "C", 500)
	g.call(1, "C", 541)

	g.then(g.Tick(), "0:C won", "1:C beaten", "0 takes pile 0: 1+0", "refill 0>0")
}

func TestTiesDoNotChain(t *testing.T) {
	g := given(t, 3, onePodium)

	g.call(0, "C", 500)
	g.call(1, "C", 530)
	g.call(2, "C", 560)

	g.then(g.Tick(), "0:C tied", "1:C tied", "2:C beaten")
}

func TestEqualTimesOnDifferentNamesGoBySeq(t *testing.T) {
	g := given(t, 3, twoPodiums)

	g.call(1, "T", 500)
	g.call(0, "C", 500)

	g.then(g.Tick(), "1:T won", "0:C won", "1 takes pile 1: 1+0", "0 takes pile 0: 1+0", "refill 0>0", "refill 1>1")
	equal(t, "turn", g.state().Turn, 2)
}

func TestADeadNameDoesNotHoldBackALiveOne(t *testing.T) {
	g := given(t, 3, twoPodiums)
	g.call(0, "C", 500)
	g.call(1, "C", 500)
	g.Tick()

	g.then(g.call(2, "CT", 1000), "2:C late dead_name")
	g.then(g.Tick(), "2:T won", "2 takes pile 1: 1+0", "refill 1>1")
}
