// Package metrics counts things and writes them in Prometheus's text format.
//
// The client libraries read /proc or build registries as a program starts. The server is
// also `wavebolt llc`, whose whole run is a few milliseconds, and each of them slows it by a tenth or more.
package metrics

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// Set is a group of series. A series is named as it is written: name{label="value"}.
type Set struct {
	mu         sync.Mutex
	counters   map[string]uint64
	gauges     map[string]func() float64
	histograms map[string]*histogram
}

// bounds are the upper ends of a histogram's buckets, in seconds.
var bounds = [...]float64{0.0001, 0.0004, 0.0016, 0.0064, 0.0256, 0.1, 0.4, 1.6, 6.4}

type histogram struct {
	within [len(bounds)]uint64
	count  uint64
	sum    float64
}

// NewSet returns an empty set.
func NewSet() *Set {
	return &Set{counters: map[string]uint64{}, gauges: map[string]func() float64{}, histograms: map[string]*histogram{}}
}

// Count adds one to a counter.
func (s *Set) Count(series string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counters[series]++
}

// Gauge adds a series whose value is read when it is written.
func (s *Set) Gauge(series string, read func() float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gauges[series] = read
}

// Time adds the time since start to a histogram.
func (s *Set) Time(series string, start time.Time) {
	seconds := time.Since(start).Seconds()
	s.mu.Lock()
	defer s.mu.Unlock()
	h := s.histograms[series]
	if h == nil {
		h = new(histogram)
		s.histograms[series] = h
	}
	h.count, h.sum = h.count+1, h.sum+seconds
	for i, bound := range bounds {
		if seconds <= bound {
			h.within[i]++
		}
	}
}

// Write writes every series. It holds no lock while it reads a gauge or waits for w.
func (s *Set) Write(w io.Writer) {
	var text strings.Builder
	s.mu.Lock()
	for _, series := range slices.Sorted(maps.Keys(s.counters)) {
		fmt.Fprintln(&text, series, s.counters[series])
	}
	for _, series := range slices.Sorted(maps.Keys(s.histograms)) {
		s.histograms[series].write(&text, series)
	}
	gauges := maps.Clone(s.gauges)
	s.mu.Unlock()
	for _, series := range slices.Sorted(maps.Keys(gauges)) {
		fmt.Fprintln(&text, series, gauges[series]())
	}
	_, _ = io.WriteString(w, text.String())
}

func (h *histogram) write(w io.Writer, series string) {
	name, inner, labelled := strings.Cut(strings.TrimSuffix(series, "}"), "{")
	if labelled {
		inner += ","
	}
	for i, bound := range bounds {
		fmt.Fprintf(w, "%s_bucket{%sle=\"%g\"} %d\n", name, inner, bound, h.within[i])
	}
	labels := series[len(name):]
	fmt.Fprintf(w, "%s_bucket{%sle=\"+Inf\"} %d\n", name, inner, h.count)
	fmt.Fprintf(w, "%s_sum%s %g\n%[1]s_count%[2]s %[4]d\n", name, labels, h.sum, h.count)
}
