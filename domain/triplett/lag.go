package triplett

import "podium/domain"

// claimSlack is how much more than its round trip a client may claim to have
// lost, since the measurement is a low percentile and drawing takes time too.
const claimSlack domain.Millis = 30

// timing is how a call's time was worked out.
type timing struct {
	ArrivedAt domain.Time    `json:"arrived_at"`
	Elapsed   domain.Millis  `json:"elapsed_ms"`
	RoundTrip *domain.Millis `json:"round_trip_ms,omitzero"`
	Reaction  *domain.Millis `json:"reaction_ms,omitzero"`
	Credit    domain.Millis  `json:"credit_ms"`
	// Time may be negative. Raising it to 0 would make ties out of clear wins.
	Time domain.Millis `json:"time_ms"`
}

func (p *play) CreditsLag() bool { return p.lagCap > 0 }

func (p *play) timeCall(on *position, seat int, arrived domain.Time, reaction *domain.Millis) timing {
	t := timing{ArrivedAt: arrived, Elapsed: arrived.Sub(on.revealedAt), Reaction: reaction}
	if roundTrip := on.roundTrips[seat]; roundTrip != domain.Unmeasured {
		lag := roundTrip
		if reaction != nil {
			lag = min(max(t.Elapsed-*reaction, 0), roundTrip+claimSlack)
		}
		t.RoundTrip, t.Credit = &roundTrip, min(lag, p.lagCap)
	}
	t.Time = t.Elapsed - t.Credit
	return t
}
