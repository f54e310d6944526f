package matador

import (
	"strings"
	"testing"
)

func TestTheEndOfAHandIsTold(t *testing.T) {
	g := given(t, 4, "QS 8H 9D 2C", withBets).when("1:bet:survives:10 0:accept 2:bet:knocked_out:25 0:accept 3:pass 1:keep 2:keep 3:keep")
	var told []string
	for _, e := range g.latest[1:4] {
		told = append(told, g.Table.Tell(e))
	}
	want := `The cards are shown: 2C (seat 0), QS (seat 1), 8H (seat 2), 9D (seat 3). The lowest is held by seat 0.
Seat 0 is knocked out.
The bets are settled: seat 1 loses 10, seat 2 wins 25. Chips by seat: [85 90 125 100].`
	if got := strings.Join(told, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
