package api

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"podium/api/oapi"
	"podium/domain"
	"podium/internal/account"
	"podium/internal/host"
	"podium/internal/projection"
)

type frame struct {
	Event *domain.EventView `json:"event"`
	Game  *domain.View      `json:"game"`
}

func (h *handlers) GetReplay(e echo.Context, id string, params oapi.GetReplayParams) error {
	c, step, err := h.watch(e, id)
	if err != nil {
		return err
	}
	asked, err := readLogPage(params.After, params.Cursor, params.Limit)
	if err != nil {
		return err
	}
	viewerAt, err := replayViewer(c, step.Table, params.Seat)
	if err != nil {
		return err
	}
	until, next := asked.end(step.Table)
	page := projection.Page[frame]{Next: next}
	var seats [][]domain.SeatView
	err = h.Replay(c.ctx, step, asked.after, until, func(event domain.Event, game *domain.Table) error {
		// A view may share memory with its table, which the next event changes.
		game = game.Clone()
		viewer := viewerAt(game)
		view := game.View(viewer)
		page.Items, seats = append(page.Items, frame{game.Show(event, viewer), view}), append(seats, view.Seats)
		return nil
	})
	if err != nil {
		return err
	}
	if err := h.Accounts.Name(c.ctx, account.Fresh, seats...); err != nil {
		return err
	}
	return c.reply(http.StatusOK, page)
}

// replayViewer says through whose eyes each frame is seen.
func replayViewer(c *call, latest *domain.Table, seat *int) (func(*domain.Table) domain.Viewer, error) {
	switch {
	case seat == nil && latest.Over():
		return func(*domain.Table) domain.Viewer { return domain.Viewer{Seat: domain.NoSeat, FaceUp: true} }, nil
	case seat == nil:
		return c.viewer, nil
	case *seat < 0 || *seat >= len(latest.Seats):
		return nil, domain.Invalid("invalid_value", "there is no seat %d; the table has %d, counted from 0", *seat, len(latest.Seats))
	case !latest.Over() && *seat != c.viewer(latest).Seat:
		return nil, domain.Forbidden("secret", "another seat's view is secret until the game is over")
	}
	return func(game *domain.Table) domain.Viewer {
		if game.Status == domain.Lobby {
			// Seats still shift there.
			return game.ViewerFor(latest.Seats[*seat].PlayerID)
		}
		return domain.Viewer{Seat: *seat}
	}, nil
}

func (h *handlers) ListCalls(e echo.Context, id string, params oapi.ListCallsParams) error {
	c, step, err := h.watch(e, id)
	if err != nil {
		return err
	}
	asked, err := readLogPage(nil, params.Cursor, params.Limit)
	if err != nil {
		return err
	}
	audits, err := h.audit(c, step)
	if err != nil {
		return err
	}
	var page projection.Page[any]
	for i, audit := range audits {
		if len(page.Items) == asked.limit {
			page.Next = strconv.Itoa(audits[i-1].Seq)
			break
		}
		if audit.Seq > asked.after {
			page.Items = append(page.Items, audit.Audit)
		}
	}
	return c.reply(http.StatusOK, page)
}

func (h *handlers) GetCall(e echo.Context, id string, seq int) error {
	c, step, err := h.watch(e, id)
	if err != nil {
		return err
	}
	audits, err := h.audit(c, step)
	if err != nil {
		return err
	}
	for _, audit := range audits {
		if audit.Seq == seq {
			return c.reply(http.StatusOK, audit.Audit)
		}
	}
	return domain.NotFound("call_not_found", "no call was made at seq %d", seq)
}

func (h *handlers) audit(c *call, step *host.Step) ([]domain.CallAudit, error) {
	events, err := h.Events(c.ctx, step, 0, step.Table.Seq)
	if err != nil {
		return nil, err
	}
	viewer := c.viewer(step.Table)
	viewer.FaceUp = step.Table.Over()
	return step.Table.Audit(events, viewer), nil
}
