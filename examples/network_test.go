package examples_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"podium/api/oapi"
)

// newType is an event type of a later server.
const newType = "confetti_thrown"

// badNetwork is a proxy that plays a phone's network and a later version of
// the server at once. Its faults go by count, so that every run meets them all.
type badNetwork struct {
	server    string
	transport http.RoundTripper

	mu sync.Mutex
	// actions holds the tries of each POST, by Idempotency-Key.
	actions map[string]*action
	byRoute map[string]int
	// resumes holds the Last-Event-ID of each stream.
	resumes    []string
	lost, cut  bool
	complaints []string
}

// action is one thing that the client meant to do.
type action struct {
	route, body string
	nth, tries  int
	notBefore   time.Time
	committed   bool
	// answered is whether the client has heard the server's answer.
	answered bool
}

type fault int

const (
	none fault = iota
	busy
	gatewayPage
	replyLost
)

func (a *action) fault() fault {
	switch {
	case a.route == "start" && a.tries == 1:
		return busy
	case a.route == "moves" && a.nth%8 == 4 && a.tries == 1:
		return gatewayPage
	case a.route == "start" && a.tries == 2, a.tries == 1 && (a.route != "moves" || a.nth%8 == 1):
		return replyLost
	}
	return none
}

func (n *badNetwork) locked(do func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	do()
}

func (n *badNetwork) complain(format string, args ...any) {
	n.complaints = append(n.complaints, fmt.Sprintf(format, args...))
}

func (n *badNetwork) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	hangUpOn(err)
	route := path.Base(r.URL.Path)
	a, fault := &action{}, none
	if r.Method == http.MethodPost && route != "probes" {
		a, fault = n.try(route, r.Header.Get("Idempotency-Key"), string(body))
	}
	switch fault {
	case busy:
		w.Header().Set("Retry-After", "1")
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(http.StatusServiceUnavailable)
		_ = json.NewEncoder(w).Encode(oapi.Problem{Status: http.StatusServiceUnavailable, Code: "unavailable"})
		return
	case gatewayPage:
		http.Error(w, "<h1>Service Unavailable</h1>", http.StatusServiceUnavailable)
		return
	}

	request, err := http.NewRequestWithContext(r.Context(), r.Method, n.server+r.URL.RequestURI(), bytes.NewReader(body))
	hangUpOn(err)
	request.Header = r.Header.Clone()
	response, err := n.transport.RoundTrip(request)
	hangUpOn(err)
	defer response.Body.Close()
	maps.Copy(w.Header(), response.Header)
	w.Header().Del("Content-Length")
	if route == "stream" && response.StatusCode == http.StatusOK {
		n.stream(w, r, response.Body)
		return
	}

	reply, err := io.ReadAll(response.Body)
	hangUpOn(err)
	n.locked(func() {
		status := response.StatusCode
		a.committed = a.committed || status < http.StatusMultipleChoices
		a.answered = fault == none
		// Losing a race is the only refusal that a good client meets.
		if status/100 == 4 && status != http.StatusConflict || bytes.Contains(reply, []byte(`"too_soon"`)) {
			n.complain("%s %s was refused: %s", route, body, reply)
		}
	})
	if fault == replyLost {
		panic(http.ErrAbortHandler)
	}
	w.WriteHeader(response.StatusCode)
	var value any
	if json.Unmarshal(reply, &value) == nil {
		_ = json.NewEncoder(w).Encode(withNewFields(value))
	}
}

func (n *badNetwork) try(route, key, body string) (*action, fault) {
	n.mu.Lock()
	defer n.mu.Unlock()
	a := n.actions[key]
	if a == nil {
		n.byRoute[route]++
		a = &action{route: route, body: body, nth: n.byRoute[route]}
		n.actions[key] = a
	}
	if key == "" || a.route != route || a.body != body {
		n.complain("%s %s has no Idempotency-Key of its own", route, body)
	}
	if early := time.Until(a.notBefore); early > 0 {
		n.complain("%s came back %s before its Retry-After", route, early)
	}
	if a.tries++; a.fault() == busy {
		a.notBefore = time.Now().Add(time.Second)
	}
	return a, a.fault()
}

// stream leaves the first connection open and silent. On later ones it loses
// one event, cuts another in half, and sends some twice.
func (n *badNetwork) stream(w http.ResponseWriter, r *http.Request, from io.Reader) {
	send := func(text string) {
		_, _ = io.WriteString(w, text)
		hangUpOn(http.NewResponseController(w).Flush())
	}
	var first bool
	n.locked(func() {
		first = len(n.resumes) == 0
		n.resumes = append(n.resumes, r.Header.Get("Last-Event-ID"))
	})
	send("event: weather\ndata: not JSON\n\n")
	if first {
		<-r.Context().Done()
		return
	}
	for lines := bufio.NewScanner(from); lines.Scan(); {
		data, _ := strings.CutPrefix(lines.Text(), "data: ")
		var event map[string]any
		if json.Unmarshal([]byte(data), &event) != nil || event["seq"] == nil {
			send(lines.Text() + "\n")
			continue
		}
		seq, kind := int(event["seq"].(float64)), event["type"].(string)
		if seq%5 == 0 {
			delete(event, kind)
			event["type"], event[newType] = newType, map[string]any{"seat": "all of them"}
		}
		encoded, err := json.Marshal(withNewFields(event))
		hangUpOn(err)
		line := "data: " + string(encoded) + "\n"

		var lose, cut bool
		n.locked(func() {
			// This type never carries a view, so only its seq can give the loss away.
			lose = !n.lost && seq >= 30 && kind == "call_judged"
			cut = !n.cut && seq >= 90
			n.lost, n.cut = n.lost || lose, n.cut || cut
		})
		switch {
		case lose:
		case cut:
			send(line[:len(line)/2])
			return
		case seq%7 == 0:
			send(line + "\n" + line)
		default:
			send(line)
		}
	}
}

// withNewFields adds a field to every object, and a new type to legal_moves.
// The listed moves stay as they are, since they go back to today's server.
func withNewFields(value any) any {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			withNewFields(item)
		}
	case map[string]any:
		for name, member := range value {
			if name == "legal_moves" {
				value[name] = append([]any{map[string]any{"type": "wink", "position": value["position"]}}, member.([]any)...)
			} else {
				withNewFields(member)
			}
		}
		value["added_later"] = []any{-1.5e-9, nil, true, map[string]any{"text": "\"é🫒\"\n<\\>"}}
	}
	return value
}

func hangUpOn(err error) {
	if err != nil {
		panic(http.ErrAbortHandler)
	}
}
