package domain

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// eventVersion is the version of every payload so far. A payload that needs
// another shape gets a higher one, and Read learns to convert the old.
const eventVersion = 1

// Payload is what happened: a pointer to a struct of JSON-tagged fields,
// with no fractions and no personal data. Once emitted it is never changed.
type Payload interface {
	EventType() string
}

// Contestable marks the payloads that a player may dispute.
type Contestable interface {
	Contestable()
}

// Event is an entry in a game's log.
type Event struct {
	Seq int
	At  Time
	// Position is the position after the event.
	Position int
	// Last marks the final event of an append.
	Last bool
	// Command is the input that caused the append, on its first event. It lets
	// a verifier decide the game again, and is secret until the game is over.
	Command *Command
	Payload Payload
	// Hash is the event's link in the chain, once it is stored.
	Hash [32]byte
}

type envelope struct {
	At       Time     `json:"at"`
	Command  *Command `json:"command,omitzero"`
	Last     bool     `json:"last"`
	Position int      `json:"position"`
	Seq      int      `json:"seq"`
	Type     string   `json:"type"`
	Version  int      `json:"version"`
}

// Canonical returns the event, secrets and all, as RFC 8785 JSON: the bytes
// that are stored and hashed.
func (e Event) Canonical() ([]byte, error) {
	kind := e.Payload.EventType()
	body, err := json.Marshal(&envelope{e.At, e.Command, e.Last, e.Position, e.Seq, kind, eventVersion})
	if err != nil {
		return nil, err
	}
	if body, err = withMember(body, kind, e.Payload); err != nil {
		return nil, err
	}
	err = (*jsontext.Value)(&body).Canonicalize()
	return body, err
}

// withMember adds a member to an encoded object that has at least one.
func withMember(object []byte, name string, value any) ([]byte, error) {
	object[len(object)-1] = ','
	out := bytes.NewBuffer(append(strconv.AppendQuote(object, name), ':'))
	if err := json.MarshalWrite(out, value); err != nil {
		return nil, err
	}
	return append(out.Bytes(), '}'), nil
}

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// Read decodes the stored form of one of this table's events. The table must
// have seen the first event, which names the rules, unless this is it.
func (t *Table) Read(body []byte) (Event, error) {
	decoder := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(decoder)
	decoder.Reset(bytes.NewBuffer(body))

	var e Event
	var kind string
	var version int
	if _, err := decoder.ReadToken(); err != nil {
		return e, err
	}
	for decoder.PeekKind() == '"' {
		name, err := decoder.ReadValue()
		if err != nil {
			return e, err
		}
		var into any
		switch name := name[1 : len(name)-1]; string(name) {
		case "at":
			into = &e.At
		case "command":
			into = &e.Command
		case "last":
			into = &e.Last
		case "position":
			into = &e.Position
		case "seq":
			into = &e.Seq
		case "type":
			into = &kind
		case "version":
			into = &version
		default:
			if e.Payload = t.newPayload(name); e.Payload == nil {
				return e, fmt.Errorf("%s is no event of this game", Quote(string(name)))
			}
			into = e.Payload
		}
		if err := json.UnmarshalDecode(decoder, into); err != nil {
			return e, err
		}
	}
	if e.Payload == nil || e.Payload.EventType() != kind {
		return e, fmt.Errorf("the event has no payload of its type %s", Quote(kind))
	}
	if version != eventVersion {
		return e, fmt.Errorf("%s has version %d, which this release cannot read", kind, version)
	}
	return e, nil
}

func (t *Table) newPayload(kind []byte) Payload {
	known := [2][]Payload{nil, tableEvents}
	if t.RuleSet != nil {
		known[0] = t.RuleSet.Events
	}
	for _, samples := range known {
		for _, sample := range samples {
			if sample.EventType() == string(kind) {
				return reflect.New(reflect.TypeOf(sample).Elem()).Interface().(Payload)
			}
		}
	}
	return nil
}
