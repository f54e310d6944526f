package eventstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestOfManyAppendsAtOneSeqExactlyOneCommits(t *testing.T) {
	f := setUp(t)
	stores := []*Store{f.store(), f.store()}
	winner, log, notes := first(newGame()), []string{}, []string{}

	// The first round races to create the log.
	for round := range 5 {
		rivals, outcomes := make([]*Append, 16), make([]error, 16)
		var racing sync.WaitGroup
		for i := range rivals {
			name := fmt.Sprintf("r%d_%d", round, i)
			if rivals[i] = first(winner.GameID, name); round > 0 {
				rivals[i] = after(winner, name)
			}
			switch i % 3 {
			case 1:
				noting(rivals[i], name)
			case 2:
				stating(rivals[i], name)
			}
			racing.Go(func() { outcomes[i] = stores[i%2].Append(rivals[i]) })
		}
		racing.Wait()
		for i, err := range outcomes {
			if err != nil && !errors.Is(err, ErrConflict) {
				t.Fatal(err)
			} else if err == nil {
				winner, log = rivals[i], append(log, rivals[i].Events[0].Type)
				if len(winner.Effects) > 0 {
					notes = append(notes, winner.Events[0].Type)
				}
			}
		}
		if len(log) != round+1 {
			t.Fatalf("after round %d these have won: %v", round, log)
		}
	}

	f.wantLog(winner.GameID, strings.Join(log, " "))
	f.want(strings.Join(notes, " "), `SELECT string_agg(note, ' ' ORDER BY note) FROM notes`)
}

func TestALongAppendThatLosesToAShortOneLeavesNothing(t *testing.T) {
	f := setUp(t)
	s, opening := f.store(), first(newGame(), "opened")
	check(t, s.Append(opening))
	// The losers see the old head, and learn better only under its lock.
	commitWinner := f.hold(after(opening, "won"))
	outcomes := make(chan error)
	go func() { outcomes <- s.Append(after(opening, "a", "b", "c")) }()
	go func() { outcomes <- s.Append(noting(after(opening, "x", "y", "z"), "lost")) }()
	f.awaitBlocked(2)

	commitWinner()

	for range 2 {
		if err := <-outcomes; !errors.Is(err, ErrConflict) {
			t.Errorf("got %v, want a conflict", err)
		}
	}
	f.wantLog(opening.GameID, "opened won")
	f.want("2", `SELECT seq FROM heads`)
	f.want("0", `SELECT count(*) FROM notes`)
}

func TestAFailedEffectTakesItsAppendBack(t *testing.T) {
	f := setUp(t)
	broken := errors.New("broken")
	a := noting(first(newGame(), "opened"), "written first")
	a.Effects = append(a.Effects, Effect{Run: func(context.Context, pgx.Tx) error { return broken }})

	if err := f.store().Append(a); !errors.Is(err, broken) {
		t.Fatalf("got %v", err)
	}

	f.want("0", `SELECT (SELECT count(*) FROM heads) + (SELECT count(*) FROM events) + (SELECT count(*) FROM notes)`)
}

func TestAnAppendMustContinueTheLogThatIsStored(t *testing.T) {
	f := setUp(t)
	s, opening := f.store(), first(newGame(), "opened")
	check(t, s.Append(opening))

	for name, a := range map[string]*Append{
		"past a gap":                          after(after(opening, "unwritten"), "next"),
		"to a log that is not there":          after(first(newGame(), "unwritten"), "next"),
		"to another history of the same size": after(first(opening.GameID, "lost in a failover"), "next"),
	} {
		if err := s.Append(a); !errors.Is(err, ErrConflict) {
			t.Errorf("an append %s: got %v, want a conflict", name, err)
		}
	}

	f.want("opened", `SELECT string_agg(type, ' ') FROM events`)
}

func TestAMalformedAppendIsRefused(t *testing.T) {
	f := setUp(t)
	s, gapped := f.store(), first(newGame(), "a", "b")
	gapped.Events[1].Seq++

	for name, a := range map[string]*Append{
		"no events": first(newGame()), "a gap": gapped, "no UUID": first("table 7", "a"),
		"an id in capitals": first("ABCDEF00-0000-4000-8000-000000000000", "a"),
	} {
		if err := s.Append(a); !errors.Is(err, errMalformed) {
			t.Errorf("%s: got %v", name, err)
		}
	}

	f.want("0", `SELECT count(*) FROM events`)
}

func TestCommitsWaitForTheDiskThoughTheDatabasesDefaultIsNotTo(t *testing.T) {
	f := setUp(t)
	// A deferred trigger runs at the commit, and so sees what governs it.
	f.exec(`
		CREATE FUNCTION note_setting() RETURNS trigger LANGUAGE plpgsql AS
			'BEGIN INSERT INTO notes VALUES (NEW.type || ''='' || current_setting(''synchronous_commit'')); RETURN NULL; END';
		CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON events INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note_setting()`)
	f.setDefault("synchronous_commit", "off")
	s := f.store()

	check(t, s.Append(first(newGame(), "group")))
	check(t, s.Append(noting(first(newGame(), "transaction"), "")))
	_, err := s.batches.Exec(t.Context(), `INSERT INTO events VALUES (gen_random_uuid(), 1, 'plain', '{}', '')`)
	check(t, err)

	f.want("group=on plain=off transaction=on", `SELECT string_agg(note, ' ' ORDER BY note) FROM notes WHERE note <> ''`)
}
