package mir

import (
	"slices"

	"wavebolt/internal/reuse"
)

// MaxRuns bounds the size of a function's liveness, and so its memory.
const MaxRuns = 1 << 22

// Liveness says where temps are live between blocks, each along its own set of edges.
// The input of a phi counts as a use inside the predecessor.
//
// A set for each block would cost the product of blocks and live temps. Instead each temp has runs
// of consecutive blocks, found by walking back from its uses to its definition. The walk passes
// whole loops, and whole stretches of code that lead only to where it is, in one step each.
type Liveness struct {
	shape
	homes   []BlockID // by temp: where it is defined
	lastUse []int32   // by temp, into uses
	uses    []distantUse
	goals   []reach // sorted

	runs    []Run
	lastRun []int32           // by block, into runs: the last to start there
	leaving [][NumBanks]int32 // by block and bank: how many temps are live at its end

	// Of a sweep.
	block    BlockID
	reaches  []reach // by temp: that of its latest run
	starting []Run
}

// A reach is how far a temp is live: twice a block's number, plus one if that is to the block's end.
type reach int32

func into(b BlockID) reach    { return reach(2 * b) }
func through(b BlockID) reach { return reach(2*b + 1) }

// A Run is a temp's unbroken life in the layout, from its definition or the start of a block.
type Run struct {
	Temp    Temp
	Defined bool // in the run's first block
	reach   reach
	next    int32
}

// Until returns the block up to whose start the run surely lasts. It goes on to any use in that block.
func (r Run) Until() BlockID { return BlockID(r.reach+1) / 2 }

// distantUse is a use outside the defining block, linked to the temp's previous one.
type distantUse struct {
	block    BlockID
	previous int32
}

// Enter moves a sweep on to a block, and returns the runs that start there. A sweep takes all blocks in order.
func (l *Liveness) Enter(b BlockID) []Run {
	l.block, l.starting = b, l.starting[:0]
	for i := l.lastRun[b]; i != 0; i = l.runs[i].next {
		l.starting, l.reaches[l.runs[i].Temp] = append(l.starting, l.runs[i]), l.runs[i].reach
	}
	return l.starting
}

// Leaves reports whether a temp that is live somewhere in the sweep's block is live after it.
func (l *Liveness) Leaves(t Temp) bool { return l.reaches[t] >= through(l.block) }

// Continues reports whether such a temp's run goes on into the next block of the layout.
func (l *Liveness) Continues(t Temp) bool { return l.reaches[t] > through(l.block) }

// Leaving returns how many temps of each bank are live after the sweep's block.
func (l *Liveness) Leaving() [NumBanks]int32 { return l.leaving[l.block] }

// cachedLiveness is a function's liveness, and the size that the function had when it was found.
type cachedLiveness struct {
	*Liveness
	temps, operands int
	complete        bool
}

// Liveness analyses a function in SSA form, unless it has not been edited since the last time. It gives
// up and returns false past MaxRuns. New temps and instructions count as edits; for others, call Edited.
func (f *Func) Liveness() (*Liveness, bool) {
	c := &f.liveness
	if c.Liveness == nil {
		c.Liveness = new(Liveness)
	}
	if c.temps != len(f.Banks) || c.operands != len(f.operands) {
		c.temps, c.operands, c.complete = len(f.Banks), len(f.operands), c.compute(f)
	}
	return c.Liveness, c.complete
}

// Edited drops what is known of the function. Reordering instructions within a block is no edit.
func (f *Func) Edited() { f.liveness.temps = 0 }

func (l *Liveness) compute(f *Func) bool {
	l.runs, l.reaches = append(reuse.Emptied(l.runs, len(f.Banks)), Run{}), reuse.Zeroed(l.reaches, len(f.Banks))
	l.lastRun, l.leaving = reuse.Zeroed(l.lastRun, len(f.Blocks)), reuse.Zeroed(l.leaving, len(f.Blocks)+1)
	if len(f.Blocks) == 1 {
		return true
	}
	l.survey(f)
	l.findDistantUses(f)
	for t, last := range l.lastUse {
		if last != 0 {
			l.walk(f, Temp(t))
		}
		if len(l.runs) > MaxRuns {
			return false
		}
	}
	for b := range f.Blocks {
		for bank := range NumBanks {
			l.leaving[b+1][bank] += l.leaving[b][bank]
		}
	}
	return true
}

// findDistantUses also finds the temps' homes. A definition comes before its uses, but for those of phis.
func (l *Liveness) findDistantUses(f *Func) {
	l.lastUse, l.uses = reuse.Zeroed(l.lastUse, len(f.Banks)), append(reuse.Emptied(l.uses, len(f.Banks)), distantUse{})
	l.homes = reuse.Filled(l.homes, len(f.Banks), noBlock)
	for b := range BlockID(len(f.Blocks)) {
		insts := f.Blocks[b].Insts
		for i := range insts {
			l.noteTemps(f, &insts[i], b)
		}
	}
	for b := range f.Blocks {
		l.findPhiUses(f, &f.Blocks[b])
	}
}

func (l *Liveness) noteTemps(f *Func, in *Inst, b BlockID) {
	homes, operands := l.homes, f.Operands(in)
	if in.Op == Phi {
		operands = operands[:1]
	}
	for k := range operands {
		o := &operands[k]
		if o.Kind != Temps {
			continue
		}
		for i := range uint64(o.Dwords) {
			if t := f.parts[o.Value+i]; k < int(in.defs) {
				homes[t] = b
			} else if homes[t] != b && t != NoTemp {
				l.addDistantUse(t, b)
			}
		}
	}
}

func (l *Liveness) findPhiUses(f *Func, block *Block) {
	for i := range block.Phis() {
		phi := &block.Insts[i]
		for edge, pred := range block.Preds(f.PhiEdges(phi)) {
			for _, t := range f.Parts(f.Uses(phi)[edge]) {
				if t != NoTemp && l.homes[t] != pred {
					l.addDistantUse(t, pred)
				}
			}
		}
	}
}

func (l *Liveness) addDistantUse(t Temp, at BlockID) {
	if last := l.lastUse[t]; last == 0 || l.uses[last].block != at {
		l.lastUse[t] = int32(len(l.uses))
		l.uses = append(l.uses, distantUse{at, last})
	}
}

// walk finds a temp's runs, from the last to the first.
func (l *Liveness) walk(f *Func, t Temp) {
	home, bank, edges, goals := l.homes[t], f.Banks[t], f.EdgesOf(t), l.goals[:0]
	for u := l.lastUse[t]; u != 0; u = l.uses[u].previous {
		goals = append(goals, into(l.uses[u].block))
	}
	slices.Sort(goals)
	first, end := BlockID(len(f.Blocks)), reach(-1) // the run being built
	for len(goals) > 0 {
		goal := goals[len(goals)-1]
		goals = goals[:len(goals)-1]
		if goal >= into(first) {
			continue
		}
		b := BlockID(goal / 2)
		if header := l.outermostLoop(b, home); header != noBlock {
			b, goal = header, through(l.loopEnds[header])
		}
		if end < 0 || goal != through(first-1) {
			l.addRun(t, bank, first, end)
			end = goal
		}
		first = l.stretchTo(b, edges, home)
		if first == home {
			break
		}
		for _, pred := range f.Blocks[first].Preds(edges) {
			if at, found := slices.BinarySearch(goals, through(pred)); !found && pred < first {
				goals = slices.Insert(goals, at, through(pred))
			}
		}
	}
	l.addRun(t, bank, first, end)
	l.goals = goals
}

func (l *Liveness) addRun(t Temp, bank Bank, first BlockID, end reach) {
	if end < 0 {
		return
	}
	run := Run{Temp: t, Defined: first == l.homes[t], reach: end, next: l.lastRun[first]}
	l.runs, l.lastRun[first] = append(l.runs, run), int32(len(l.runs))
	l.leaving[first][bank]++
	l.leaving[run.Until()][bank]--
}
