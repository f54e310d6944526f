package triplett

import "podium/domain"

// grace is how long judgement waits after a window closes, for calls that
// another node has stamped but not yet appended.
const grace domain.Millis = 25

// window returns the pending calls that are judged next, and the last instant
// of their window. It goes by stamps alone, so the order in which calls were
// appended changes nothing. Calls stamped later wait for the judgement.
//
// A name's first call keeps the window open for any rival that could still tie
// with it. It does so even if it is wrong: were only right names waited for, a
// window that stayed open would tell everyone that a podium is showing.
func (p *play) window() (calls []call, closes domain.Time) {
	closes = p.pending[0].Timing.ArrivedAt.Add(p.callWindow)
	var podiums, triples nameSet
	for i, c := range p.pending {
		if c.Timing.ArrivedAt > closes {
			return p.pending[:i], closes
		}
		heard := &podiums
		if c.Triple {
			heard = &triples
		}
		if c.names&^*heard != 0 {
			closes = max(closes, c.Timing.ArrivedAt.Add(p.tie+p.lagCap))
		}
		*heard |= c.names
		closes = max(closes, p.rivalsHeardBy(p.pending[:i+1]))
	}
	return p.pending, closes
}

// rivalsHeardBy is the last instant at which a call could tie with the first
// right call of some name. That need not be the name's first call: a seat that
// also named something wrong is out of the race, and must not cut it short for
// the others.
func (p *play) rivalsHeardBy(calls []call) (until domain.Time) {
	mistaken := p.mistakenAmong(calls)
	var heard nameSet
	for _, c := range calls {
		if !mistaken.has(c.Seat) && c.names&^heard != 0 {
			heard |= c.names
			until = c.Timing.ArrivedAt.Add(p.tie + p.lagCap)
		}
	}
	return until
}

// judgesAtOnce reports whether every window has a length of 0.
func (s *settings) judgesAtOnce() bool { return s.callWindow+s.tie+s.lagCap == 0 }
