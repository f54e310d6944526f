package domain

import "slices"

// Result is how a game stands, by seat.
type Result struct {
	Scores  []int
	Winners []int
	Voided  bool
}

// Played is the result that the cards gave.
func (t *Table) Played() Result {
	if t.end == nil {
		return Result{Scores: t.scores()}
	}
	return Result{Scores: slices.Clone(t.end.Scores), Winners: t.end.Winners}
}

// Corrected is the result after the rulings of the given judges.
func (t *Table) Corrected(judges ...Judge) Result {
	result := t.Played()
	adjusted, namedAt := false, 0
	for _, dispute := range t.Disputes {
		ruling := dispute.Ruling
		if ruling == nil || !slices.Contains(judges, ruling.By) {
			continue
		}
		result.Voided = result.Voided || ruling.Outcome == Voided
		for _, adjustment := range ruling.Adjustments {
			result.Scores[adjustment.Seat] += adjustment.Points
			adjusted = true
		}
		if len(ruling.Winners) > 0 && dispute.RuledSeq > namedAt {
			result.Winners, namedAt = slices.Sorted(slices.Values(ruling.Winners)), dispute.RuledSeq
		}
	}
	switch {
	case result.Voided || t.Status != Finished:
		result.Winners = nil
	case adjusted && namedAt == 0 && t.RuleSet.HighScoreWins:
		result.Winners = Leaders(result.Scores)
	}
	return result
}

// Leaders returns the seats that share the highest score.
func Leaders(scores []int) []int {
	var leaders []int
	best := slices.Max(scores)
	for seat, score := range scores {
		if score == best {
			leaders = append(leaders, seat)
		}
	}
	return leaders
}
