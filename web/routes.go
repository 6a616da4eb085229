package web

import (
	"encoding/json"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/cors"

	"wavebolt/handlers"
	"wavebolt/sessions/store"
)

func (s *Server) routes() http.Handler {
	h := s.handlers
	anyOrigin := cors.Handler(cors.Options{AllowedOrigins: []string{"*"}, AllowedHeaders: []string{"*"}, MaxAge: 3600})

	r := chi.NewRouter()
	r.Use(s.observe, s.identify, secure, routeLeniently)
	r.NotFound(page(unframed)(h.Page(handlers.NotFound)).ServeHTTP)
	r.Get("/healthz", s.health)
	r.Get("/metrics", s.writeMetrics)
	r.With(s.awaited).Get("/live", h.API(h.Socket))
	r.With(anyOrigin).Get("/static/{tag}/{name}", h.API(handlers.Asset))
	r.With(anyOrigin).Get("/embed.js", h.API(handlers.EmbedScript))
	r.With(http.NewCrossOriginProtection().Handler).Post("/links", h.API(h.Share))

	r.Group(func(r chi.Router) {
		r.Use(page(unframed))
		r.Get("/", h.Page(h.Playground))
		r.Get("/z/{id}", h.Page(h.Permalink))
		r.Get("/clientstate/*", h.Page(h.ClientState))
	})
	r.Group(func(r chi.Router) {
		r.Use(page(framedAnywhere))
		r.Get("/e", h.Frame(h.EmptyFrame))
		r.Post("/e", h.API(h.FillFrame))
		r.Get("/e/{id}", h.Frame(h.Embed))
	})
	r.Group(func(r chi.Router) {
		r.Use(anyOrigin)
		r.Get("/oembed", h.API(h.OEmbed))
		r.Get("/z/{id}/code/{session}", h.API(h.LinkSource))
		r.Route("/source/builtin", func(r chi.Router) {
			r.Get("/list", h.API(handlers.ExampleList))
			r.Get("/load/{language}/{file}", h.API(handlers.ExampleSource))
		})
		r.Route("/api", s.apiRoutes)
	})
	return r
}

func (s *Server) apiRoutes(r chi.Router) {
	h := s.handlers
	r.NotFound(h.API(handlers.NotFound))
	r.Get("/version", h.API(handlers.Version))
	r.Get("/languages", h.API(handlers.Languages))
	r.Get("/compilers", h.API(handlers.Compilers))
	r.Get("/compilers/{language}", h.API(handlers.Compilers))
	r.Get("/libraries/{language}", h.API(handlers.EmptyList))
	r.Get("/tools/{language}", h.API(handlers.EmptyList))
	r.Get("/formats", h.API(handlers.EmptyList))
	r.Get("/asm/{set}/{opcode}", h.API(handlers.Opcode))
	r.Post("/compiler/{chip}/compile", h.API(handlers.Compile))
	r.Post("/shortener", h.API(h.Shorten))
	r.Get("/shortlinkinfo/{id}", h.API(h.LinkInfo))
}

// health answers 200 even when the store is down, since the replica still compiles.
func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	health := map[string]string{"status": "ok", "store": "ok"}
	if err := s.handlers.Links.Check(r.Context()); err != nil {
		health["store"], health["cause"] = "down", string(store.FaultOf(err))
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(health)
}

func (s *Server) writeMetrics(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	s.metrics.Write(w)
}
