// Package load measures a server by playing real games of Triplett on it.
package load

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	maxTables     = 10_000
	maxSpectators = 20
	maxDuration   = time.Hour
	// settingUp bounds the tables that sign up and connect at once.
	settingUp  = 32
	afterError = 100 * time.Millisecond
)

// Config describes a run.
type Config struct {
	URL      string
	Tables   int
	Duration time.Duration
	// Spectators is the number of further streams at each table.
	Spectators int
	// Pause is the mean wait between a table's moves.
	Pause time.Duration
}

// Report is what a run measured. A move counts once it is acknowledged and its
// event has reached every stream of its table; that is also its latency.
type Report struct {
	Moves          int     `json:"moves"`
	MovesPerSecond float64 `json:"moves_per_second"`
	P50            float64 `json:"p50_ms"`
	P99            float64 `json:"p99_ms"`
	Errors         int     `json:"errors"`
	// Calls are among the moves. Games are those played to their end.
	Calls      int    `json:"calls"`
	Games      int    `json:"games"`
	FirstError string `json:"first_error,omitzero"`
}

// Run sets the tables up, then plays for the duration or until ctx ends.
func Run(ctx context.Context, config Config) (Report, error) {
	server, err := config.check()
	if err != nil {
		return Report{}, err
	}
	tables := make([]*table, config.Tables)
	setup, setupCtx := errgroup.WithContext(ctx)
	setup.SetLimit(settingUp)
	for i := range tables {
		tables[i] = &table{config: config, server: server, dice: rand.New(rand.NewPCG(uint64(i), 0))}
		defer tables[i].disconnect()
		setup.Go(func() error { return tables[i].connect(setupCtx) })
	}
	if err := setup.Wait(); err != nil {
		return Report{}, fmt.Errorf("setting up the tables (is the server running, with --rate-limit 0?): %w", err)
	}

	var report Report
	var mu sync.Mutex
	var playing sync.WaitGroup
	began := time.Now()
	ctx, cancel := context.WithDeadline(ctx, began.Add(config.Duration))
	defer cancel()
	for _, t := range tables {
		playing.Go(func() {
			t.play(ctx, func(err error) {
				mu.Lock()
				defer mu.Unlock()
				if report.Errors++; report.Errors == 1 {
					report.FirstError = err.Error()
				}
			})
		})
	}
	playing.Wait()
	report.sum(tables, min(time.Since(began), config.Duration))
	return report, nil
}

func (c Config) check() (*url.URL, error) {
	server, err := url.Parse(strings.TrimRight(c.URL, "/"))
	switch {
	case err != nil || server.Host == "" || (server.Scheme != "http" && server.Scheme != "https"):
		return nil, errors.New("the URL must look like http://127.0.0.1:8080")
	case c.Tables < 1 || c.Tables > maxTables:
		return nil, fmt.Errorf("tables must be from 1 to %d", maxTables)
	case c.Spectators < 0 || c.Spectators > maxSpectators:
		return nil, fmt.Errorf("spectators must be from 0 to %d", maxSpectators)
	case c.Duration <= 0 || c.Duration > maxDuration:
		return nil, fmt.Errorf("the duration must be above 0 and at most %s", maxDuration)
	case c.Pause < 0 || c.Pause > 10*time.Second:
		return nil, errors.New("the pause must be from 0 to 10s, or turns would time out")
	}
	return server, nil
}

func (t *table) play(ctx context.Context, failed func(error)) {
	end, _ := ctx.Deadline()
	// The end of the run must not make a failure of a connection being opened.
	dialing := context.WithoutCancel(ctx)
	for t.rest(ctx, t.config.Pause) {
		// After an error the table starts afresh, on new connections.
		for err := t.move(dialing, end); err != nil && time.Now().Before(end); err = t.connect(dialing) {
			failed(err)
			if t.disconnect(); !t.rest(ctx, afterError) {
				return
			}
		}
	}
}

// rest waits for about mean, and reports whether the run goes on.
func (t *table) rest(ctx context.Context, mean time.Duration) bool {
	if mean > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(time.Duration(t.dice.Int64N(int64(2 * mean)))):
		}
	}
	end, _ := ctx.Deadline()
	return ctx.Err() == nil && time.Now().Before(end)
}

func (r *Report) sum(tables []*table, took time.Duration) {
	var latencies []time.Duration
	for _, t := range tables {
		latencies = append(latencies, t.latencies...)
		r.Calls += t.calls
		r.Games += t.games
	}
	if r.Moves = len(latencies); r.Moves == 0 {
		return
	}
	slices.Sort(latencies)
	percentile := func(p int) float64 { return float64(latencies[(r.Moves-1)*p/100].Microseconds()) / 1000 }
	r.MovesPerSecond, r.P50, r.P99 = math.Round(10*float64(r.Moves)/took.Seconds())/10, percentile(50), percentile(99)
}
