package cluster

import (
	"bytes"
	"net/http"
	"strings"
	"sync"
	"testing"

	"podium/api/oapi"
	"podium/internal/apitest"
	"podium/internal/netfault"
)

func TestAPostThatIsResentToAnotherNodeHappensOnce(t *testing.T) {
	t.Parallel()
	one := apitest.Start(t, apitest.Options{})
	other, table := one.Peer(), one.Table(instant)
	// The other node's cache will be behind the log.
	table.Seats[0].On(other.URL).Game(table.ID)
	phone, err := netfault.ForTCP(strings.TrimPrefix(one.URL, "http://"))
	check(t, err)
	t.Cleanup(phone.Close)
	phone.DropReply("reveal")
	if _, err := table.Seats[0].On("http://"+phone.Addr()).Try(http.MethodPost, table.Path+"/moves", reveal(1), keyHeader, "tap"); err == nil {
		t.Fatal("the reply was not dropped")
	}

	resent := play(table, other.URL, 1, keyHeader, "tap").Want(http.StatusOK)

	wantReveals(t, table, one.URL, 1)
	play(table, other.URL, 2).Want(http.StatusOK)
	one.Restart()
	if again := play(table, one.URL, 1, keyHeader, "tap"); !bytes.Equal(again.Body, resent.Body) {
		t.Errorf("after another move and a restart the outcome is\n%s\nbut it was\n%s", again.Body, resent.Body)
	}
}

func TestTwinsThatRaceOnTwoNodesGetOneOutcome(t *testing.T) {
	t.Parallel()
	one := apitest.Start(t, apitest.Options{})
	urls, table := []string{one.URL, one.Peer().URL}, one.Table(instant)

	for position := 1; position <= 8; position++ {
		var twins [4]*apitest.Reply
		var racing sync.WaitGroup
		for i := range twins {
			racing.Go(func() { twins[i] = play(table, urls[i%2], position, keyHeader, strings.Repeat("k", position)) })
		}
		racing.Wait()
		for _, twin := range twins {
			if !bytes.Equal(twin.Want(http.StatusOK).Body, twins[0].Body) {
				t.Fatalf("twins got\n%s\nand\n%s", twin.Body, twins[0].Body)
			}
		}
	}

	wantReveals(t, table, one.URL, 8)
}

func TestACommitWhoseOutcomeIsUnknownHappensOnce(t *testing.T) {
	t.Parallel()
	// A move goes by group commit, and a start in a transaction with its listing.
	appends := []struct {
		name, event, route string
		body               any
		total              int
	}{{"group commit", "card_revealed", "/moves", reveal(1), 4}, {"transaction", "game_started", "/start", nil, 1}}
	failures := []struct {
		name    string
		arm     func(*netfault.Proxy, string) <-chan struct{}
		commits bool
	}{
		{"request lost", (*netfault.Proxy).DropRequest, false},
		{"reply lost", (*netfault.Proxy).DropReply, true},
		{"reply never comes", (*netfault.Proxy).WithholdReply, true},
	}
	for _, a := range appends {
		for _, failure := range failures {
			t.Run(a.name+"/"+failure.name, func(t *testing.T) {
				t.Parallel()
				server, proxy := startBehindProxy(t)
				table := server.Lobby(instant)
				if a.route != "/start" {
					table.Start()
				}
				stream, before := watch(table, server.URL), len(table.Creator.Events(table.ID))
				send := func() *apitest.Reply { return table.Seats[0].Post(table.Path+a.route, a.body, keyHeader, "tap") }
				sprung := failure.arm(proxy, a.event)

				first := send()

				await(t, "the failure", sprung)
				if !failure.commits {
					wantUnavailable(t, first)
					if after := len(table.Creator.Events(table.ID)); after != before {
						t.Fatalf("the log grew from %d to %d", before, after)
					}
					send().Want(http.StatusOK)
				} else if first.Status != http.StatusOK {
					// The node may find the append in time to answer, but need not.
					wantUnavailable(t, first)
				}
				// Only a cache that has caught up by itself can stream it.
				event := stream.Until(a.event)
				if result := apitest.OK[oapi.MoveResult](send()); result.Seq < event.Seq {
					t.Errorf("the retry was answered with seq %d, before the event at %d", result.Seq, event.Seq)
				}
				wantEvents(t, table, server.URL, a.event, a.total)
			})
		}
	}
}

func TestACommitThatItsNodeNeverLearnsOfIsFoundByTheRetry(t *testing.T) {
	t.Parallel()
	server, proxy := startBehindProxy(t)
	table := server.Table(instant)
	committed, first := proxy.WithholdReply("card_revealed"), make(chan *apitest.Reply)
	go func() { first <- play(table, server.URL, 1, keyHeader, "tap") }()
	await(t, "the commit", committed)
	proxy.Refuse()
	wantUnavailable(t, await(t, "the first answer", first))
	proxy.Resume()

	retrying(t, func() *apitest.Reply { return play(table, server.URL, 1, keyHeader, "tap") }).Want(http.StatusOK)

	retrying(t, func() *apitest.Reply { return play(table, server.URL, 2, keyHeader, "next") }).Want(http.StatusOK)
	server.Restart()
	wantReveals(t, table, server.URL, 2)
}
