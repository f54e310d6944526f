package cuckoo

import (
	"strings"
	"testing"
)

func TestAHandIsToldWithItsSecrets(t *testing.T) {
	g := given(t, "cuckoo", 4, "2S 9H KD 5C 7D 3D", `"lives":1,"dealer_three":true,"kings":"face_up_skip"`)
	from := g.latest[1].Seq
	var told []string
	for _, e := range g.when("0:swap 1:keep").Events[from-1 : from+5] {
		told = append(told, g.Table.Tell(e))
	}
	want := `Hand 1: seat 3 deals 2S (seat 0), 9H (seat 1), KD (seat 2), 7D (seat 3). The dealer puts 5C and 3D under the stock. A King is shown by seat 2.
Seat 0 swaps with seat 1, giving 2S for 9H.
Seat 1 keeps.
Showdown: 9H (seat 0), 2S (seat 1), KD (seat 2), 7D (seat 3). The hand is lost by seat 1.
Seat 1 loses a life and has 0 left.
Seat 1 is knocked out.`
	if got := strings.Join(told, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
