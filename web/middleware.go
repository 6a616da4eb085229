package web

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"wavebolt/handlers"
)

type wrapper = func(http.Handler) http.Handler

// Who may put a page in a frame.
const (
	unframed       = "'none'"
	framedAnywhere = "*"
)

// secure sets the headers of every answer. Its policy allows nothing; page replaces it.
func secure(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		next.ServeHTTP(w, r)
	})
}

// page sets a page's content security policy. The nonce admits only CodeMirror's style element.
func page(ancestors string) wrapper {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			nonce := rand.Text()
			w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-"+nonce+"'; "+
				"img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'self'; "+
				"base-uri 'none'; form-action 'none'; frame-ancestors "+ancestors)
			next.ServeHTTP(w, r.WithContext(templ.WithNonce(r.Context(), nonce)))
		})
	}
}

// identify tells the handlers who the client is, and by what origin it knows us.
func (s *Server) identify() wrapper {
	findAddress := middleware.ClientIPFromRemoteAddr
	if len(s.proxies) > 0 {
		var ranges []string
		for _, proxy := range s.proxies {
			ranges = append(ranges, proxy.String())
		}
		findAddress = middleware.ClientIPFromXFF(ranges...)
	}
	return func(next http.Handler) http.Handler {
		return findAddress(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			peer := handlers.Peer{Address: account(middleware.GetClientIPAddr(r.Context())), Origin: s.originOf(r)}
			next.ServeHTTP(w, r.WithContext(handlers.WithPeer(r.Context(), peer)))
		}))
	}
}

// account names the client at an address. An IPv6 subscriber has a whole /64.
func account(address netip.Addr) string {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func (s *Server) originOf(r *http.Request) string {
	if s.origin != "" {
		return s.origin
	}
	sender, _ := netip.ParseAddrPort(r.RemoteAddr)
	trusted := slices.ContainsFunc(s.proxies, func(p netip.Prefix) bool { return p.Contains(sender.Addr().Unmap()) })
	if trusted && r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// observe logs and counts each request by its route. Paths and queries may hold users' source, so they stay out.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, written := time.Now(), middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		next.ServeHTTP(written, r)

		route, status := cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), "other"), cmp.Or(written.Status(), http.StatusOK)
		s.metrics.Count(fmt.Sprintf("wavebolt_http_requests_total{route=%q,status=\"%d\"}", route, status))
		if status != http.StatusSwitchingProtocols {
			s.metrics.Time(fmt.Sprintf("wavebolt_http_request_seconds{route=%q}", route), start)
		}
		s.log.LogAttrs(r.Context(), slog.LevelInfo, "request", slog.String("method", r.Method), slog.String("route", route),
			slog.Int("status", status), slog.Int("bytes", written.BytesWritten()), slog.Float64("seconds", time.Since(start).Seconds()))
	})
}

// awaited makes shutdown wait for a handler that hijacks its connection.
func (s *Server) awaited(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.sockets.Add(1)
		defer s.sockets.Done()
		next.ServeHTTP(w, r)
	})
}
