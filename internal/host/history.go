package host

import (
	"context"
	"fmt"

	"podium/domain"
	"podium/eventstore"
)

// Events returns the events of step's game with after < seq <= until.
func (h *Host) Events(ctx context.Context, step *Step, after, until int) ([]domain.Event, error) {
	until = min(until, step.Table.Seq)
	if after >= until {
		return nil, nil
	}
	if first := step.Events[0].Seq; after+1 >= first {
		return step.Events[after+1-first : until+1-first], nil
	}
	stored, err := h.read(ctx, step.Table.ID, after, until)
	if err != nil {
		return nil, err
	}
	events := make([]domain.Event, len(stored))
	for i := range stored {
		if events[i], err = decode(step.Table, stored[i]); err != nil {
			return nil, fmt.Errorf("game %s: %w", step.Table.ID, err)
		}
	}
	return events, nil
}

// Replay folds a game from its start up to until, which it must have reached.
// For each event past after it calls each with the table as it then stands;
// the table is good only during the call.
func (h *Host) Replay(ctx context.Context, gameID string, after, until int, each func(domain.Event, *domain.Table) error) error {
	if after >= until {
		return nil
	}
	stored, err := h.read(ctx, gameID, 0, until)
	if err != nil {
		return err
	}
	game := domain.NewTable(h.Catalog)
	for _, raw := range stored {
		e, err := Fold(game, raw)
		if err != nil {
			return fmt.Errorf("game %s: %w", gameID, err)
		}
		if e.Seq > after {
			if err := each(e, game); err != nil {
				return err
			}
		}
	}
	return nil
}

// At returns a game as it stood after seq, with that event alone.
func (h *Host) At(ctx context.Context, gameID string, seq int) (*Step, error) {
	var step *Step
	err := h.Replay(ctx, gameID, seq-1, seq, func(e domain.Event, game *domain.Table) error {
		step = &Step{Table: game, Events: []domain.Event{e}}
		return nil
	})
	return step, err
}

func (h *Host) read(ctx context.Context, gameID string, after, until int) ([]eventstore.Event, error) {
	stored, err := eventstore.Read(ctx, h.DB.Requests, gameID, after, until)
	if err == nil && len(stored) != until-after {
		err = fmt.Errorf("game %s: events between %d and %d are missing; %w", gameID, after, until, errDamaged)
	}
	return stored, err
}
