package cuckoo

import (
	"strings"
	"testing"
)

func TestWhoLosesATie(t *testing.T) {
	for _, c := range []struct{ id, options, deck, losers string }{
		{"cuckoo", "", "4S 9H 4D", `[0,2]`},
		{"cuckoo", "", "4S 4H 4D", `[0,1,2]`},
		{"cuckoo", `"ties":"all_equal_safe"`, "4S 9H 4D", `[0,2]`},
		{"cuckoo", `"ties":"all_equal_safe"`, "4S 4H 4D", `[]`},
		{"murphy", "", "AS AH 5D 9C", `[2]`},
		{"murphy", "", "3S 3H KD", `[2]`},
		{"murphy", "", "4S 4H 9D 9C", `[]`},
		{"murphy", "", "4S 4H 4D 9C", `[3]`},
	} {
		t.Run(c.id+c.options+" "+c.deck, func(t *testing.T) {
			g := given(t, c.id, len(strings.Fields(c.deck)), c.deck, c.options).allKeep()
			g.then("losers", g.public().LastShowdown.Losers, c.losers)
		})
	}
}
