package cuckoo

import "testing"

func TestADealerOfThreeKeepsTheFirstHighestAndAloneKnowsTheRest(t *testing.T) {
	g := given(t, "cuckoo", 3, "5S 2H 4C QD QS", `"dealer_three":true`)
	g.then("the dealer's cards", g.sees(2).Cards, `["","","QD"]`)
	g.then("under, to the dealer", g.sees(2).Under, `["4C","QS"]`)
	g.then("under, to another", g.sees(1).Under, `[]`)
}

func TestTheLastPlayerDrawsInsteadOfAskingADealerOfThree(t *testing.T) {
	g := given(t, "cuckoo", 3, "5S 2H 4C 3D QS 9H", `"dealer_three":true`).when("0:keep")
	g.thenMay(1, "keep draw")
	g.when("1:draw").thenShowdown(`["5S","9H","QS"]`, `[0]`)
}

func TestTheLastPlayerDrawsEvenIfADealerOfThreeShowsAKing(t *testing.T) {
	g := given(t, "cuckoo", 2, "2H 4C KD QS 9H", `"dealer_three":true,"kings":"face_up_block"`)
	g.then("cards", g.public().Cards, `["","KD"]`)
	g.when("0:draw").thenShowdown(`["9H","KD"]`, `[0]`)
}

func TestAFaceUpKingAgainstADealerOfThreeGoesStraightToTheShowdown(t *testing.T) {
	g := given(t, "cuckoo", 2, "KH 4C 3D QS", `"dealer_three":true,"kings":"face_up_skip"`)
	g.thenShowdown(`["KH","QS"]`, `[1]`)
}

func TestCoucouIsPlayedAnticlockwiseWithLivesAsStakes(t *testing.T) {
	g := given(t, "coucou", 5, "7S KH AD 9C 8S JD TC QH", "")
	g.then("pot", g.public().Pot, `0`)
	g.when("3:swap 1:swap 0:draw").thenShowdown(`["QH","9C","KH","7S","JD"]`, `[3]`)
	g.then("lives", g.public().Lives, `[5,5,5,4,5]`)
	g.then("pot", g.public().Pot, `1`)
}
