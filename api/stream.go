package api

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"podium/api/oapi"
	"podium/domain"
	"podium/internal/account"
)

const (
	// A seat gets a few probes in quick succession, so that its round trip is
	// known before the first layout, then fewer. Where lag earns no credit,
	// probes serve only presence, and come with the heartbeat.
	firstProbes     = 5
	firstProbeEvery = 200 * time.Millisecond
	probeEvery      = 3 * time.Second
	// flushAt bounds the memory of a stream that has much to catch up on.
	flushAt = 32 << 10
)

var errClientGone = errors.New("the client has gone or stopped reading")

// stream sends one client a game's events, as server-sent events.
type stream struct {
	*handlers
	*follower
	control  *http.ResponseController
	withGame bool
	sent     int
	probes   int
}

func (h *handlers) StreamEvents(e echo.Context, id string, params oapi.StreamEventsParams) (err error) {
	c := e.(*call)
	id, badID := gameID(id)
	if params.Ticket != nil {
		err = h.ticketHolder(c, id, *params.Ticket)
	} else {
		err = h.identify(c, account.Fresh)
	}
	if err != nil {
		return err
	} else if badID != nil {
		return badID
	}
	s := &stream{handlers: h, control: http.NewResponseController(c.Response().Writer), withGame: valueOf(params.View)}
	if s.sent, err = readSeq("Last-Event-ID", params.LastEventID, params.After); err != nil {
		return err
	}
	if h.serving.Err() != nil {
		return unavailable("this node is shutting down")
	}
	if s.follower, err = h.follow(c, id); err != nil {
		return err
	}
	defer s.stop()
	switch game := s.step.Table; {
	case game.Over() && s.sent >= game.Seq:
		return c.NoContent(http.StatusNoContent)
	case s.sent > game.Seq:
		return futureSeq("after", s.sent, game)
	}
	if err := s.run(); !errors.Is(err, errClientGone) {
		return err
	}
	return nil
}

func (s *stream) run() error {
	header := s.call.Response().Header()
	header.Set("Content-Type", "text/event-stream")
	// These ask compressors and nginx to hold nothing back.
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no")
	if err := s.write([]byte("retry: 1000\n\n")); err != nil {
		return err
	}
	beat := time.NewTimer(0)
	defer beat.Stop()
	for {
		if err := s.catchUp(); err != nil || s.step.Table.Over() || !s.call.maySee(s.step.Table) {
			return err
		}
		select {
		case <-s.step.Moved():
			if !s.advance() {
				return nil
			}
		case <-beat.C:
			message, next := s.beat()
			if err := s.write([]byte(message)); err != nil {
				return err
			}
			beat.Reset(next)
		case <-s.ended:
		}
		// select chooses by lot, and nothing may follow a revocation.
		select {
		case <-s.ended:
			return nil
		default:
		}
	}
}

// catchUp sends what the client lacks of the current step.
func (s *stream) catchUp() error {
	if s.sent == s.step.Table.Seq {
		return nil
	}
	ctx := context.Background()
	if s.withGame || s.sent < s.step.Events[0].Seq-1 {
		// Only names and older events come from the database.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, requestTimeout)
		defer cancel()
	}
	buffer := getBuffer()
	defer putBuffer(buffer)
	err := s.show(ctx, s.call, s.step, s.sent, s.step.Table.Seq, s.withGame, func(event *domain.EventView) error {
		if err := appendMessage(buffer, event); err != nil {
			return err
		}
		if s.sent = event.Seq; buffer.Len() < flushAt {
			return nil
		}
		defer buffer.Reset()
		return s.write(buffer.Bytes())
	})
	if err != nil {
		return err
	}
	return s.write(buffer.Bytes())
}

func appendMessage(buffer *bytes.Buffer, event *domain.EventView) error {
	buffer.WriteString("id: ")
	buffer.Write(strconv.AppendInt(buffer.AvailableBuffer(), int64(event.Seq), 10))
	buffer.WriteString("\ndata: ")
	err := event.Encode(buffer, encoding)
	buffer.WriteString("\n\n")
	return err
}

// beat returns a heartbeat, with a probe for a seat, and the wait until the next.
func (s *stream) beat() (message string, next time.Duration) {
	game, playerID := s.step.Table, s.call.session.PlayerID
	message, next = ": heartbeat\n\n", s.config.Heartbeat
	if game.SeatOf(playerID) == domain.NoSeat {
		return message, next
	}
	if s.probes++; game.CreditsLag() && s.probes < firstProbes {
		next = min(next, firstProbeEvery)
	} else if game.CreditsLag() {
		next = min(next, probeEvery)
	}
	return message + "event: probe\ndata: {\"probe\":\"" + s.Probes.Issue(game.ID, playerID) + "\"}\n\n", next
}

// write gives each write its own deadline: a stream outlives the server's
// write time-out, and a client that stops reading is dropped.
func (s *stream) write(messages []byte) error {
	_ = s.control.SetWriteDeadline(time.Now().Add(s.config.WriteTimeout))
	if _, err := s.call.Response().Write(messages); err != nil || s.control.Flush() != nil {
		return errClientGone
	}
	return nil
}
