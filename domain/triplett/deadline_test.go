package triplett

import (
	"testing"

	"podium/domain"
)

func TestTheServerRevealsFromTheFullestStackForAnIdlePlayer(t *testing.T) {
	g := given(t, 2, noPodium)
	g.reveal(0)
	equal(t, "deadline", g.View(0).Deadline, g.time(30_000))

	g.then(g.at(29_999))
	g.then(g.at(30_000), "turn_timed_out", "time_out 1>1")

	equal(t, "turn", g.state().Turn, 0)
	equal(t, "the next deadline", g.View(0).Deadline, g.Now.Add(30_000))
}

func TestATurnWaitsForTheViewAndForAnOpenWindow(t *testing.T) {
	g := given(t, 2, noPodium, `"turn_ms":10`)
	equal(t, "deadline", g.View(0).Deadline, g.time(1000))

	g.call(1, "C", 900)

	g.then(g.at(1324))
	g.then(g.at(1325), "1:C wrong", "1 pays 0", "turn_timed_out", "time_out 0>0")
}

func TestATurnLimitOfZeroIsNone(t *testing.T) {
	g := given(t, 2, noPodium, `"turn_ms":0`)

	g.then(g.at(3_600_000))
	equal(t, "deadline", g.Table.Turn().Ends == 0, true)
}

func TestATableThatEveryoneLeftAloneIsAbandoned(t *testing.T) {
	g := given(t, 2, noPodium)

	g.PlayOut()

	equal(t, "status", g.Table.Status, domain.Abandoned)
	equal(t, "position", g.Table.Position(), 6)
}

func TestTheLastLayoutStaysOpenAndEqualScoresShareTheWin(t *testing.T) {
	g := given(t, 2, ending(noPodium))
	g.revealUntil(0)
	equal(t, "last layout", g.state().LastLayout, true)
	equal(t, "turn", g.Table.Turn(), domain.Turn{Seat: domain.NoSeat, Ends: g.time(3000)})
	g.refused("stack_empty", 1, g.revealOf(0))

	g.then(g.at(2999))
	g.then(g.at(3000), "finished [0 1]")
}

func TestTheEndWaitsForTheViewAndForAnOpenWindow(t *testing.T) {
	g := given(t, 2, ending(onePodium), `"last_call_ms":0`)
	g.revealUntil(0)

	g.call(1, "C", 999)

	g.then(g.Tick(), "1:C won", "1 takes pile 0: 24+0", "finished [1]")
}

func TestAWinThatLeavesMoreGapsThanCardsEndsTheGame(t *testing.T) {
	g := given(t, 2, ending("OGT OTG GCT CTO TOC TGO"), instant)
	g.revealUntil(1)

	g.then(g.call(0, "CT", 500), "0:C won", "0:T won", "0 takes pile 0: 24+0", "0 takes pile 1: 24+0", "finished [0]")
	equal(t, "stacks", g.state().Stacks, []int{0, 0, 1})
}

func TestAWinThatUsesTheLastCardOpensTheLastLayout(t *testing.T) {
	g := given(t, 2, ending("OGT OTG GCT CTO TOC TGO"), instant)
	g.revealUntil(1)

	g.then(g.call(0, "C", 500), "0:C won", "0 takes pile 0: 24+0", "refill 2>0")
	g.then(g.at(3000), "finished [0]")
}
