package web

import (
	"net/http"
	"testing"
)

func TestClientIsTheLastHopThatNoProxyVouchesFor(t *testing.T) {
	s := &Server{proxies: must(parseProxies("10.0.0.0/8, fe80::/64"))}
	for _, c := range []struct {
		sender    string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:1", []string{"198.51.100.1"}, "192.0.2.1"},
		{"10.0.0.1:1", nil, "10.0.0.1"},
		{"10.0.0.1:1", []string{"203.0.113.9, 198.51.100.1 ,10.0.0.2,"}, "198.51.100.1"},
		{"10.0.0.1:1", []string{"203.0.113.9", "198.51.100.1", "10.0.0.2"}, "198.51.100.1"},
		{"[::ffff:10.0.0.1]:1", []string{"::ffff:198.51.100.1"}, "198.51.100.1"},
		{"[fe80::1%eth0]:1", []string{"2001:db8::7"}, "2001:db8::/64"},
		{"10.0.0.1:1", []string{"203.0.113.9, unknown"}, "invalid IP"},
	} {
		r := &http.Request{RemoteAddr: c.sender, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		if got := account(s.clientOf(r)); got != c.want {
			t.Errorf("from %s for %q: got %s, want %s", c.sender, c.forwarded, got, c.want)
		}
	}
}

func TestHeadAndFinalSlashesAreRouted(t *testing.T) {
	s := serve(t)
	for _, path := range []string{"/", "/healthz/", "/api/languages", "/api/languages/"} {
		s.get(path).want(200)
		must(s.try(http.MethodHead, path, "")).want(200)
	}
	must(s.try(http.MethodHead, "/links", "")).want(405)
	s.get("/metrics").want(200, `route="/api/languages",status="200"} 4`)
}
