package structure

import (
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/flow"
	"wavebolt/internal/reuse"
)

// maxFlags is the most destinations that have a flag and phis of their own at a join.
// More are a crowd.
const maxFlags = 4

// flowState is a block that lanes reach together, and the edges that they have yet to take.
type flowState struct {
	tail         ir.BlockID
	first, count int32    // in pendings
	selector     ir.Value // the number of the block that a lane is going to; None if there is one
	crowd        *crowd   // holds the edges in place of pendings, if there are many
}

// ways returns how many edges are pending.
func (f flowState) ways() int {
	if f.crowd != nil {
		return len(f.crowd.edges)
	}
	return int(f.count)
}

// pending is an edge that is yet to be taken.
type pending struct {
	flow.Edge
	flag ir.Value // whether a lane takes it, or None if only the selector says
}

// source is a way into a join.
type source struct {
	flowState
	succ  int  // the successor of tail to replace, or -1 for all
	empty bool // its values were made before the ways parted
}

// joiner makes blocks where edges meet. It fills a table with a row for each source, and a
// column for each phi of each destination and for each flag. Most flags turn out to be dead.
type joiner struct {
	pendings []pending
	sources  []source
	targets  []target
	slots    []int32    // by block: its index in targets, if it is there
	cells    []ir.Value // column by column; None where no lane will read
	row      []ir.Value
	merged   []ir.Value // by column

	counts []int32 // scratch by block
	marks  []bool  // scratch by block
}

// target is a destination, and its columns.
type target struct {
	flow.Edge     // any that goes there
	flag      int // 0 if it has none
	phis      int // the first of them
}

func (s *structurer) pendingOf(f flowState) []pending { return s.pendings[f.first : f.first+f.count] }

// stateOf returns the state of a block from which lanes are to take the given edges.
func (s *structurer) stateOf(tail ir.BlockID, selector ir.Value, edges ...pending) flowState {
	s.pendings = append(s.pendings, edges...)
	return flowState{tail: tail, first: int32(len(s.pendings) - len(edges)), count: int32(len(edges)), selector: selector}
}

// addEdge makes a source of an edge of the graph, unless it is one already.
func (s *structurer) addEdge(from ir.BlockID, i int) {
	for _, known := range s.sources[max(len(s.sources)-2, 0):] {
		if known.tail == from && known.succ == i {
			return
		}
	}
	s.sources = append(s.sources, source{flowState: s.stateOf(from, ir.None, pending{Edge: s.edit.Edge(from, i)}), succ: i})
}

// flagOf returns whether a lane is to take one of a state's edges, computing it in the given block if need be.
func (s *structurer) flagOf(f flowState, p pending, in ir.BlockID) ir.Value {
	switch {
	case f.ways() == 1:
		return s.b.Bool(true)
	case p.flag != ir.None:
		return p.flag
	}
	return s.in(in).ICmpImm(ir.EQ, f.selector, uint64(p.To))
}

// join leads the sources to one block.
func (s *structurer) join() flowState {
	first := s.sources[0]
	if len(s.sources) == 1 && (first.succ < 0 || !s.branches(first.tail)) {
		return first.flowState
	}
	tail := s.newBlock(first.tail)
	s.listTargets()
	if len(s.targets) > maxFlags || slices.ContainsFunc(s.sources, func(src source) bool { return src.crowd != nil }) {
		return s.joinCrowd(tail)
	}
	s.startTable(tail, s.assignColumns())
	s.fillCells()
	s.mergeColumns(tail)

	joined := flowState{tail: tail, first: int32(len(s.pendings)), count: int32(len(s.targets))}
	if len(s.targets) > 1 {
		joined.selector = s.merged[0]
	}
	for _, t := range s.targets {
		p := pending{Edge: s.edit.NewEdge(t.To, s.merged[t.phis:][:len(s.edit.Args(t.Edge))]...)}
		if t.flag > 0 {
			p.flag = s.merged[t.flag]
		}
		s.pendings = append(s.pendings, p)
	}
	return joined
}

func (s *structurer) startTable(tail ir.BlockID, columns int) {
	s.j.Spend(s.locOf(tail), uint64(columns*len(s.sources)))
	s.cells = reuse.Zeroed(s.cells, columns*len(s.sources))
}

// mergeColumns finds each column's value at the join, and leads the sources there.
func (s *structurer) mergeColumns(tail ir.BlockID) {
	s.in(tail)
	s.merged = s.merged[:0]
	for column := range slices.Chunk(s.cells, len(s.sources)) {
		s.merged = append(s.merged, s.merge(column))
	}
	s.connect(tail)
}

func (s *structurer) listTargets() {
	s.slots = append(s.slots, make([]int32, max(len(s.j.Blocks)-len(s.slots), 0))...)
	s.targets = s.targets[:0]
	for _, src := range s.sources {
		for _, p := range s.pendingOf(src.flowState) {
			if slot := int(s.slots[p.To]); slot >= len(s.targets) || s.targets[slot].To != p.To {
				s.slots[p.To] = int32(len(s.targets))
				s.targets = append(s.targets, target{Edge: p.Edge})
			}
		}
	}
}

// assignColumns lays out the table, and returns its width. With several targets, column 0 is the selector.
func (s *structurer) assignColumns() int {
	width := min(len(s.targets)-1, 1)
	for i := range s.targets {
		t := &s.targets[i]
		if len(s.targets) > 1 {
			t.flag, width = width, width+1
		}
		t.phis, width = width, width+len(s.edit.Args(t.Edge))
	}
	return width
}

func (s *structurer) fillCells() {
	rows := len(s.sources)
	for _, t := range s.targets {
		for row := range rows * min(t.flag, 1) {
			s.cells[t.flag*rows+row] = s.b.Bool(false)
		}
	}
	for row, src := range s.sources {
		if len(s.targets) > 1 {
			s.cells[row] = s.selectorOf(src.flowState)
		}
		for _, p := range s.pendingOf(src.flowState) {
			t := s.targets[s.slots[p.To]]
			if t.flag > 0 {
				s.cells[t.flag*rows+row] = s.flagOf(src.flowState, p, src.tail)
			}
			for i, arg := range s.edit.Args(p.Edge) {
				s.cells[(t.phis+i)*rows+row] = arg
			}
		}
	}
}

func (s *structurer) selectorOf(f flowState) ir.Value {
	if f.ways() == 1 {
		return s.b.I32(uint32(s.pendingOf(f)[0].To))
	}
	return f.selector
}

// merge returns a column's value at the join. It clears the column unless that takes a phi.
func (s *structurer) merge(column []ir.Value) ir.Value {
	only, available, complete := ir.None, false, true
	for row, v := range column {
		switch {
		case v == ir.None:
			complete = false
		case only != ir.None && v != only:
			return s.newPhi(column)
		default:
			only, available = v, available || s.sources[row].empty || s.j.Inst(v).Block == ir.NoBlock
		}
	}
	if !available && !complete {
		return s.newPhi(column)
	}
	clear(column)
	return only
}

// newPhi adds a phi to the builder's block. Operands that are None become undefined.
func (s *structurer) newPhi(args []ir.Value) ir.Value {
	s.j.Spend(s.b.Loc, 1)
	t := s.j.Type(slices.Max(args))
	phi := s.b.Phi(t, args...)
	s.b.AssumeOneOf(phi, args)
	for i, arg := range args {
		if arg == ir.None {
			args[i] = s.b.Undef(t)
		}
	}
	return phi
}

// connect gives each source its edge to the join, with its row of the table.
func (s *structurer) connect(tail ir.BlockID) {
	for row, src := range s.sources {
		s.row = s.row[:0]
		for i := row; i < len(s.cells); i += len(s.sources) {
			if s.cells[i] != ir.None {
				s.row = append(s.row, s.cells[i])
			}
		}
		if edge := s.edit.NewEdge(tail, s.row...); src.succ < 0 {
			s.edit.Jump(src.tail, edge)
		} else {
			s.edit.Redirect(src.tail, src.succ, edge)
		}
	}
}
