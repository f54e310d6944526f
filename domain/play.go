package domain

import (
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
)

const (
	// MaxEvents abandons a game whose ties go on without end.
	MaxEvents = 50_000

	idleLimit   = day
	maxTimeOuts = 3
)

func (d *Draft) move(c *Command) error {
	t := d.table
	seat, err := t.mover(c)
	if err != nil {
		return err
	}
	move, err := t.RuleSet.Rules.ReadMove(c.Move)
	if err != nil {
		return err
	}
	// A bot's move crosses no network, so nothing has stamped it.
	if c.Arrived == 0 {
		c.Arrived = d.now
	}
	late := t.Status == Finished && t.RuleSet.LateMovesFor > 0 && c.Arrived <= t.EndedAt.Add(t.RuleSet.LateMovesFor)
	switch {
	case t.Status == Lobby:
		return NotNow("game_not_started", "the game has not started")
	case t.Over() && !late:
		return GameOver()
	}
	if c.Move, err = json.Marshal(move); err != nil {
		return err
	}
	return t.play.Decide(d, seat, move, c.Arrived)
}

func (t *Table) mover(c *Command) (int, error) {
	if c.PlayerID == "" {
		if c.BotSeat < 0 || c.BotSeat >= len(t.Seats) || t.Seats[c.BotSeat].person() {
			return NoSeat, notSeated()
		}
		return c.BotSeat, nil
	}
	seat := t.SeatOf(c.PlayerID)
	switch {
	case seat == NoSeat:
		return NoSeat, notSeated()
	case !t.Seats[seat].person():
		return NoSeat, Forbidden("seat_left", "you left this game and a bot has your seat; join again to take it back")
	}
	return seat, nil
}

// Due returns the command that the server owes the table next, and when.
// The time is 0 when it owes nothing.
func (t *Table) Due() (Command, Time) {
	if t.Seq == 0 || t.Over() {
		return Command{}, 0
	}
	command, due := Command{Kind: Expire}, t.activeAt.Add(idleLimit)
	if t.Status == Lobby {
		return command, due
	}
	if deadline := t.play.Deadline(); deadline != 0 {
		due = min(due, deadline)
	}
	for i, seat := range t.Seats {
		if seat.person() {
			continue
		}
		if move, at, ok := t.planBot(i); ok && at < due {
			if body, err := json.Marshal(move); err == nil {
				command, due = Command{Kind: MakeMove, BotSeat: i, Move: body}, at
			}
		}
	}
	return command, due
}

func (t *Table) planBot(seat int) (Move, Time, bool) {
	legal := t.play.Legal(seat)
	if len(legal) == 0 {
		return nil, 0, false
	}
	sight := Sight{
		Seat: seat, Options: t.setup.Options, View: t.play.View(Viewer{Seat: seat}),
		Legal: legal, Turn: t.play.Turn(), Since: t.positionAt,
	}
	dice := t.setup.Dice("bot/" + strconv.Itoa(seat) + "/" + strconv.Itoa(t.play.Position()))
	return t.RuleSet.Rules.Bot(sight, t.Seats[seat].Bot, dice)
}

func (d *Draft) expire() error {
	switch t := d.table; {
	case t.Over():
		return GameOver()
	case d.now >= t.activeAt.Add(idleLimit):
		d.abandon("idle")
	case t.Status == Playing && t.play.Deadline() != 0 && d.now >= t.play.Deadline():
		t.play.Expire(d)
	default:
		return NotNow("too_soon", "no deadline has passed")
	}
	return nil
}

// TimeOut records that seat let its turn run out. It reports whether the game
// goes on; if so the rules make the seat's move, and if not they must stop.
func (d *Draft) TimeOut(seat int) bool {
	d.Emit(&TurnTimedOut{Seat: seat})
	t, away := d.table, false
	for i, seat := range t.Seats {
		if seat.person() && t.play.In(i) {
			if seat.timeOuts < maxTimeOuts {
				return true
			}
			away = true
		}
	}
	if away {
		d.abandon("timed_out")
	}
	return !away
}

// Finish ends the game. The rules emit nothing after it. Prizes are emitted
// first, unless the game turns out to be abandoned and so has no winners.
func (d *Draft) Finish(winners []int, prizes ...Payload) {
	t := d.table
	// Short games can be over before everyone has had three turns to miss.
	moved, timeOuts := false, 0
	for _, seat := range t.Seats {
		moved = moved || seat.MovedAt != 0
		if seat.person() {
			timeOuts += seat.timeOuts
		}
	}
	if !moved && timeOuts >= maxTimeOuts {
		d.abandon("timed_out")
		return
	}
	for _, prize := range prizes {
		d.Emit(prize)
	}
	d.Emit(&GameFinished{Status: Finished, Winners: slices.Sorted(slices.Values(winners)), Scores: t.scores(), Seed: t.Seed})
}

func (d *Draft) abandon(reason string) {
	d.Emit(&GameFinished{Status: Abandoned, Reason: reason, Scores: d.table.scores(), Seed: d.table.Seed})
}

func (t *Table) scores() []int {
	if t.play == nil {
		return make([]int, len(t.Seats))
	}
	return slices.Clone(t.play.Scores())
}
