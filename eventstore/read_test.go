package eventstore

import (
	"reflect"
	"slices"
	"testing"
	"time"
)

func TestEventsAreReadBackByteForByte(t *testing.T) {
	f := setUp(t)
	a := first(newGame(), "a", "b", "c", "d")
	a.Events[1].Body = []byte(`{"z": 1.0,  "a":"é\u00e9"}`)
	check(t, f.store().Append(a))

	got, err := Read(t.Context(), f.pool, a.GameID, 1, 3)

	if err != nil || !reflect.DeepEqual(got, a.Events[1:3]) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAheadNamesTheLogsThatHaveGrown(t *testing.T) {
	f := setUp(t)
	s, grown, same := f.store(), first(newGame(), "a", "b"), first(newGame(), "a")
	check(t, s.Append(grown))
	check(t, s.Append(same))

	got, err := Ahead(t.Context(), f.pool, map[string]int{grown.GameID: 1, same.GameID: 1, newGame(): 0})

	if err != nil || !slices.Equal(got, []string{grown.GameID}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAGameIsOverdueFromItsDeadlineUntilItsNextAppend(t *testing.T) {
	f := setUp(t)
	s, a := f.store(), first(newGame(), "a")
	a.Deadline = time.Date(2026, 1, 31, 12, 0, 7, 0, time.UTC)
	check(t, s.Append(a))
	wantOverdue := func(now time.Time, want ...string) {
		t.Helper()
		if got, err := Overdue(t.Context(), f.pool, now, 10); err != nil || !slices.Equal(got, want) {
			t.Errorf("at %v: got %v, %v", now, got, err)
		}
	}

	wantOverdue(a.Deadline.Add(-time.Millisecond))
	wantOverdue(a.Deadline, a.GameID)
	check(t, s.Append(after(a, "b")))
	wantOverdue(a.Deadline.Add(time.Hour))
}
