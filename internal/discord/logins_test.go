package discord

import (
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

func openStore(t *testing.T, url string) Leases {
	store, err := storage.Open(t.Context(), url, storage.Options{})
	testkit.Must(t, err)
	t.Cleanup(func() { store.Close() })
	return store.Records()
}

func TestProcessesOnOneDatabasePaceEachOthersLogins(t *testing.T) {
	t.Parallel()
	const shards, gap = 3, time.Second
	f, url := newFixture(t, fakediscord.Options{}), pgtest.PooledURL(t)
	var gateways []*Gateway
	for id := range shards {
		g := NewGateway(f.client, GatewayOptions{ShardCount: shards, ShardIDs: []int{id}, Leases: openStore(t, url)})
		g.loginGap = gap
		gateways = append(gateways, g)
	}
	for _, g := range gateways {
		run(t, g.Run, f.handle)
	}
	for _, g := range gateways {
		awaitHealth(t, g.Healthy)
	}
	logins := f.discord.Logins()
	for i := 1; i < shards; i++ {
		if apart := logins[i].At.Sub(logins[i-1].At); apart < gap {
			t.Errorf("shards %d and %d logged in %v apart", logins[i-1].Shard, logins[i].Shard, apart)
		}
	}
}

func TestALoginGoesAheadWhileTheDatabaseIsDown(t *testing.T) {
	t.Parallel()
	f, proxy := newFixture(t, fakediscord.Options{}), pgtest.NewProxy(t, pgtest.URL(t))
	g := quickGateway(f.client, GatewayOptions{Leases: openStore(t, proxy.URL())})
	proxy.Cut()
	run(t, g.Run, f.handle)
	awaitHealth(t, g.Healthy)
}
