package metrics

import (
	"strings"
	"testing"
	"time"
)

func TestWrite(t *testing.T) {
	s := NewSet()
	s.Count(`hits{route="/{id}"}`)
	s.Count(`hits{route="/{id}"}`)
	s.Gauge("open", func() float64 { return 3 })
	s.Time(`seconds{route="/{id}"}`, time.Now().Add(-time.Hour))
	s.Time("plain", time.Now().Add(time.Hour))
	var text strings.Builder
	s.Write(&text)
	for _, line := range []string{
		`hits{route="/{id}"} 2`, "open 3",
		`seconds_bucket{route="/{id}",le="6.4"} 0`, `seconds_bucket{route="/{id}",le="+Inf"} 1`, `seconds_count{route="/{id}"} 1`,
		`plain_bucket{le="0.0001"} 1`, "plain_count 1",
	} {
		if !strings.Contains(text.String(), line+"\n") {
			t.Errorf("no %s in:\n%s", line, &text)
		}
	}
}
