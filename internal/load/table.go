package load

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"net/url"
	"strconv"
	"time"
)

// Everything is instant but the turn's clock, which keeps its default.
const tableRequest = `{"ruleset":"triplett","visibility":"%s","options":` +
	`{"min_view_ms":0,"call_window_ms":0,"tie_ms":0,"lag_cap_ms":0,"guess_ms":0,"last_call_ms":0}}`

// table is two players who play game after game.
type table struct {
	config Config
	server *url.URL
	dice   *mathrand.Rand
	// authorization holds each seat's header.
	authorization [2]string
	keyPrefix     string
	keys          int

	seats   [2]*conn
	streams []*stream
	reader  replyReader
	gameID  string
	game    game

	latencies []time.Duration
	calls     int
	games     int
}

func (t *table) connect(ctx context.Context) (err error) {
	t.keyPrefix = "Content-Type: application/json\r\nIdempotency-Key: " + rand.Text() + "-"
	for seat := range t.seats {
		if t.seats[seat], err = dial(ctx, t.server); err != nil {
			return err
		}
		if t.authorization[seat] == "" {
			var token string
			if err := t.post(seat, "/v1/players", []byte(`{"name":"Load"}`), field{"token", &token}); err != nil {
				return err
			}
			t.authorization[seat] = "Authorization: Bearer " + token + "\r\n"
		}
	}
	return t.newGame(ctx)
}

func (t *table) disconnect() {
	for seat, c := range t.seats {
		if c != nil {
			_ = c.Close()
		}
		t.seats[seat] = nil
	}
	t.closeStreams()
}

func (t *table) closeStreams() {
	for _, s := range t.streams {
		_ = s.Close()
	}
	t.streams = nil
}

func (t *table) post(seat int, path string, body []byte, fields ...field) error {
	t.keys++
	reply, err := t.seats[seat].post(path, t.authorization[seat]+t.keyPrefix+strconv.Itoa(t.keys)+"\r\n", body)
	if err != nil {
		return err
	}
	return t.reader.read(reply, fields)
}

func (t *table) newGame(ctx context.Context) error {
	visibility := "private"
	if t.config.Spectators > 0 {
		visibility = "public"
	}
	var code string
	if err := t.post(0, "/v1/games", fmt.Appendf(nil, tableRequest, visibility), field{"id", &t.gameID}, field{"code", &code}); err != nil {
		return err
	}
	if err := t.post(1, "/v1/joins", fmt.Appendf(nil, `{"code":%q}`, code)); err != nil {
		return err
	}
	if err := t.post(0, "/v1/games/"+t.gameID+"/start", nil, t.game.fields()...); err != nil {
		return err
	}
	for i := range len(t.seats) + t.config.Spectators {
		// Spectators sign in too, so that they do not all count against one address.
		s, err := openStream(ctx, t.server, t.gameID, t.authorization[i%2], t.game.Seq)
		if err != nil {
			return err
		}
		t.streams = append(t.streams, s)
	}
	return nil
}

// move makes one move and waits until it is acknowledged and on every stream.
// It is counted if that happens before end.
func (t *table) move(ctx context.Context, end time.Time) error {
	if t.game.Status != "playing" || t.game.Triplett.LastLayout {
		return t.replaceGame(ctx)
	}
	seat, body, call := t.game.Triplett.choose(t.dice, t.game.Position)
	began := time.Now()
	if err := t.post(seat, "/v1/games/"+t.gameID+"/moves", body, t.game.fields()...); err != nil {
		return err
	}
	for _, s := range t.streams {
		if err := s.await(t.game.Seq); err != nil {
			return err
		}
	}
	if now := time.Now(); now.Before(end) {
		t.latencies = append(t.latencies, now.Sub(began))
		if call {
			t.calls++
		}
	}
	return nil
}

func (t *table) replaceGame(ctx context.Context) error {
	for _, s := range t.streams {
		if err := s.finish(); err != nil {
			return err
		}
	}
	t.games++
	t.closeStreams()
	return t.newGame(ctx)
}
