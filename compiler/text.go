package compiler

import (
	"context"
	"io"
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/listing"
	"wavebolt/internal/reuse"
)

// Text is a module's assembly as a back end gives it: pieces, in order, that can print themselves.
// Compile joins them, Stream writes them as they are printed, and Recompile prints only those that have changed.
type Text struct {
	result *Result
	yield  func()
	pieces []piece

	bytes, sources, lines int  // expected
	hasData, keepsData    bool // the memo's data is still good; the back end counts on that
}

type piece struct {
	pieceKind
	function int // in Result.Functions
	facts    any
	print    func(*listing.Listing)
}

type pieceKind uint8

const (
	plainPiece pieceKind = iota
	dataPiece
	codePiece
	notePiece
)

// Expect says about how large the whole text is.
func (t *Text) Expect(bytes, sources, lines int) {
	const piecesPerFunction, otherPieces = 2, 8
	t.bytes, t.sources, t.lines = bytes, sources, lines
	t.pieces = reuse.Grown(t.pieces, piecesPerFunction*len(t.result.Functions)+otherPieces)
}

// Add adds lines that are printed anew after every edit.
func (t *Text) Add(print func(*listing.Listing)) { t.pieces = append(t.pieces, piece{print: print}) }

// AddFunction adds the lines of Result.Functions[i]. They may depend on its code, on what Reuser.Continues
// compares, and on the facts, which must be comparable and hold no pointer.
func (t *Text) AddFunction(i int, facts any, print func(*listing.Listing)) {
	t.pieces = append(t.pieces, piece{codePiece, i, facts, print})
}

// AddNote is AddFunction for lines that describe the function from elsewhere, and come from no line of IR.
func (t *Text) AddNote(i int, facts any, print func(*listing.Listing)) {
	t.pieces = append(t.pieces, piece{notePiece, i, facts, print})
}

// KeepData asks for the module's data as it was printed before an edit. If it reports true, AddData will not call its function.
func (t *Text) KeepData() bool {
	t.keepsData = t.hasData
	return t.keepsData
}

// AddData adds the module's data.
func (t *Text) AddData(print func(*listing.Listing)) {
	t.pieces = append(t.pieces, piece{pieceKind: dataPiece, print: print})
}

// Join prints the pieces so far into the result, for a back end that needs the whole text.
func (t *Text) Join() {
	r := t.result
	r.Reserve(t.bytes, t.sources, t.lines)
	for _, p := range t.pieces {
		t.yield()
		first := len(r.Lines)
		if p.print(&r.Listing); p.pieceKind == codePiece {
			r.Functions[p.function].First, r.Functions[p.function].End = first, len(r.Lines)
		}
	}
	t.pieces, t.bytes, t.sources, t.lines = nil, 0, 0, 0
}

// Keep returns a copy of a function's lines that outlives the job. Under Stream, only their text is needed.
func (j *Job) Keep(l *listing.Listing) listing.Listing {
	if j.compilation.form == streamed {
		return listing.Listing{Text: slices.Clone(l.Text)}
	}
	return l.Clone()
}

// Stream is Compile for a caller that only wants the text or the object. The result has no listing.
// If it has no errors, the second value writes the output, and never holds more than a little of the text.
func Stream(ctx context.Context, m *ir.Module, t Target, o *Options) (*Result, io.WriterTo) {
	c := newCompilation(ctx, m, o)
	if !o.Object && !o.Encodings {
		c.form = streamed
	}
	return c.compile(ctx, t), stream{c}
}

type stream struct{ *compilation }

func (s stream) WriteTo(w io.Writer) (int64, error) {
	out := listing.NewWriter(w, s.budget)
	if failure := s.guard(0, func() {
		out.Append(&listing.Listing{Text: s.result.Object})
		out.Append(&s.result.Listing)
		for _, p := range s.text.pieces {
			p.print(&out.Listing)
		}
	}); failure != nil {
		return 0, failure
	}
	return out.Close()
}
