package sessions

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"wavebolt/sessions/store"
)

// LinkVersion is the version of the stored form: a Link as gzipped JSON. A new field that may be absent
// needs no new version. Any other change needs one, a step in decodeLink, and a fixture in testdata.
const LinkVersion = 1

// Link is what a permalink keeps: the state, and the assembly that it gave when it was shared.
type Link struct {
	Version  int      `json:"version"`
	Compiler string   `json:"compiler"`
	State    State    `json:"state"`
	Outputs  []Output `json:"outputs"` // one for each pane
}

// Version returns the version of this build.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// Share compiles a state and stores it as a link. When it returns the link's id, the link is durable.
func (c *Client) Share(ctx context.Context, links *store.Store, state *State) (string, error) {
	if !c.links.Allow() {
		return "", Refuse(TooMany, "you are past the limit of %d new links a minute", c.links.Burst())
	}
	outputs, err := c.Outputs(ctx, state)
	if err != nil {
		return "", err
	}
	var digest store.Digest
	var body []byte
	err = c.Do(ctx, func(context.Context) (err error) {
		digest, body, err = encodeLink(Link{LinkVersion, Version(), *state, outputs})
		return err
	})
	if err != nil {
		return "", err
	}
	id, err := links.Put(ctx, digest, body)
	if err != nil {
		return "", c.engine.storeFailure("the link was not saved", err)
	}
	c.engine.metrics.Count("wavebolt_links_shared_total")
	return id, nil
}

// Link returns a stored link.
func (c *Client) Link(ctx context.Context, links *store.Store, id string) (*Link, error) {
	if err := c.CountCompile(); err != nil {
		return nil, err
	}
	body, err := links.Get(ctx, id) // off the pool, which a store that hangs must not tie up
	if errors.Is(err, store.ErrNotFound) {
		return nil, Refuse(NotFound, "there is no link %.60q on this server", id)
	}
	if err != nil {
		return nil, c.engine.storeFailure("the link cannot be opened", err)
	}
	var link *Link
	err = c.Do(ctx, func(context.Context) (err error) {
		link, err = decodeLink(body)
		return err
	})
	return link, err
}

// storeFailure logs the store's error, which may name its address, and says less to the user.
func (e *Engine) storeFailure(outcome string, err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	e.log.Error("the link store failed", "error", err)
	if errors.Is(err, store.ErrFull) {
		return Refuse(Unavailable, "%s: the link store is full; compiling still works", outcome)
	}
	return Refuse(Unavailable, "%s: the link store is unavailable; compiling still works", outcome)
}

// encodeLink returns a link's stored form. The digest leaves out the compiler's version,
// so that an equal state with equal code keeps its link from one release to the next.
func encodeLink(link Link) (store.Digest, []byte, error) {
	hash := sha256.New()
	var body bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&body, gzip.BestSpeed)
	err := errors.Join(
		json.NewEncoder(hash).Encode([]any{link.State, link.Outputs}),
		json.NewEncoder(zip).Encode(link),
		zip.Close(),
	)
	if body.Len() > MaxLinkBytes {
		err = Refuse(TooLarge, "the link is larger than the limit of %d MiB, compressed", MaxLinkBytes>>20)
	}
	return store.Digest(hash.Sum(nil)), body.Bytes(), err
}

func decodeLink(body []byte) (*Link, error) {
	var link Link
	zip, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		err = json.NewDecoder(zip).Decode(&link)
	}
	if link.Version > LinkVersion {
		return nil, Refuse(Unavailable, "this link was made by a later release of wavebolt")
	}
	if err != nil {
		return nil, fmt.Errorf("a stored link is damaged: %w", err)
	}
	return &link, nil
}

// Drift is what a link stored for the panes whose code has since changed.
type Drift struct {
	Compiler string      `json:"compiler"`
	Panes    []PaneDrift `json:"panes"`
}

// PaneDrift is the stored output of one pane.
type PaneDrift struct {
	Pane   int    `json:"pane"`
	Output Output `json:"output"`
}

// Drift compares the link with today's outputs. It returns nil if the code is the same.
func (l *Link) Drift(today []Output) *Drift {
	var changed []PaneDrift
	for i := range today {
		if !today[i].SameCode(&l.Outputs[i]) {
			changed = append(changed, PaneDrift{i, l.Outputs[i]})
		}
	}
	if changed == nil {
		return nil
	}
	return &Drift{l.Compiler, changed}
}
