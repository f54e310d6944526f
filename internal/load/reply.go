package load

import (
	"bytes"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// game is as much of a view as the players need.
type game struct {
	Seq      int
	Status   string
	Position int
	Triplett layout
}

func (g *game) fields() []field {
	return []field{{"seq", &g.Seq}, {"status", &g.Status}, {"position", &g.Position}, {"triplett", &g.Triplett}}
}

// field is the first member of a reply that has the given name.
type field struct {
	name string
	into any
}

// replyReader decodes a few fields and spares the shared processor the rest.
type replyReader struct {
	decoder jsontext.Decoder
	rest    bytes.Buffer
}

func (r *replyReader) read(reply []byte, fields []field) error {
	for _, f := range fields {
		// Inside a string the quotes would be escaped, so this is a name.
		_, value, found := bytes.Cut(reply, []byte(`"`+f.name+`":`))
		if !found {
			return fmt.Errorf("the reply has no %s: %.200q", f.name, reply)
		}
		r.rest = *bytes.NewBuffer(value)
		r.decoder.Reset(&r.rest, jsontext.AllowDuplicateNames(true))
		if err := json.UnmarshalDecode(&r.decoder, f.into); err != nil {
			return err
		}
	}
	return nil
}
