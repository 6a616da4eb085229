package sessions

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wavebolt/sessions/metrics"
	"wavebolt/targets/chip"
)

func newEngine(adjust func(*Limits)) *Engine {
	limits := DefaultLimits()
	if adjust != nil {
		adjust(&limits)
	}
	return NewEngine(limits, slog.New(slog.DiscardHandler), metrics.NewSet())
}

func wantRefusal(t *testing.T, err error, reason Reason, words string) {
	t.Helper()
	if r, ok := errors.AsType[*Refusal](err); !ok || r.Reason != reason || !strings.Contains(r.Message, words) {
		t.Errorf("got %v; want a refusal (%v) with %q", err, reason, words)
	}
}

func untilStopped(ctx context.Context) error {
	<-ctx.Done()
	return nil
}

func TestExamplesCompileCleanly(t *testing.T) {
	for i, example := range Examples() {
		state := example.State()
		for _, c := range chip.All() {
			if c.Featured && (i == 0 || c.IsGCN()) {
				state.Panes = append(state.Panes, PanesFor(c.Name)...)
			}
		}
		outputs, err := newEngine(nil).Client("").Outputs(t.Context(), &state)
		if err != nil {
			t.Fatal(err)
		}
		for j, output := range outputs {
			functions := 0
			for _, section := range output.Sections {
				if section.Stats != nil {
					functions++
				}
			}
			if len(output.Diagnostics) > 0 || functions == 0 || functions != strings.Count(state.Source, "\ndefine ") {
				t.Errorf("%s on %s: %d functions, %v", example.File, state.Panes[j].Chip, functions, output.Diagnostics)
			}
		}
	}
}

func TestHeavyClientLeavesWorkersForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engine := newEngine(func(l *Limits) { l.Workers = 8 })
		failures := make(chan error, 50)
		for range cap(failures) {
			go func() { failures <- engine.Client("heavy").Do(t.Context(), untilStopped) }()
		}
		synctest.Wait()
		start := time.Now()
		if err := engine.Client("light").Do(t.Context(), func(context.Context) error { return nil }); err != nil || time.Since(start) > 0 {
			t.Errorf("the light client waited %v: %v", time.Since(start), err)
		}
		wantRefusal(t, <-failures, TooSlow, "limit of 5s")
		busy := 0
		for range cap(failures) - 1 {
			if strings.Contains((<-failures).Error(), "busy") {
				busy++
			}
		}
		if busy < 40 {
			t.Errorf("only %d of the jobs that queued too long were turned away", busy)
		}
	})
}

func TestPanicFailsOneJobAndLogsNoSource(t *testing.T) {
	var log strings.Builder
	engine := newEngine(func(l *Limits) { l.Workers = 1 })
	engine.log = slog.New(slog.NewTextHandler(&log, nil))
	client := engine.Client("")
	wantRefusal(t, client.Do(t.Context(), func(context.Context) error { panic("@secret") }), Internal, "internal error")
	if err := client.Do(t.Context(), func(context.Context) error { return nil }); err != nil {
		t.Error(err)
	}
	if strings.Contains(log.String(), "secret") || !strings.Contains(log.String(), "sessions_test.go") {
		t.Errorf("logged %s", &log)
	}
}

func TestCompileRateRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engine := newEngine(nil)
		for range 2 {
			for i := range 6000 {
				if err := engine.Client("a").CountCompile(); err != nil {
					t.Fatal(i, err)
				}
			}
			wantRefusal(t, engine.Client("a").CountCompile(), TooMany, "6000 compiles a minute")
			if err := engine.Client("b").CountCompile(); err != nil {
				t.Error(err)
			}
			time.Sleep(time.Minute)
		}
		time.Sleep(2 * time.Minute)
		if engine.Client("c"); len(engine.clients) != 1 {
			t.Errorf("%d clients are remembered", len(engine.clients))
		}
	})
}

func TestHeldBytesAreBounded(t *testing.T) {
	engine := newEngine(func(l *Limits) { l.HeldBytes = 4 << 20 })
	hold := func(client string, size int) error { return (&holding{client: engine.Client(client)}).resize(size) }
	for _, client := range []string{"a", "b", "c", "d"} {
		if err := hold(client, 1<<20); err != nil {
			t.Fatal(err)
		}
	}
	wantRefusal(t, hold("a", 1<<20), TooMany, "1 MiB")
	wantRefusal(t, hold("e", 1<<20), Unavailable, "4 MiB")
	if err := engine.Client("e").Consume(strings.NewReader("small"), func([]byte) error { return nil }); err != nil || engine.held != 4<<20 {
		t.Errorf("a small request got %v, and left %d bytes held", err, engine.held)
	}
}
