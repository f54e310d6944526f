package triplett

import (
	"testing"

	"podium/domain"
)

func TestACallOnThePositionJustBeforeIsLateOnce(t *testing.T) {
	g := given(t, 2, onePodium)
	g.reveal(0)

	g.then(g.Move(1, callOn(1, "CT")), "1:C late position_over", "1:T late position_over")

	g.refused("already_called", 1, callOn(1, "C"))
	g.then(g.Move(1, callOn(1, "G")), "1:G late position_over")
	g.then(g.Move(0, callOn(1, "C")), "0:C late position_over")
	equal(t, "calls pending", g.state().CallsPending, false)
	equal(t, "locked out", g.state().LockedOut, "[]")
}

func TestALateCallLeavesTheOpenWindowAlone(t *testing.T) {
	g := given(t, 2, "TGO OCT GOC CTG")
	g.reveal(0)
	g.call(0, "C", 500)

	g.then(g.Move(0, callOn(1, "C")), "0:C late position_over")

	g.then(g.at(925), "0:C won", "0 takes pile 0: 2+0", "refill 0>0")
}

func TestOtherPositionsAreRefused(t *testing.T) {
	g := given(t, 2, onePodium)
	g.refused("invalid_position", 1, callOn(0, "C"))
	g.reveal(0)
	g.reveal(0)

	g.refused("stale_position", 1, callOn(1, "C"))
	g.refused("future_position", 1, callOn(4, "C"))
	_, err := g.stamped(1, callOn(3, "C"), g.time(-1))
	wantRefusal(t, err, domain.KindInvalid, "future_position", "had not been revealed")
}

func TestACallThatTheServerHeldUpIsFlagged(t *testing.T) {
	g := given(t, 3, onePodium)
	closes := g.time(900)
	g.call(0, "C", 500)
	g.Tick()

	g.then(g.delayed(1, callOn(1, "C"), closes), "1:C late position_over server_delay")
	g.then(g.delayed(2, callOn(1, "C"), closes+1), "2:C late position_over")
}

func TestACallOvertakenByARevealIsFlagged(t *testing.T) {
	g := given(t, 2, onePodium)
	g.reveal(0)

	g.then(g.delayed(1, callOn(1, "C"), g.time(-1)), "1:C late position_over server_delay")
}

func TestAHeldUpCallerMayCallAgainWhileTheLayoutLasts(t *testing.T) {
	g := given(t, 2, onePodium)
	g.call(0, "T", 500)
	g.Tick()

	g.then(g.delayed(1, callOn(1, "C"), g.time(800)), "1:C late window_missed server_delay")

	g.call(1, "C", 1200)
	g.then(g.Tick(), "1:C won", "1 takes pile 0: 1+0", "refill 0>0")
}

func TestCallsAreRecordedForFiveSecondsAfterTheEnd(t *testing.T) {
	g := given(t, 2, ending(onePodium))
	g.revealUntil(0)
	g.Tick()

	g.Wait(5000)
	g.then(g.Move(0, callOn(70, "C")), "0:C late game_over")
	g.refused("already_called", 0, callOn(70, "C"))
	g.refused("game_over", 0, g.revealOf(0))
	g.Wait(1)
	g.refused("game_over", 1, callOn(70, "C"))
	equal(t, "scores", g.Table.Played().Scores, []int{0, 0})
}
