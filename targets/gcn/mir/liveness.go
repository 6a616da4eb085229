package mir

import "wavebolt/compiler/flow"

// MaxLiveness bounds the total size of a function's live sets, and so their memory.
const MaxLiveness = 1 << 24

// Liveness says which temps are live between blocks: vector temps along lane edges, scalar ones
// along wave edges. It walks back from each use to the definition, so its cost is the size of
// its answer. Keep one to reuse its storage.
type Liveness struct {
	Home []BlockID // where each temp is defined, or -1; empty for a function of one block

	in      [][]Temp // by block
	lastUse []int32  // by temp, into uses
	uses    []distantUse
	work    []BlockID
	inputs  []PhiInput
}

// distantUse is a use outside the defining block, linked to the temp's previous one.
type distantUse struct {
	block    BlockID
	previous int32
}

// In returns the temps live at the start of a block, which do not include its phis.
func (l *Liveness) In(b BlockID) []Temp { return l.in[b] }

// AppendOut appends the temps live at the end of a block, some perhaps twice. Those from index
// phis on are the ones that phis take.
func (l *Liveness) AppendOut(dst []Temp, f *Func, b BlockID) (out []Temp, phis int) {
	l.inputs = l.inputs[:0]
	for bank := range Vector + 1 {
		for _, succ := range f.Blocks[b].Succs(bank) {
			for _, t := range l.in[succ] {
				if f.Banks[t] == bank {
					dst = append(dst, t)
				}
			}
		}
		l.inputs = f.AppendPhiInputs(l.inputs, b, bank)
	}
	phis = len(dst)
	for i := range l.inputs {
		for _, t := range f.Parts(l.inputs[i].Use) {
			if t != NoTemp {
				dst = append(dst, t)
			}
		}
	}
	return dst, phis
}

// Compute analyses a function. It gives up and returns false past MaxLiveness.
func (l *Liveness) Compute(f *Func) bool {
	for len(l.in) < len(f.Blocks) {
		l.in = append(l.in, nil)
	}
	for b := range f.Blocks {
		l.in[b] = l.in[b][:0]
	}
	if l.Home = l.Home[:0]; len(f.Blocks) == 1 {
		return true
	}
	l.findHomes(f)
	l.findDistantUses(f)
	size := 0
	for t, last := range l.lastUse {
		if last != 0 {
			if size += l.spread(f, Temp(t)); size > MaxLiveness {
				return false
			}
		}
	}
	return true
}

func (l *Liveness) findHomes(f *Func) {
	l.Home = flow.Filled(l.Home, len(f.Banks), -1)
	for b := range f.Blocks {
		insts := f.Blocks[b].Insts
		for i := range insts {
			for _, def := range f.Defs(&insts[i]) {
				for _, t := range f.Parts(def) {
					l.Home[t] = BlockID(b)
				}
			}
		}
	}
}

func (l *Liveness) findDistantUses(f *Func) {
	l.lastUse, l.uses = flow.Zeroed(l.lastUse, len(f.Banks)), append(l.uses[:0], distantUse{})
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for i := range block.Insts {
			in := &block.Insts[i]
			for edge, use := range f.Uses(in) {
				at := BlockID(b)
				if in.Op == Phi {
					at = block.Preds(f.Defs(in)[0].Bank)[edge]
				}
				for _, t := range f.Parts(use) {
					if t != NoTemp && l.Home[t] != at && (l.lastUse[t] == 0 || l.uses[l.lastUse[t]].block != at) {
						l.uses = append(l.uses, distantUse{at, l.lastUse[t]})
						l.lastUse[t] = int32(len(l.uses) - 1)
					}
				}
			}
		}
	}
}

// spread adds a temp to the blocks between its definition and its uses, and returns their number.
func (l *Liveness) spread(f *Func, t Temp) (blocks int) {
	work := l.work[:0]
	for u := l.lastUse[t]; u != 0; u = l.uses[u].previous {
		work = append(work, l.uses[u].block)
	}
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		if in := l.in[b]; b != l.Home[t] && (len(in) == 0 || in[len(in)-1] != t) {
			l.in[b] = append(in, t)
			work = append(work, f.Blocks[b].Preds(f.Banks[t])...)
			blocks++
		}
	}
	l.work = work
	return blocks
}
