// Package triplett holds the rules of Triplett, a race to spot a character
// standing once on each step of three podiums. docs/triplett.md tells them.
package triplett

import "podium/domain"

const (
	maxSeats = 6
	// lateCallsFor lets a call that raced the end of the game be recorded.
	lateCallsFor domain.Millis = 5000
)

// RuleSets lists every version of Triplett.
func RuleSets() []*domain.RuleSet {
	return []*domain.RuleSet{{
		ID:            "triplett",
		Name:          "Triplett",
		Family:        "triplett",
		Summary:       "A spotting race: be first to name the character who stands once on each step of the three face-up cards.",
		Version:       1,
		MinPlayers:    2,
		MaxPlayers:    maxSeats,
		HighScoreWins: true,
		LateMovesFor:  lateCallsFor,
		Options: []domain.Option{
			domain.BoolOption("triple_step", false, "A character on the top step of all three cards wins a pile of the caller's choice."),
			domain.IntOption("min_view_ms", 1000, 0, 60_000, "How long a layout stays up before the next card may be revealed."),
			domain.IntOption("call_window_ms", 400, 0, 60_000, "How long after the first call others are still heard."),
			domain.IntOption("tie_ms", 40, 0, 60_000, "Right calls this close to the fastest tie with it, and nobody wins."),
			domain.IntOption("lag_cap_ms", 250, 0, int(domain.MaxRoundTrip), "The most that is taken off a call's time for network lag. 0 is plain arrival order."),
			domain.IntOption("guess_ms", 300, 0, 60_000, "A wrong call faster than this locks the seat out until a pile is won. 0 turns the lock off."),
			domain.IntOption("last_call_ms", 3000, 0, 600_000, "How long the last layout stays open for calls."),
			domain.TurnOption("How long a turn lasts before the server reveals from the fullest stack. 0 is no limit."),
		},
		Events: []domain.Payload{
			&stacksDealt{}, &cardRevealed{}, &callMade{}, &callJudged{}, &penaltyPaid{}, &pileWon{}, &stacksRedistributed{},
		},
		Rules: rules{},
	}}
}

type rules struct{}

var (
	_ domain.Auditor = rules{}
	_ domain.Race    = (*play)(nil)
)

// settings are a table's options, read once.
type settings struct {
	tripleStep bool
	minView    domain.Millis
	callWindow domain.Millis
	tie        domain.Millis
	lagCap     domain.Millis
	guess      domain.Millis
	lastCall   domain.Millis
	turnLimit  domain.Millis
}

func settingsOf(o domain.Options) *settings {
	return &settings{
		tripleStep: o.Bool("triple_step"),
		minView:    o.Millis("min_view_ms"),
		callWindow: o.Millis("call_window_ms"),
		tie:        o.Millis("tie_ms"),
		lagCap:     o.Millis("lag_cap_ms"),
		guess:      o.Millis("guess_ms"),
		lastCall:   o.Millis("last_call_ms"),
		turnLimit:  o.Millis("turn_ms"),
	}
}
