package sessions

import (
	"bytes"
	"context"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// smallBytes is the size up to which a text is held even when large ones have used up
// Limits.HeldBytes, so that they cannot shut ordinary users out.
const smallBytes = 64 << 10

// maxWait is how long a job may wait for a worker.
const maxWait = 10 * time.Second

// Client is what one address may use, and what it is using.
type Client struct {
	engine          *Engine
	workers         chan struct{}
	compiles, links *rate.Limiter

	seen          time.Time
	sockets, held int
}

func (c *Client) isIdle(now time.Time) bool {
	return c.sockets == 0 && c.held == 0 && len(c.workers) == 0 && now.Sub(c.seen) > time.Minute
}

// CountCompile counts a request or an edit against the client's rate, however many panes it has.
func (c *Client) CountCompile() error {
	if !c.compiles.Allow() {
		return Refuse(TooMany, "you are past the limit of %d compiles a minute", c.compiles.Burst())
	}
	return nil
}

// Do waits for a worker, then runs a job under the time limit. A panic fails only the job.
func (c *Client) Do(ctx context.Context, job func(context.Context) error) error {
	patience := time.NewTimer(maxWait)
	defer patience.Stop()
	for _, workers := range [...]chan struct{}{c.workers, c.engine.workers} {
		select {
		case workers <- struct{}{}:
			defer func() { <-workers }()
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-patience.C:
			return Refuse(Unavailable, "the server is busy: no worker came free in %v", maxWait)
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return c.engine.run(ctx, job)
}

// Consume reads a request or message and passes it to use. Its bytes count as held
// from when they arrive until use returns.
func (c *Client) Consume(r io.Reader, use func([]byte) error) error {
	var data bytes.Buffer
	held := holding{client: c}
	defer held.release()
	for {
		_, err := io.CopyN(&data, r, smallBytes)
		whole := err == io.EOF //nolint:errorlint // a wrapped EOF is a socket that closed in the middle
		if err != nil && !whole {
			return Refuse(Invalid, "the request could not be read: %v", err)
		}
		if data.Len() > MaxMessageBytes {
			return Refuse(TooLarge, "the request is larger than the limit of %d MiB, of which the source may take %d MiB",
				MaxMessageBytes>>20, MaxSourceBytes>>20)
		}
		if refusal := held.resize(data.Len()); refusal != nil {
			return refusal
		}
		if whole {
			return use(data.Bytes())
		}
	}
}

// Hold counts size bytes as held while use runs. An answer is held until a slow peer has taken it.
func (c *Client) Hold(size int, use func()) error {
	held := holding{client: c}
	if err := held.resize(size); err != nil {
		return err
	}
	defer held.release()
	use()
	return nil
}

// holding is some of a client's text in the server's memory.
type holding struct {
	client *Client
	size   int
}

func (h *holding) resize(size int) error {
	c, e := h.client, h.client.engine
	e.mu.Lock()
	defer e.mu.Unlock()
	growth := size - h.size
	if growth > 0 && size > smallBytes {
		if share := e.limits.HeldBytes / clientShare; c.held+growth > share {
			return Refuse(TooMany, "your sources and their assembly are past the limit of %d MiB in memory at once", share>>20)
		}
		if e.held+growth > e.limits.HeldBytes {
			return Refuse(Unavailable, "the server is at its limit of %d MiB of text in memory", e.limits.HeldBytes>>20)
		}
	}
	h.size = size
	c.held += growth
	e.held += growth
	return nil
}

func (h *holding) release() { _ = h.resize(0) } // shrinking is never refused

func (c *Client) openSocket() error {
	e := c.engine
	e.mu.Lock()
	defer e.mu.Unlock()
	if c.sockets >= e.limits.SocketsPerClient {
		return Refuse(TooMany, "you are at the limit of %d open sockets", e.limits.SocketsPerClient)
	}
	if e.sockets >= e.limits.Sockets {
		return Refuse(Unavailable, "the server is at its limit of %d open sockets", e.limits.Sockets)
	}
	c.sockets++
	e.sockets++
	return nil
}

func (c *Client) closeSocket() {
	c.engine.mu.Lock()
	defer c.engine.mu.Unlock()
	c.sockets--
	c.engine.sockets--
	c.seen = time.Now()
}
