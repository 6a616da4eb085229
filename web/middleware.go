package web

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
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

// routeLeniently ignores a final slash, and answers HEAD as GET, whose body net/http then drops.
func routeLeniently(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		route := chi.RouteContext(r.Context())
		if path := r.URL.Path; len(path) > 1 && strings.HasSuffix(path, "/") {
			route.RoutePath = path[:len(path)-1]
		}
		if r.Method == http.MethodHead {
			route.RouteMethod = http.MethodGet
		}
		next.ServeHTTP(w, r)
	})
}

// recorder notes what an answer was. chi's middleware has one, but links profilers and templates that slow every start.
type recorder struct {
	http.ResponseWriter
	status, bytes int
}

func (w *recorder) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *recorder) WriteHeader(status int) {
	w.status = cmp.Or(w.status, status)
	w.ResponseWriter.WriteHeader(status)
}

func (w *recorder) Write(p []byte) (int, error) {
	n, err := w.ResponseWriter.Write(p)
	w.status, w.bytes = cmp.Or(w.status, http.StatusOK), w.bytes+n
	return n, err
}

// observe logs and counts each request by its route. Paths and queries may hold users' source, so they stay out.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, written := time.Now(), &recorder{ResponseWriter: w}
		next.ServeHTTP(written, r)

		route, status := cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), "other"), cmp.Or(written.status, http.StatusOK)
		s.metrics.Count(fmt.Sprintf("wavebolt_http_requests_total{route=%q,status=\"%d\"}", route, status))
		if status != http.StatusSwitchingProtocols {
			s.metrics.Time(fmt.Sprintf("wavebolt_http_request_seconds{route=%q}", route), start)
		}
		s.log.LogAttrs(r.Context(), slog.LevelInfo, "request", slog.String("method", r.Method), slog.String("route", route),
			slog.Int("status", status), slog.Int("bytes", written.bytes), slog.Float64("seconds", time.Since(start).Seconds()))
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
