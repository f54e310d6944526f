package domain

const (
	// MaxRoundTrip is the longest that a probe may take to be answered.
	MaxRoundTrip Millis = 10_000
	// Smaller changes are jitter, and would only lengthen the log.
	materialChange Millis = 10
	// A seat that keeps changing its lag is stuck with its last value.
	maxMeasurements = 200
)

// CreditsLag reports whether measuring round trips can still change a verdict.
func (t *Table) CreditsLag() bool {
	play := t.play
	if t.Status == Lobby {
		// Measuring starts in the lobby, so that the first layout is fair too.
		setup := t.setup
		setup.Players = t.RuleSet.MinPlayers
		setup.RoundTrips = make([]Millis, setup.Players)
		play = t.RuleSet.Rules.Begin(setup)
	}
	race, ok := play.(Race)
	return ok && !t.Over() && race.CreditsLag()
}

func (d *Draft) measureRoundTrip(c *Command) error {
	t := d.table
	i := t.SeatOf(c.PlayerID)
	if i == NoSeat {
		return notSeated()
	}
	if c.RoundTrip < 0 || c.RoundTrip > MaxRoundTrip {
		return Invalid("invalid_probe", "a round trip lasts from 0 to %d ms", MaxRoundTrip)
	}
	seat := t.Seats[i]
	change := max(c.RoundTrip-seat.RoundTrip, seat.RoundTrip-c.RoundTrip)
	material := seat.RoundTrip == Unmeasured || change >= materialChange
	if material && seat.person() && seat.measurements < maxMeasurements && t.CreditsLag() {
		d.Emit(&RoundTripMeasured{Seat: i, RoundTrip: c.RoundTrip})
	}
	return nil
}
