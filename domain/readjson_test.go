package domain_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"podium/domain"
)

type request struct {
	Name    string         `json:"name"`
	Count   int            `json:"count"`
	Wait    *domain.Millis `json:"wait"`
	Seats   []int          `json:"seats"`
	On      bool           `json:"on"`
	Options map[string]any `json:"options"`
}

func TestReadJSONTakesWhatClientsWrite(t *testing.T) {
	for _, body := range []string{
		`{"name":"Zoé","count":420}`,
		"\ufeff {\r\n\t\"count\": 420, \"name\": \"Zo\\u00e9\"\r\n}\r\n",
		`{"name":"Zoé","count":420.0}`,
		`{"name":"Zoé","count":4.2e2}`,
		`{"name":"Zoé","count":420,"wait":null,"field_of_another_game":null}`,
	} {
		var got request
		equal(t, body, domain.ReadJSON([]byte(body), &got), nil)
		equal(t, body, got, request{Name: "Zoé", Count: 420})
	}
}

var unreadable = map[string]string{
	``:                             "malformed_json: the body must be a JSON object",
	`[]`:                           "malformed_json: the body must be a JSON object",
	`null`:                         "malformed_json: the body must be a JSON object",
	`{"name":`:                     "malformed_json: the body is not valid JSON at byte 8",
	`{} {}`:                        "malformed_json: the body is not valid JSON at byte 3",
	`{"name":"\ud800"}`:            "malformed_json: the body is not valid JSON at byte",
	"{\"name\":\"\xff\"}":          "malformed_json: the body is not valid UTF-8",
	`{"count":1,"count":2}`:        `malformed_json: field "count" is given twice`,
	`{"count":2,"count":null}`:     `malformed_json: field "count" is given twice`,
	`{"seats":[[[[[[[[1]]]]]]]]}`:  "malformed_json: the body is nested more than 8 levels deep",
	`{"Name":"x"}`:                 `unknown_field: field "Name" is unknown`,
	`{"name":7}`:                   `invalid_value: field "name" must be a string`,
	`{"on":"true"}`:                `invalid_value: field "on" must be true or false`,
	`{"seats":1}`:                  `invalid_value: field "seats" must be a list`,
	`{"options":[]}`:               `invalid_value: field "options" must be an object`,
	`{"options":{"lives":1e999}}`:  `invalid_value: field "options.lives" must be a number of ordinary size`,
	`{"count":"1"}`:                `invalid_value: field "count" must be a whole number, without quotes`,
	`{"count":1.5}`:                `invalid_value: field "count" must be a whole number`,
	`{"wait":1e999}`:               `invalid_value: field "wait" must be a whole number`,
	`{"count":-10000000000000000}`: `invalid_value: field "count" must be a whole number`,
	`{"seats":[1,null]}`:           `invalid_value: field "seats.1" must be a whole number`,
}

func TestReadJSONNamesTheCauseAndTheField(t *testing.T) {
	for body, want := range unreadable {
		if err := domain.ReadJSON([]byte(body), new(request)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", body, err, want)
		}
	}
}

// A detail that is not UTF-8 could not be sent, and a long one would be an echo.
func FuzzReadJSON(f *testing.F) {
	for body := range unreadable {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		var refusal *domain.Refusal
		err := domain.ReadJSON(body, new(request))
		if err != nil && (!errors.As(err, &refusal) || !utf8.ValidString(refusal.Detail) || len(refusal.Detail) > 600) {
			t.Fatalf("%q gave %v", body, err)
		}
	})
}
