package triplett

import (
	"slices"
	"testing"

	"podium/domain"
)

func TestARevealCoversItsPileAndPassesTheTurn(t *testing.T) {
	g := given(t, 3, onePodium+" TGO TOG OGT")

	g.then(g.reveal(1), "turn 1>1")

	equal(t, "piles", g.state().Piles, "[{CTG 1} {TOG 2} {GOC 1}]")
	equal(t, "stacks", g.state().Stacks, []int{23, 22, 23})
	equal(t, "position", g.Table.Position(), 2)
	for _, seat := range []int{1, 2, 0} {
		equal(t, "turn", g.state().Turn, seat)
		g.reveal(0)
	}
}

func TestARevealMustWait(t *testing.T) {
	g := given(t, 2, noPodium)
	equal(t, "reveal_at", g.View(0).RevealAt, g.time(1000))

	g.at(999)
	g.refused("too_soon", 0, g.revealOf(0))
	g.at(1000)
	g.refused("not_your_turn", 1, g.revealOf(0))
	g.call(1, "C", 1000)
	g.refused("calls_pending", 0, g.revealOf(0))
	g.Tick()
	g.then(g.reveal(0), "turn 0>0")
}

func TestARevealAnswersTheCurrentPosition(t *testing.T) {
	g := given(t, 2, noPodium, instant)
	stale := g.revealOf(0)
	g.reveal(0)

	g.refused("stale_position", 1, stale)
	g.refused("future_position", 1, `{"type":"reveal","position":3,"stack":0}`)
	g.refused("invalid_position", 1, `{"type":"reveal","stack":0}`)
}

func TestAnEmptiedStackIsDealtAgainUnshuffled(t *testing.T) {
	g := given(t, 2, noPodium)
	for range 22 {
		g.reveal(1)
	}
	before := *faceDown(g)

	g.then(g.reveal(1), "turn 1>1", "redistributed [16 15 15]")

	for i, c := range slices.Concat(before[0], before[2]) {
		equal(t, "card", faceDown(g)[i%3][i/3], c)
	}
	equal(t, "the face-up pile", g.state().Piles[1].Size, 24)
	equal(t, "position", g.Table.Position(), 24)
}

func TestStacksThatDifferByOneStay(t *testing.T) {
	g := given(t, 2, noPodium)
	g.revealUntil(3)

	g.then(g.reveal(1), "turn 1>1")

	equal(t, "stacks", g.state().Stacks, []int{1, 0, 1})
	g.refused("stack_empty", g.state().Turn, g.revealOf(1))
}

func faceDown(g table) *stacks {
	return g.Table.View(domain.Viewer{FaceUp: true}).Play["triplett"].(*view).FaceDown
}
