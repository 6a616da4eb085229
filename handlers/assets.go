package handlers

import (
	"bytes"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"

	"wavebolt/static"
)

// Asset serves a file of the bundle. Under another release's tag it is served, but not to be kept.
func Asset(w http.ResponseWriter, r *Request) error {
	caching := "no-cache"
	if r.PathValue("tag") == static.Tag() {
		caching = "public, max-age=31536000, immutable"
	}
	return serveFile(w, r, r.PathValue("name"), caching)
}

// EmbedScript serves the script that defines <wavebolt-pane>.
func EmbedScript(w http.ResponseWriter, r *Request) error {
	return serveFile(w, r, "embed.js", "public, max-age=3600")
}

func serveFile(w http.ResponseWriter, r *Request, name, caching string) error {
	file := static.Lookup(name)
	if file == nil {
		return NotFound(w, r)
	}
	header, data, tag := w.Header(), file.Data, static.Tag()
	if extension := path.Ext(name); extension != ".woff2" && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		data, tag = file.Gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Type", mime.TypeByExtension(extension))
	}
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", caching)
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r.Request, name, time.Time{}, bytes.NewReader(data))
	return nil
}
