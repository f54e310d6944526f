package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"podium/api/oapi"
	"podium/domain"
)

const ticketLife domain.Millis = 10 * 60 * 1000

func (h *handlers) CreateTicket(e echo.Context, id string, _ oapi.CreateTicketParams) error {
	c, err := h.player(e)
	if err != nil {
		return err
	}
	step, err := h.visible(c, id)
	if err != nil {
		return err
	}
	if err := c.read(&struct{}{}); err != nil {
		return err
	}
	expires := h.Now().Add(ticketLife)
	ticket := h.Seal.Close(ticketPurpose(step.Table.ID), expires, c.session.TokenID)
	return c.reply(http.StatusCreated, oapi.Ticket{Ticket: ticket, ExpiresAt: expires.String()})
}

// ticketHolder admits the player to whom a ticket for this game was given.
func (h *handlers) ticketHolder(c *call, id, ticket string) (err error) {
	expires, tokenID, ok := h.Seal.Open(ticketPurpose(id), ticket)
	if !ok || expires < h.Now() {
		return h.charge(c, unauthorized("the ticket has expired or is not for this game; get another from /tickets"))
	}
	c.session, err = h.Accounts.Resume(c.ctx, tokenID)
	return h.charge(c, err)
}

func ticketPurpose(gameID string) string { return "ticket " + gameID }
