package cuckoo

import (
	"fmt"
	"slices"
	"testing"
)

func TestThePresets(t *testing.T) {
	want := []string{
		"cuckoo 2-26 {3 clockwise 52 shown refused all_lose share false ante}",
		"coucou 5-20 {5 anticlockwise 0 announced refused all_equal_safe share true lives}",
		"as_qui_court 5-12 {2 anticlockwise 52 shown refused all_lose replay false lives}",
		"ackerson 3-26 {4 clockwise 52 face_up_skip refused all_lose share false lives}",
		"murphy 2-26 {3 clockwise 52 shown refused pairs_safe share false ante}",
	}
	var got []string
	for _, set := range RuleSets() {
		got = append(got, fmt.Sprintf("%s %d-%d %v", set.ID, set.MinPlayers, set.MaxPlayers, variantOf(set.Defaults())))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
