package onecard_test

import (
	"slices"

	"pgregory.net/rapid"

	"podium/domain/internal/card"
)

// cardModel moves the cards as each event says. None may appear or vanish.
type cardModel struct {
	deck, held, stock, aside []card.Card
}

func (m *cardModel) check(t *rapid.T, kind string, p, state fields) {
	switch kind {
	case "cards_dealt":
		m.held, m.stock, m.aside = p.Cards, p.Stock, nil
	case "cards_swapped":
		m.held[p.Seat], m.held[p.With] = m.held[p.With], m.held[p.Seat]
	case "card_drawn":
		m.aside, m.held[p.Seat] = append(m.aside, m.held[p.Seat]), m.take()
	case "draw_refused":
		m.aside = append(m.aside, m.take())
	case "cards_cut":
		for _, c := range p.Cards {
			if c != "" {
				m.aside = append(m.aside, c)
				m.take()
			}
		}
	case "tie_break_started":
		for _, seat := range p.Seats {
			m.aside, m.held[seat] = append(m.aside, m.held[seat]), ""
		}
	case "stock_refilled":
		m.stock, m.aside = p.Stock, nil
	case "tie_break_dealt":
		for _, seat := range p.Seats {
			m.held[seat] = m.take()
		}
	}
	if m.held == nil {
		return
	}
	all := slices.DeleteFunc(slices.Concat(m.held, m.stock, m.aside), func(c card.Card) bool { return c == "" })
	slices.Sort(all)
	slices.Sort(m.deck)
	if !slices.Equal(m.held, state.Cards) || !slices.Equal(all, m.deck) {
		t.Fatalf("after %s the table holds %v, want %v, and the cards are %v", kind, state.Cards, m.held, all)
	}
}

func (m *cardModel) take() card.Card {
	top := m.stock[0]
	m.stock = m.stock[1:]
	return top
}

// turnModel knows who is owed a turn. Each must get it, in order, before the showdown.
type turnModel struct {
	*table
	out  []bool
	owed []int
}

func newTurnModel(c *table) *turnModel { return &turnModel{table: c, out: make([]bool, c.players)} }

func (m *turnModel) check(t *rapid.T, kind string, p fields) {
	switch kind {
	case "cards_dealt":
		m.deal(t, p)
	case "tie_break_dealt":
		m.owed = p.Seats[:len(p.Seats)-1]
	case "card_kept", "cards_swapped", "swap_blocked", "card_drawn", "draw_refused":
		if len(m.owed) == 0 || m.owed[0] != p.Seat {
			t.Fatalf("seat %d has %s while turns are owed to %v", p.Seat, kind, m.owed)
		}
		m.owed = slices.DeleteFunc(m.owed[1:], func(seat int) bool { return kind == "swap_blocked" && seat == p.By })
	case "showdown_held", "cards_shown":
		if len(m.owed) > 0 || slices.ContainsFunc(p.Losers, func(seat int) bool { return m.out[seat] }) {
			t.Fatalf("%v lose while turns are owed to %v and out is %v", p.Losers, m.owed, m.out)
		}
	case "player_knocked_out":
		m.out[p.Seat] = true
	case "lives_restored":
		clear(m.out)
	}
}

func (m *turnModel) deal(t *rapid.T, p fields) {
	step, kings := 1, m.options.Word("kings")
	if m.options.Word("direction") == "anticlockwise" {
		step = m.players - 1
	}
	dealerPlays := m.set.Family == "cuckoo" && !m.options.Bool("dealer_three")
	for i := 1; i <= m.players; i++ {
		seat := (p.Dealer + i*step) % m.players
		if m.out[seat] != (p.Cards[seat] == "") || m.out[p.Dealer] {
			t.Fatalf("seat %d deals %v while out is %v", p.Dealer, p.Cards, m.out)
		}
		showsKing := p.Cards[seat].Rank() == card.King && (kings == "face_up_block" || kings == "face_up_skip")
		if !m.out[seat] && !showsKing && (seat != p.Dealer || dealerPlays) {
			m.owed = append(m.owed, seat)
		}
	}
}

// tokenModel counts the stakes put in, and the chips, which only change hands.
type tokenModel struct {
	*table
	staked int
}

func (m *tokenModel) check(t *rapid.T, kind string, state fields) {
	switch stake := m.options.Word("stake"); {
	case stake == "ante" && kind == "stakes_paid":
		m.staked += m.players
	case stake == "lives" && kind == "life_lost":
		m.staked++
	}
	if got := state.Pot + sum(state.Winnings); got != m.staked {
		t.Fatalf("after %s the pot and winnings come to %d, but %d was staked", kind, got, m.staked)
	}
	if state.Chips == nil {
		return
	}
	free := slices.Clone(state.Chips)
	for _, bet := range state.Bets {
		free[bet.Seat] -= bet.Amount
		free[state.Matador] -= bet.Amount
	}
	if sum(state.Chips) != 100*m.players || slices.Min(free) < 0 {
		t.Fatalf("after %s the chips are %v, with bets %v", kind, state.Chips, state.Bets)
	}
}

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}
