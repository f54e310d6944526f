package load

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const patience = 10 * time.Second

// conn is one HTTP/1.1 connection. The generator shares the machine with the
// server, and http.Transport's two goroutines for each connection would cost
// about as much as the server spends on a move.
type conn struct {
	net.Conn
	server   *url.URL
	in       *bufio.Reader
	out      []byte
	body     bytes.Buffer
	deadline time.Time
}

func dial(ctx context.Context, server *url.URL) (*conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	address := server.Host
	if server.Port() == "" {
		address = net.JoinHostPort(server.Hostname(), server.Scheme)
	}
	dial := (&net.Dialer{}).DialContext
	if server.Scheme == "https" {
		dial = (&tls.Dialer{}).DialContext
	}
	c, err := dial(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	return &conn{Conn: c, server: server, in: bufio.NewReader(c)}, nil
}

// extend keeps the deadline between half and all of patience away.
func (c *conn) extend() {
	if now := time.Now(); c.deadline.Sub(now) < patience/2 {
		c.deadline = now.Add(patience)
		_ = c.SetDeadline(c.deadline)
	}
}

// send makes a request. Each header ends with CRLF.
func (c *conn) send(method, path, headers string, body []byte) (*http.Response, error) {
	c.extend()
	c.out = fmt.Appendf(c.out[:0], "%s %s%s HTTP/1.1\r\nHost: %s\r\n%sContent-Length: %d\r\n\r\n%s",
		method, c.server.Path, path, c.server.Host, headers, len(body), body)
	if _, err := c.Write(c.out); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.in, nil)
	if err != nil || response.StatusCode/100 == 2 {
		return response, err
	}
	defer func() { _ = response.Body.Close() }()
	problem, _ := io.ReadAll(io.LimitReader(response.Body, 400))
	return nil, fmt.Errorf("%s %s: status %d: %q", method, path, response.StatusCode, problem)
}

// post returns the body of the reply, which is good until the next request.
func (c *conn) post(path, headers string, body []byte) ([]byte, error) {
	response, err := c.send(http.MethodPost, path, headers, body)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	return c.body.Bytes(), err
}

// stream is a game's event stream.
type stream struct {
	*conn
	lines *bufio.Reader
	seq   int
}

func openStream(ctx context.Context, server *url.URL, gameID, headers string, after int) (*stream, error) {
	c, err := dial(ctx, server)
	if err != nil {
		return nil, err
	}
	response, err := c.send(http.MethodGet, "/v1/games/"+gameID+"/stream?after="+strconv.Itoa(after), headers, nil) //nolint:bodyclose // Closing c does.
	if err != nil {
		_ = c.Close()
		return nil, err
	}
	return &stream{c, bufio.NewReader(response.Body), after}, nil
}

// await reads until the event seq has come whole, and fails on a gap or a repeat.
func (s *stream) await(seq int) error {
	s.extend()
	for id := 0; s.seq < seq; {
		line, err := s.lines.ReadSlice('\n')
		if err != nil {
			return fmt.Errorf("the stream ended at event %d, before %d: %w", s.seq, seq, err)
		}
		if digits, ok := bytes.CutPrefix(line, []byte("id: ")); ok {
			if id, _ = strconv.Atoi(string(bytes.TrimSpace(digits))); id != s.seq+1 {
				return fmt.Errorf("the stream went from event %d to %d", s.seq, id)
			}
		} else if len(line) == 1 && id != 0 {
			s.seq = id
		}
	}
	return nil
}

// finish waits for the server to end the stream, as it does with the game.
func (s *stream) finish() error {
	s.extend()
	_, err := io.Copy(io.Discard, s.lines)
	return err
}
