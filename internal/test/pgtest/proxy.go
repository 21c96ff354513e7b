package pgtest

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

type state int

const (
	healthy state = iota
	stalled
	cut
)

// Proxy stands between a client and the server, on the loopback interface.
type Proxy struct {
	url, server string
	running     sync.WaitGroup
	requests    atomic.Int64

	mu      sync.Mutex
	changed sync.Cond // of state
	state   state
	conns   map[net.Conn]struct{}
}

// NewProxy forwards to the server in databaseURL until the test ends.
func NewProxy(t testing.TB, databaseURL string) *Proxy {
	t.Helper()
	u := parse(t, databaseURL)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{server: u.Host, conns: map[net.Conn]struct{}{}}
	p.changed.L = &p.mu
	u.Host = listener.Addr().String()
	p.url = u.String()
	p.running.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			p.running.Go(func() { p.serve(client) })
		}
	})
	t.Cleanup(func() {
		listener.Close()
		p.Cut()
		p.running.Wait()
	})
	return p
}

// URL is the database's URL by way of the proxy.
func (p *Proxy) URL() string { return p.url }

// Cut closes every connection, and each new one, like a server that is down.
func (p *Proxy) Cut() { p.set(cut) }

// Stall holds back all bytes and all hang-ups, like a network gone silent.
func (p *Proxy) Stall() { p.set(stalled) }

// Heal ends a cut or a stall. What a stall held back is delivered.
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
		}
	}
	p.changed.Broadcast()
}

func (p *Proxy) serve(client net.Conn) {
	defer p.drop(client)
	if !p.admit(client) {
		return
	}
	server, err := net.Dial("tcp", p.server)
	if err != nil {
		return
	}
	defer p.drop(server)
	if !p.admit(server) {
		return
	}
	p.running.Go(func() {
		p.forward(client, server, new(atomic.Int64))
		client.Close()
	})
	p.forward(server, client, &p.requests)
}

func (p *Proxy) forward(to, from net.Conn, reads *atomic.Int64) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		p.waitOutStall()
		if err != nil {
			return
		}
		reads.Add(1)
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

func (p *Proxy) waitOutStall() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.state == stalled {
		p.changed.Wait()
	}
}

func (p *Proxy) admit(conn net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conns[conn] = struct{}{}
	return p.state != cut
}

func (p *Proxy) drop(conn net.Conn) {
	conn.Close()
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.conns, conn)
}
