package regalloc

import (
	"slices"

	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
)

// A point is a moment in the layout. Each instruction has four, as has the start of each block.
// A read at a point ends a range there and a write starts one, so the two can share a register.
type point int32

const (
	copyIn     point = iota // moves into Fixed operands and tuples
	earlyWrite              // EarlyClobber defs
	execute                 // uses and defs
	copyOut                 // moves out of Fixed defs
	pointsPerInst
)

// A span is a half-open range of points in which a register must hold a value.
// Spans of one value may overlap in one register.
type span struct {
	start, end point
	value      mir.Temp
}

// A track is what one register must hold over time: sorted, disjoint spans in ranges.spans.
type track struct{ first, len, room int32 }

// How much storage to expect.
const nodesPerTemp, tracksPerTemp, spansPerTemp = 2, 3, 6

// ranges says when each temp is live.
type ranges struct {
	spans  []span
	tracks []track    // by temp, then those of groups
	values []mir.Temp // by temp: the temp that it is a copy of, or itself
	order  []mir.Temp // nodes, in order of definition
	starts []point    // by block
	end    point
}

func (r *ranges) spansOf(t track) []span { return r.spans[t.first : t.first+t.len] }

func (r *ranges) newTrack(only span) track {
	r.spans = append(r.spans, only)
	return track{first: int32(len(r.spans) - 1), len: 1, room: 1}
}

// grow makes room for one more span at the end of a track, and returns all its spans.
func (r *ranges) grow(t *track) []span {
	if t.len == t.room {
		first := len(r.spans)
		t.room = max(2*t.room, 1)
		r.spans = reuse.Grown(r.spans, int(t.room))[:first+int(t.room)]
		copy(r.spans[first:], r.spansOf(*t))
		t.first = int32(first)
	}
	t.len++
	return r.spansOf(*t)
}

// firstEndingAfter returns the index of the first span that ends after p.
func firstEndingAfter(spans []span, p point) int {
	low, high := 0, len(spans)
	for low < high {
		if middle := (low + high) / 2; spans[middle].end > p {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// collide reports whether two tracks hold different values at some point.
func (r *ranges) collide(a, b track) bool {
	if a.len < b.len {
		a, b = b, a
	}
	long := r.spansOf(a)
	for _, s := range r.spansOf(b) {
		long = long[firstEndingAfter(long, s.start):]
		for i := 0; i < len(long) && long[i].start < s.end; i++ {
			if long[i].value != s.value {
				return true
			}
		}
	}
	return false
}

// unite returns the union of two tracks that do not collide, in the storage of the longer.
func (r *ranges) unite(a, b track) track {
	if a.len < b.len {
		a, b = b, a
	}
	for i := range b.len {
		r.insert(&a, r.spans[b.first+i])
	}
	return a
}

func (r *ranges) insert(t *track, s span) {
	spans := r.spansOf(*t)
	at := firstEndingAfter(spans, s.start)
	past := at
	for ; past < len(spans) && spans[past].start < s.end; past++ {
		s.start, s.end = min(s.start, spans[past].start), max(s.end, spans[past].end)
	}
	if past == at {
		spans = r.grow(t)
		copy(spans[at+1:], spans[at:])
	} else {
		t.len = int32(at + 1 + copy(spans[at+1:], spans[past:]))
	}
	spans[at] = s
}

// open starts a range of a temp, or carries on with one that ends at that very point.
func (r *ranges) open(t mir.Temp, start, end point) {
	held, next := &r.tracks[t], span{start, end, r.values[t]}
	switch {
	case held.len == 0:
		*held = r.newTrack(next)
	case r.spans[held.first+held.len-1].end < start:
		spans := r.grow(held)
		spans[len(spans)-1] = next
	}
}

// extend makes the current range of a temp last until end.
func (r *ranges) extend(t mir.Temp, end point) {
	if track := r.tracks[t]; track.len > 0 {
		last := &r.spans[track.first+track.len-1]
		last.end = max(last.end, end)
	}
}

// measure finds the live ranges of all temps.
func (a *Allocator) measure() {
	f := a.f
	temps := len(f.Banks)
	a.spans, a.order = reuse.Emptied(a.spans, spansPerTemp*temps), reuse.Emptied(a.order, nodesPerTemp*temps)
	a.tracks, a.values = reuse.Zeroed(reuse.Emptied(a.tracks, tracksPerTemp*temps), temps), reuse.Zeroed(a.values, temps)
	a.starts = append(reuse.Emptied(a.starts, len(f.Blocks)+1), 0)
	for b := range f.Blocks {
		a.starts = append(a.starts, a.starts[b]+pointsPerInst*point(len(f.Blocks[b].Insts)+1))
	}
	a.end = a.starts[len(f.Blocks)]
	for b := range mir.BlockID(len(f.Blocks)) {
		a.measureBlock(b)
	}
	for _, t := range a.order {
		if spans := a.spansOf(a.tracks[t]); len(spans) == 1 && spans[0].start == spans[0].end {
			a.tracks[t].len = 0
		}
	}
}

func (a *Allocator) measureBlock(b mir.BlockID) {
	runs, insts, start := a.live.Enter(b), a.f.Blocks[b].Insts, a.starts[b]
	for _, run := range runs {
		if !run.Defined {
			a.open(run.Temp, start, start)
		}
	}
	at, clauseEnd := start, start
	for i := range insts {
		at += pointsPerInst
		if insts[i].Op == mir.Phi {
			a.define(a.f.Defs(&insts[i])[0], start, start, nil)
			continue
		}
		if a.keepClauses && at >= clauseEnd {
			clauseEnd = endOfClause(insts[i:], at)
		}
		if a.keepLoading {
			a.followScalarLoads(&insts[i], at)
		}
		a.measureInst(&insts[i], at, max(at+execute, clauseEnd))
	}
	a.finishLoading(at + copyIn)
	for _, run := range runs {
		a.extend(run.Temp, a.starts[run.Until()])
	}
	a.phiTemps = a.f.AppendPhiTemps(a.phiTemps[:0], b)
	for _, t := range a.phiTemps {
		a.extend(t, a.starts[b+1])
	}
}

// followScalarLoads keeps every part of a wide scalar load until the first use of any. Otherwise
// an unused part's register would soon be written again, and that would have to wait for the load.
func (a *Allocator) followScalarLoads(in *mir.Inst, at point) {
	const mostKept = 48
	uses := a.f.Uses(in)
	for i := 0; i < len(uses) && len(a.loading) > 0; i++ {
		if parts := a.f.Parts(uses[i]); len(parts) > 0 && uses[i].Bank == mir.Scalar && slices.Contains(a.loading, parts[0]) {
			a.finishLoading(at + copyIn)
		}
	}
	if defs := a.f.Defs(in); len(defs) == 1 && defs[0].Bank == mir.Scalar && len(a.loading) < mostKept && replayKind(in) == scalarLoad {
		a.loading = append(a.loading, a.f.Parts(defs[0])...)
	}
}

func (a *Allocator) finishLoading(at point) {
	for _, t := range a.loading {
		a.extend(t, at)
	}
	a.loading = a.loading[:0]
}

// endOfClause returns how long the sources of the run of loads at the start of insts must stay
// intact, since a fault replays the whole run. A load on its own may overwrite its address.
func endOfClause(insts []mir.Inst, at point) point {
	kind, n := replayKind(&insts[0]), 1
	for kind != notReplayed && n < len(insts) && replayKind(&insts[n]) == kind {
		n++
	}
	if n == 1 {
		return at
	}
	return at + point(n-1)*pointsPerInst + copyOut
}

// The kinds of load. Only those of one kind make a run.
const (
	notReplayed = iota
	scalarLoad
	vectorLoad
)

func replayKind(in *mir.Inst) int {
	switch info := in.Info(); {
	case info.Traits&isa.Load == 0 || info.Format == isa.DS:
		return notReplayed
	case info.Format == isa.SMEM:
		return scalarLoad
	}
	return vectorLoad
}

func (a *Allocator) measureInst(in *mir.Inst, at, readUntil point) {
	f := a.f
	uses := f.Uses(in)
	for i := range uses {
		if uses[i].Kind != mir.Temps {
			continue
		}
		end := readUntil
		switch uses[i].Constraint {
		case mir.Fixed:
			end = at + copyIn
		case mir.Tied:
			end = at + execute
		}
		for _, t := range f.Parts(uses[i]) {
			a.extend(t, end)
		}
	}
	if isLoose(f, in) {
		def := f.Defs(in)[0]
		var sources []mir.Temp
		if uses[0].Bank == def.Bank {
			sources = f.Parts(uses[0])
		}
		a.define(def, at+execute, at+execute, sources)
		return
	}
	tied := mir.CountTied(uses) // their stand-ins keep the other uses away
	for i, def := range f.Defs(in) {
		switch {
		case def.Constraint == mir.Fixed:
			a.define(def, at+copyOut, at+copyOut, nil)
		case (def.Constraint == mir.EarlyClobber || in.Is(isa.EarlyClobber)) && i >= tied:
			a.define(def, at+earlyWrite, at+copyOut, nil)
		default:
			a.define(def, at+execute, at+copyOut, nil)
		}
	}
}

// define opens the ranges of a def's parts, which are copies of sources if there are any.
// A part whose range stays empty is dead, and takes no register.
func (a *Allocator) define(def mir.Operand, start, end point, sources []mir.Temp) {
	for i, t := range a.f.Parts(def) {
		a.values[t] = t
		if sources != nil && sources[i] != mir.NoTemp {
			a.values[t] = a.values[sources[i]]
		}
		a.open(t, start, end)
		a.order = append(a.order, t)
	}
}
