package triplett

import (
	"strings"
	"testing"
)

func TestAGameIsToldInSentences(t *testing.T) {
	g := lagged(t, "TGO TOC GCT CTO OGT OTG OGC", lags{0, 80})
	from := len(g.Events) - 4
	g.reveal(0)
	g.call(0, "O", 200)
	g.call(1, "CT", 580)
	g.Tick()

	var told []string
	for _, e := range g.Events[from:] {
		told = append(told, g.Table.Tell(e))
	}

	equal(t, "story", strings.Join(told, "\n"), `The cards are dealt into three stacks of 24, and seat 0 has the first turn.
Pile 0 starts with TGO.
Pile 1 starts with TOC.
Pile 2 starts with GCT.
Seat 0 reveals CTO on pile 0.
Seat 0 calls Rig'olive on position 2 after 200 ms.
Seat 1 calls Cacahouète and Tomate-Cerise on position 2 after 580 ms, which lag credit makes 500 ms.
Seat 0's call of Rig'olive is wrong.
Seat 1's call of Cacahouète wins.
Seat 1's call of Tomate-Cerise wins.
Seat 0 pays no cards and is locked out for guessing.
Seat 1 takes pile 0 (2 cards).
Seat 1 takes pile 1 (1 card).
Pile 0 is refilled with OGC from stack 0.
Pile 1 is refilled with OGT from stack 1.`)
}
