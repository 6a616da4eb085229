package sessions

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"wavebolt/sessions/metrics"
)

// clientShare is the fraction of the workers and of the held bytes that one client may take.
const clientShare = 4

// Engine runs all users' work on a bounded pool. It has more workers than cores and gives each
// client only some, so the scheduler interleaves a heavy user's jobs with everyone else's.
type Engine struct {
	limits  Limits
	log     *slog.Logger
	metrics *metrics.Set
	workers chan struct{}
	tooSlow error

	mu      sync.Mutex // guards what follows, and the same counts of each Client
	clients map[string]*Client
	swept   time.Time
	sockets int
	held    int
}

// NewEngine returns an engine that reports to the given log and metrics.
func NewEngine(limits Limits, log *slog.Logger, set *metrics.Set) *Engine {
	e := &Engine{
		limits:  limits,
		log:     log,
		metrics: set,
		workers: make(chan struct{}, limits.Workers),
		tooSlow: Refuse(TooSlow, "the work took longer than the limit of %v", limits.Time),
		clients: map[string]*Client{},
	}
	counted := func(count *int) func() float64 {
		return func() float64 {
			e.mu.Lock()
			defer e.mu.Unlock()
			return float64(*count)
		}
	}
	set.Gauge("wavebolt_open_sockets", counted(&e.sockets))
	set.Gauge("wavebolt_held_bytes", counted(&e.held))
	set.Gauge("wavebolt_busy_workers", func() float64 { return float64(len(e.workers)) })
	return e
}

// Client returns the account of the client with the given address.
func (e *Engine) Client(address string) *Client {
	e.mu.Lock()
	defer e.mu.Unlock()
	now := time.Now()
	if now.Sub(e.swept) > time.Minute {
		e.swept = now
		maps.DeleteFunc(e.clients, func(_ string, c *Client) bool { return c.isIdle(now) })
	}
	c := e.clients[address]
	if c == nil {
		c = &Client{
			engine:   e,
			workers:  make(chan struct{}, max(e.limits.Workers/clientShare, 1)),
			compiles: perMinute(e.limits.CompilesPerMinute),
			links:    perMinute(e.limits.LinksPerMinute),
		}
		e.clients[address] = c
	}
	c.seen = now
	return c
}

func perMinute(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n)/60, n) }

// Explain counts a failure and returns what to tell the user of it.
// An error that is no Refusal is logged, and its text kept from them.
func (e *Engine) Explain(err error) *Refusal {
	refusal, ok := errors.AsType[*Refusal](err)
	switch {
	case ok:
	case errors.Is(err, context.Canceled):
		return &Refusal{Unavailable, "the request was cancelled"}
	default:
		e.log.Error("request failed", "error", err)
		refusal = &Refusal{Internal, "internal error"}
	}
	e.metrics.Count(`wavebolt_refusals_total{reason="` + refusal.Reason.String() + `"}`)
	return refusal
}

// run does a job on a worker that the caller holds.
func (e *Engine) run(ctx context.Context, job func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, e.limits.Time, e.tooSlow)
	defer cancel()
	defer e.metrics.Time("wavebolt_job_seconds", time.Now())
	defer e.survive(&err)
	err = job(ctx)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// survive, when deferred, turns a panic into the failure of one request.
func (e *Engine) survive(err *error) {
	value := recover()
	if value == nil {
		return
	}
	// Any other value might quote the user's source.
	fault, _ := value.(runtime.Error)
	e.log.Error("panic", "fault", fault, "stack", string(debug.Stack()))
	*err = Refuse(Internal, "internal error")
}
