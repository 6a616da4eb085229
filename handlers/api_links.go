package handlers

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"wavebolt/sessions"
	"wavebolt/templates"
)

// clientState is Compiler Explorer's form of a State. A playground has one source, so one session.
type clientState struct {
	Sessions []clientSession `json:"sessions"`
	Config   *clientState    `json:"config,omitempty"`
}

type clientSession struct {
	ID        json.RawMessage  `json:"id"`
	Language  string           `json:"language"`
	Source    string           `json:"source"`
	Compilers []clientCompiler `json:"compilers"`
}

type clientCompiler struct {
	ID      string  `json:"id"`
	Options string  `json:"options"`
	Filters filters `json:"filters"`
}

func (c *clientState) state() (*sessions.State, error) {
	c = cmp.Or(c.Config, c)
	if len(c.Sessions) != 1 {
		return nil, sessions.Refuse(sessions.Invalid, "a state must have exactly one session, and this has %d", len(c.Sessions))
	}
	state := &sessions.State{Source: c.Sessions[0].Source}
	for _, compiler := range c.Sessions[0].Compilers {
		state.Panes = append(state.Panes, sessions.Pane{
			Target:     sessions.Target{Chip: compiler.ID, Flags: compiler.Options},
			Directives: !compiler.Filters.on("directives"),
			Comments:   !compiler.Filters.on("commentOnly"),
		})
	}
	if state.Panes == nil {
		state.Panes = sessions.PanesFor(defaultCompiler)
	}
	return state, state.Check()
}

// Shorten stores a client state as a link.
func (h *Handlers) Shorten(w http.ResponseWriter, r *Request) error {
	return withJSON(r, func(c *clientState) error {
		state, err := c.state()
		if err != nil {
			return err
		}
		return h.share(w, r, state)
	})
}

// LinkInfo answers with a link as a client state.
func (h *Handlers) LinkInfo(w http.ResponseWriter, r *Request) error {
	link, err := h.link(r)
	if err != nil {
		return err
	}
	session := clientSession{ID: json.RawMessage("1"), Language: language, Source: link.State.Source}
	for _, pane := range link.State.Panes {
		shown := filters{"labels": true, "directives": !pane.Directives, "commentOnly": !pane.Comments}
		session.Compilers = append(session.Compilers, clientCompiler{pane.Chip, pane.Flags, shown})
	}
	return writeJSON(w, r, http.StatusOK, clientState{Sessions: []clientSession{session}})
}

// LinkSource answers with a link's bare source, whatever its one session was numbered.
func (h *Handlers) LinkSource(w http.ResponseWriter, r *Request) error {
	link, err := h.link(r)
	if err != nil {
		return err
	}
	return writeText(w, r, []byte(link.State.Source))
}

// ClientState serves the playground with the state that its address holds.
func (h *Handlers) ClientState(w http.ResponseWriter, r *Request) error {
	encoded, _ := url.PathUnescape(strings.TrimPrefix(r.URL.EscapedPath(), "/clientstate/"))
	data, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(encoded))
	if err != nil {
		return sessions.Refuse(sessions.Invalid, "the state in the address is not base64")
	}
	open := func(data []byte) error {
		c, err := decode[clientState](data)
		if err != nil {
			return err
		}
		state, err := c.state()
		if err != nil {
			return err
		}
		boot := bootFor(r, *state)
		boot.Linked = true
		return render(w, r, http.StatusOK, templates.Playground(homeCard(r), boot))
	}
	if inflated, err := zlib.NewReader(bytes.NewReader(data)); err == nil {
		return r.Client.Consume(inflated, open)
	}
	return open(data)
}
