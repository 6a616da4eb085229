package machine

import (
	"wavebolt/compiler/flow"
	"wavebolt/compiler/ir"
	"wavebolt/targets/gcn/isa"
	"wavebolt/targets/gcn/mir"
)

// Lifting issues loads early, so that their latencies overlap and one wait serves several.
//
// Each load in turn climbs its block, taking along the arithmetic that makes its address. It
// stops at the previous load of its kind, so loads keep their order; at whatever it may not
// cross; and where its result would push the pressure past a ceiling.

// liftWindow is how many instructions a load may climb.
const liftWindow = 48

// pressure counts live temps, by bank.
type pressure [2]int32

// lifter is the storage of liftLoads.
type lifter struct {
	live    mir.Liveness
	out     []mir.Temp
	marks   []int32 // by temp: equal to stamp if it is live or, in a climb, needed
	stamp   int32
	after   []pressure // every instruction in the function
	ceiling pressure

	climbers []int // indices in the block, highest first
	moved    []mir.Inst
}

func (m *finisher) liftLoads() {
	f, l := m.f, &m.lifter
	if !m.job.Optimize || !hasLoadToLift(f) || !l.live.Compute(f) {
		return
	}
	m.setCeiling(l.measure(f))
	after := l.after
	for b := range f.Blocks {
		insts := f.Blocks[b].Insts
		for i := range insts {
			if isLiftable(&insts[i]) {
				l.lift(f, insts[:i+1], after, needsSCC(insts[i+1:]))
			}
		}
		after = after[len(insts):]
	}
}

func isLiftable(in *mir.Inst) bool { return in.Is(isa.Load) && in.Flags&mir.Ordered == 0 }

func hasLoadToLift(f *mir.Func) bool {
	for b := range f.Blocks {
		insts := f.Blocks[b].Insts
		for i := 1; i < len(insts); i++ {
			if previous := &insts[i-1]; isLiftable(&insts[i]) && previous.Op != mir.Entry && previous.Info().Format != insts[i].Info().Format {
				return true
			}
		}
	}
	return false
}

// setCeiling allows a few more registers than the peak, but none that would cost a wave.
func (m *finisher) setCeiling(peak pressure) {
	const (
		extraVGPRs, vgprsPerSIMD, mostWaves = 8, 256, 10
		freeSGPRs                           = 36 // that never limit occupancy
		gaps                                = 2  // that tuples may leave between them
	)
	waves := min(vgprsPerSIMD/max((peak[mir.Vector]+3)&^3, 4), mostWaves)
	vgprs := min(vgprsPerSIMD/max(waves, 1)&^3, int32(m.f.MaxVGPRs)) - gaps
	m.lifter.ceiling = pressure{
		mir.Scalar: min(max(peak[mir.Scalar], freeSGPRs), int32(m.f.MaxSGPRs)*3/4),
		mir.Vector: min(peak[mir.Vector]+extraVGPRs, vgprs),
	}
}

// measure finds the pressure after each instruction, and returns its peak.
func (l *lifter) measure(f *mir.Func) (peak pressure) {
	l.marks, l.stamp, l.after = flow.Zeroed(l.marks, len(f.Banks)), 0, l.after[:0]
	for b := range f.Blocks {
		insts, first := f.Blocks[b].Insts, len(l.after)
		l.after = append(l.after, make([]pressure, len(insts))...)
		var now pressure
		l.stamp++
		l.out, _ = l.live.AppendOut(l.out[:0], f, mir.BlockID(b))
		l.mark(f, l.out, &now)
		for i := len(insts) - 1; i >= 0 && insts[i].Op != mir.Phi; i-- {
			in := &insts[i]
			l.after[first+i] = now
			peak = pressure{max(peak[0], now[0]), max(peak[1], now[1])}
			for _, def := range f.Defs(in) {
				for _, t := range f.Parts(def) {
					if l.marks[t] == l.stamp {
						now[def.Bank]--
					}
				}
			}
			for _, use := range f.Uses(in) {
				l.mark(f, f.Parts(use), &now)
			}
		}
	}
	return peak
}

// mark stamps temps, and counts those that were not stamped before.
func (l *lifter) mark(f *mir.Func, temps []mir.Temp, count *pressure) {
	for _, t := range temps {
		if t != mir.NoTemp && l.marks[t] != l.stamp {
			l.marks[t] = l.stamp
			count[f.Banks[t]]++
		}
	}
}

// A climb is the state of a load and its companions on their way up.
type climb struct {
	load                *mir.Inst
	needsSCC, writesSCC bool
}

// needsSCC reports whether the rest of a block may read SCC before it writes it.
func needsSCC(rest []mir.Inst) bool {
	for i := range rest {
		if i == liftWindow || rest[i].Is(isa.ReadsSCC) {
			return true
		} else if rest[i].Is(isa.WritesSCC) {
			break
		}
	}
	return false
}

// lift moves the last of the instructions as high as it can go. sccWanted says
// whether an instruction that stays, below the point reached, reads SCC as it is there.
func (l *lifter) lift(f *mir.Func, insts []mir.Inst, after []pressure, sccWanted bool) {
	last := len(insts) - 1
	c, result := climb{load: &insts[last]}, f.Defs(&insts[last])[0]
	l.stamp++
	l.climbers = l.climbers[:0]
	l.takeAlong(f, &c, insts, last)
	top, companions := last, 0
	for i := last - 1; i > max(last-liftWindow, -1) && !stops(f, c.load, &insts[i]); i-- {
		in, traits := &insts[i], insts[i].Info().Traits
		if l.isNeeded(f, in) || c.needsSCC && traits&isa.WritesSCC != 0 {
			if !isPure(in) || sccWanted && traits&isa.WritesSCC != 0 {
				break
			}
			l.takeAlong(f, &c, insts, i)
			continue
		}
		if after[i][result.Bank]+int32(result.Dwords) > l.ceiling[result.Bank] {
			break
		}
		sccWanted = traits&isa.ReadsSCC != 0 || sccWanted && traits&isa.WritesSCC == 0
		if !c.needsSCC && (!c.writesSCC || !sccWanted) {
			top, companions = i, len(l.climbers)
		}
	}
	if top < last {
		l.climbers = l.climbers[:companions]
		l.raise(insts, after, top, result)
	}
}

func (l *lifter) takeAlong(f *mir.Func, c *climb, insts []mir.Inst, i int) {
	in := &insts[i]
	l.climbers = append(l.climbers, i)
	for _, use := range f.Uses(in) {
		l.mark(f, f.Parts(use), new(pressure))
	}
	c.needsSCC = in.Is(isa.ReadsSCC) || c.needsSCC && !in.Is(isa.WritesSCC)
	c.writesSCC = c.writesSCC || in.Is(isa.WritesSCC)
}

func (l *lifter) isNeeded(f *mir.Func, in *mir.Inst) bool {
	for _, def := range f.Defs(in) {
		for _, t := range f.Parts(def) {
			if l.marks[t] == l.stamp {
				return true
			}
		}
	}
	return false
}

// raise moves the climbers, in their order, to index top.
func (l *lifter) raise(insts []mir.Inst, after []pressure, top int, result mir.Operand) {
	l.moved = l.moved[:0]
	to, above := len(insts)-1, after[max(top-1, 0)]
	for i := to; i >= top; i-- {
		if len(l.moved) < len(l.climbers) && l.climbers[len(l.moved)] == i {
			l.moved = append(l.moved, insts[i])
			continue
		}
		insts[to], after[to] = insts[i], after[i]
		after[to][result.Bank] += int32(result.Dwords)
		to--
	}
	above[result.Bank] += int32(result.Dwords)
	for i := range l.moved {
		insts[to-i], after[to-i] = l.moved[i], above
	}
}

// isPure reports whether an instruction only computes temps from temps, constants and SCC.
func isPure(in *mir.Inst) bool {
	info := in.Info()
	if in.Op != mir.Copy && in.Op != mir.Address && !info.Format.IsSALU() && !info.Format.IsVALU() {
		return false
	}
	return info.Traits&(isa.Effect|isa.ReadsM0) == 0 && in.Flags&mir.Ordered == 0
}

// stops reports whether a load may not rise above an instruction.
func stops(f *mir.Func, load, in *mir.Inst) bool {
	info := in.Info()
	if in.Op == mir.Phi || in.Flags&mir.Ordered != 0 || info.Traits&(isa.Effect|isa.Branch|isa.WritesExec|isa.WritesM0) != 0 {
		return true
	}
	if defs := f.Defs(in); len(defs) > 0 && defs[0].Kind == mir.Physical {
		return true
	}
	if info.Traits&isa.Load != 0 {
		return info.Format == isa.SMEM || load.Info().Format != isa.SMEM
	}
	return info.Traits&(isa.Store|isa.Atomic) != 0 && load.Flags&mir.Invariant == 0 && mayAlias(load.Space, in.Space)
}

func mayAlias(load, store ir.Space) bool {
	if load == ir.Constant || load == ir.Constant32 {
		return false
	}
	return load == store || load == ir.Flat || store == ir.Flat
}
