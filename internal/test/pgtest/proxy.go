package pgtest

import (
	"errors"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

type state int

const (
	healthy state = iota
	stalled
	cut
	full
)

// Proxy stands between a client and the server, on the loopback interface.
type Proxy struct {
	url, address, server string
	listener             net.Listener
	running              sync.WaitGroup
	requests             atomic.Int64
	connections          atomic.Int64
	roundTrip            atomic.Int64 // a time.Duration
	delayed              atomic.Int64 // a time.Duration, over all requests

	mu      sync.Mutex
	changed sync.Cond // of state
	state   state
	conns   map[net.Conn]state // stalled once it has been forgotten
}

// NewProxy forwards to the server in databaseURL until the test ends.
func NewProxy(t testing.TB, databaseURL string) *Proxy {
	t.Helper()
	p, err := StartProxy(databaseURL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// StartProxy forwards to the server in databaseURL until Close.
func StartProxy(databaseURL string) (*Proxy, error) {
	u, err := url.Parse(databaseURL)
	if err != nil || u.Port() == "" {
		return nil, errors.New("the database's URL must look like postgres://user@127.0.0.1:5432/postgres")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &Proxy{listener: listener, server: u.Host, conns: map[net.Conn]state{}}
	p.changed.L = &p.mu
	u.Host = listener.Addr().String()
	p.url, p.address = u.String(), u.Host
	p.running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.connections.Add(1)
			p.running.Go(func() { p.serve(client) })
		}
	})
	return p, nil
}

// Close drops every connection and frees the port.
func (p *Proxy) Close() {
	p.listener.Close()
	p.Cut()
	p.running.Wait()
}

// URL is the database's URL by way of the proxy.
func (p *Proxy) URL() string { return p.url }

// Cut closes every connection, and each new one, like a server that is down.
func (p *Proxy) Cut() { p.set(cut) }

// Stall holds back all bytes and all hang-ups, like a network gone silent.
func (p *Proxy) Stall() { p.set(stalled) }

// Fill closes each new connection, like a server that has all it can take.
func (p *Proxy) Fill() { p.set(full) }

// Forget silences the open connections for good and lets new ones work, like a failover.
func (p *Proxy) Forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for conn := range p.conns {
		p.conns[conn] = stalled
		if conn.LocalAddr().String() != p.address {
			conn.Close() // only the clients are left in the dark
		}
	}
}

// SetRoundTrip makes each of the clients' writes that much later.
func (p *Proxy) SetRoundTrip(d time.Duration) { p.roundTrip.Store(int64(d)) }

// MeanDelay is how much later they really were, since a busy machine oversleeps.
func (p *Proxy) MeanDelay() time.Duration {
	return time.Duration(p.delayed.Load() / max(p.requests.Load(), 1))
}

// Connections counts those that clients have made or tried.
func (p *Proxy) Connections() int { return int(p.connections.Load()) }

// Heal ends Cut, Stall or Fill. What a stall held back is delivered.
func (p *Proxy) Heal() { p.set(healthy) }

// Requests counts the clients' writes, each of which begins a round trip.
func (p *Proxy) Requests() int { return int(p.requests.Load()) }

func (p *Proxy) set(s state) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.state = s
	if s == cut {
		for conn := range p.conns {
			conn.Close()
			p.conns[conn] = cut
		}
	}
	p.changed.Broadcast()
}

func (p *Proxy) serve(client net.Conn) {
	defer p.drop(client)
	if !p.admit(client) {
		return
	}
	p.travel() // TCP's handshake
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		return
	}
	defer p.drop(server)
	if !p.admit(server) {
		return
	}
	p.running.Go(func() {
		p.forward(client, server, func() {})
		client.Close()
	})
	p.forward(server, client, func() {
		p.requests.Add(1)
		began := time.Now()
		p.travel()
		p.delayed.Add(int64(time.Since(began)))
	})
}

func (p *Proxy) travel() { time.Sleep(time.Duration(p.roundTrip.Load())) }

func (p *Proxy) forward(to, from net.Conn, onRead func()) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		p.waitOutStall(from)
		if err != nil {
			return
		}
		onRead()
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

func (p *Proxy) waitOutStall(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.state == stalled || p.conns[conn] == stalled {
		p.changed.Wait()
	}
}

func (p *Proxy) admit(conn net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conns[conn] = healthy
	return p.state != cut && p.state != full
}

func (p *Proxy) drop(conn net.Conn) {
	conn.Close()
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.conns, conn)
}
