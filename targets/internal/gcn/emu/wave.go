package emu

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"wavebolt/compiler/launch"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/timing"
)

const (
	maxLanes = 64  // in a wave of any chip
	fileSize = 256 // of the VGPRs, and of the AGPRs
)

// vgpr is one vector register of either file. A wave of 32 uses the first half.
type vgpr [maxLanes]uint32

type state uint8

const (
	running state = iota
	atBarrier
	ended
	numStates
)

// wave is the registers and private memory of a wave's lanes. Waves are large, so they are pooled.
type wave struct {
	*run
	status
	s       [mc.NumScalars]uint32
	v       [2 * fileSize]vgpr
	history [mc.NumRegs]history
	private [maxLanes][]byte // each lane's scratch, as far as it has been touched
	alu     alu
	window  window
	salu    salu
	cached  [64]byte // what a load gets through a cache
	indexed indexedInst
}

// status is the part of a wave that each group starts afresh.
type status struct {
	group, index int
	lanes        int    // that the chip's waves have
	allLanes     uint64 // their mask
	state        state
	pc, line     int // of the next instruction, and of the current one
	scc          bool
	returned     bool // a shader has, rather than end
	fills        []ldsFill
	mode         uint32
	used         registerNeeds
	err          error
	recorder     *timing.Wave // nil unless the wave is being timed
	counters
	spacing
	sequences
	releases

	arrived     stamp // when it last reached a barrier
	signalled   bool  // and has yet to wait there
	invalidated stamp // when it last emptied its nearest cache
}

var wavePool = sync.Pool{New: func() any { return new(wave) }}

// garbage is what a register holds before it is written. Every lane of every register
// differs, so that a value restored to the wrong place shows.
func garbage(r mc.Reg, lane int) uint32 {
	return launch.Garbage*0x01010000 | uint32(r)<<6 | uint32(lane)
}

var garbageVGPRs = sync.OnceValue(func() *[2 * fileSize]vgpr {
	files := new([2 * fileSize]vgpr)
	for i := range files {
		for lane := range maxLanes {
			files[i][lane] = garbage(mc.V0+mc.Reg(i), lane)
		}
	}
	return files
})

// reset readies the wave to run from the entry, with its lanes of the group active.
func (w *wave) reset(r *run, group, index int) {
	lanes := r.st.WaveSize
	w.run, w.status = r, status{group: group, index: index, lanes: lanes, allLanes: 1<<lanes - 1, pc: r.entry, mode: r.kernel.Mode}
	w.alu.st, w.alu.seed, w.alu.lanes = r.st, r.launch.Seed, lanes
	if w.clock = startOfTime; r.trace != nil {
		w.recorder = r.trace.Start(group, index)
	}
	for i := range w.s {
		w.s[i] = garbage(mc.Reg(i), 0)
	}
	w.s[mc.M0] = 0 // as a limit on LDS, garbage would let everything through
	w.setPair(mc.Exec, 1<<min(r.launch.GroupSize()-index*lanes, lanes)-1)
	if r.st.ArchitectedSGPRs {
		w.loadTrapRegisters()
	}
	for _, s := range w.reachable() {
		if clear(w.history[s.first:s.end]); s.first >= mc.V0 {
			copy(w.v[s.first-mc.V0:s.end-mc.V0], garbageVGPRs()[s.first-mc.V0:])
		}
	}
	for lane := range w.private {
		w.private[lane] = w.private[lane][:0]
	}
}

// numVGPRs returns how many VGPRs the run can touch.
func (r *run) numVGPRs() int {
	return min(max(int(r.named.vgprs), argumentVGPRs+1), r.kernel.VGPRs, fileSize)
}

// reachable returns the registers of each file that the run can touch.
func (r *run) reachable() [3]span {
	return [...]span{{mc.S0, mc.NumScalars}, {mc.V0, mc.V0 + mc.Reg(r.numVGPRs())}, {mc.A0, mc.A0 + mc.Reg(r.named.agprs)}}
}

// advance executes instructions until the wave stops or faults, or has done the given number.
func (w *wave) advance(steps int) {
	insts, l := w.insts, w.launch
	for ; steps > 0 && w.state == running && w.err == nil; steps-- {
		if w.pc >= len(insts) {
			w.leaveCode("the code")
			return
		}
		in, from := &insts[w.pc], w.pc
		w.line = in.Line
		if err := l.Step(w, in.Line, in.unit, w.exec()); err != nil {
			w.err = err
			return
		}
		if w.pc++; w.recorder == nil {
			w.issue(in)
		} else {
			w.issueTraced(in)
		}
		if w.pc > from && w.pc < len(insts) && insts[w.pc].AfterFunction && w.state != ended && !leavesFunction(in.Op) {
			w.leaveCode("its function")
		}
	}
}

func (w *wave) issue(in *inst) {
	if in.Op == isa.S_DELAY_ALU { // a hint that no check heeds, and a quarter of the code that has it
		w.clock++
		return
	}
	if in.needs.exceed(w.used) {
		if w.checkDeclared(in); w.err != nil {
			return
		}
	}
	if in.relative || w.mode&modeIndexing != 0 && in.unit == launch.VectorALU {
		w.checkWaits(in)
		w.checkHazards(in)
		in = w.applyIndex(in)
	}
	if w.mayAwait {
		if in.info.Format == isa.VINTERP {
			w.awaitParameters(in)
		}
		w.checkWaits(in)
	}
	for _, check := range w.errata {
		check(w, in)
	}
	if w.checkHazards(in); w.err == nil {
		in.execute(w, in)
		w.recordTiming(in)
	}
}

func (w *wave) checkDeclared(in *inst) {
	w.used.include(in.needs)
	switch k := &w.kernel; {
	case int(in.needs.vgprs) > k.VGPRs:
		w.failf("v%d is beyond the %d VGPRs that the kernel declares", in.needs.vgprs-1, k.VGPRs)
	case int(in.needs.agprs) > k.AGPRs:
		w.failf("a%d is beyond the %d AGPRs that the kernel declares", in.needs.agprs-1, k.AGPRs)
	case int(w.used.sgprs+w.used.namedSGPRs) > k.SGPRs:
		w.failf("the wave uses %d SGPRs and %d more for named registers such as vcc, beyond the %d that the kernel declares",
			w.used.sgprs, w.used.namedSGPRs, k.SGPRs)
	}
}

// failLane records the wave's first fault. The instruction then runs on harmlessly to its end.
func (w *wave) failLane(lane int, format string, args ...any) {
	if w.err == nil {
		w.err = w.launch.Faultf(w, w.line, lane, format, args...)
	}
}

func (w *wave) failf(format string, args ...any) { w.failLane(launch.NoLane, format, args...) }

func (w *wave) unsupported(in *inst) {
	w.failf("%s is %w", mc.Text(w.st, &in.Inst.Inst), launch.ErrUnsupported)
}

func (w *wave) pair(r mc.Reg) uint64 { return uint64(w.s[r]) | uint64(w.s[r+1])<<32 }

func (w *wave) setPair(r mc.Reg, x uint64) { w.s[r], w.s[r+1] = uint32(x), uint32(x>>32) }

func (w *wave) exec() uint64 { return w.pair(mc.Exec) & w.allLanes }

func (w *wave) vcc() uint64 { return w.pair(mc.VCC) & w.allLanes }

// setExec leaves the upper half alone in a wave of 32.
func (w *wave) setExec(mask uint64) { w.setPair(mc.Exec, w.pair(mc.Exec)&^w.allLanes|mask) }

// vgpr returns a VGPR or an AGPR.
func (w *wave) vgpr(r mc.Reg) *vgpr { return &w.v[(r-mc.V0)%(2*fileSize)] }

// laneValue returns one lane of an operand of one or two VGPRs.
func (w *wave) laneValue(o *mc.Operand, lane int) uint64 {
	x := uint64(w.vgpr(o.Reg)[lane])
	if o.Count > 1 {
		x |= uint64(w.vgpr(o.Reg + 1)[lane]) << 32
	}
	return x
}

func isVector(o *mc.Operand) bool { return o.Kind == mc.Register && o.Reg >= mc.V0 }

// scalar returns the value of a source that is the same in every lane.
func (w *wave) scalar(in *inst, o *mc.Operand) uint64 {
	switch o.Kind {
	case mc.Register:
		if o.Count > 1 {
			return w.pair(o.Reg)
		}
		return uint64(w.s[o.Reg])
	case mc.Special:
		return w.special(in, o.Reg)
	case mc.Symbolic:
		value, err := w.image.Literal(in.Inst)
		if err != nil {
			w.failf("%w", err)
		}
		return uint64(uint32(value))
	}
	return o.Value
}

// source returns such a source as arithmetic on type t sees it. A signed operation extends a literal to 64 bits.
func (w *wave) source(in *inst, o *mc.Operand, t isa.Type) uint64 {
	x := w.scalar(in, o)
	if o.Kind == mc.Literal && t == isa.B64 && isSigned64(in.Op) {
		return uint64(int32(x))
	}
	return x
}

func isSigned64(op isa.Op) bool {
	switch op {
	case isa.S_ASHR_I64, isa.S_BFE_I64, isa.S_FLBIT_I32_I64, isa.V_CMP_EQ_I64, isa.V_CMP_NE_I64, isa.V_CMPX_EQ_I64, isa.V_CMPX_NE_I64:
		return true
	}
	p, compares := op.Predicate()
	return compares && p.IsSigned()
}

// special returns a read-only value. Read as 32 bits, an aperture gives only its low half.
func (w *wave) special(in *inst, r mc.Reg) uint64 {
	switch r {
	case mc.SharedBase:
		return launch.SharedAperture << 32
	case mc.SharedLimit:
		return (launch.SharedAperture+1)<<32 - 1
	case mc.PrivateBase:
		return launch.PrivateAperture << 32
	case mc.PrivateLimit:
		return (launch.PrivateAperture+1)<<32 - 1
	case mc.SCC:
		return bit(w.scc)
	case mc.VCCZ:
		return bit(w.vcc() == 0)
	case mc.ExecZ:
		return bit(w.exec() == 0)
	case mc.Null:
	default:
		w.unsupported(in)
	}
	return 0
}

// setScalar writes a destination, unless it is null or absent.
func (w *wave) setScalar(o *mc.Operand, x uint64) {
	switch {
	case o.Kind != mc.Register:
	case o.Count > 1:
		w.setPair(o.Reg, x)
	default:
		w.s[o.Reg] = uint32(x)
	}
}

// lanesOf yields the lanes of a mask in order.
func lanesOf(mask uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for m := mask; m != 0 && yield(bits.TrailingZeros64(m)&(maxLanes-1)); m &= m - 1 {
		}
	}
}

// ID implements launch.Wave.
func (w *wave) ID() (group, wave int) { return w.group, w.index }

// Registers implements launch.Wave. It lists those that the current function names.
func (w *wave) Registers() []launch.Register {
	start := w.pc
	for start > 0 && !w.insts[start].AfterFunction {
		start--
	}
	var n registerNeeds
	for i := start; i < len(w.insts) && (i == start || !w.insts[i].AfterFunction); i++ {
		n.include(w.insts[i].needs)
	}
	list := []launch.Register{{Name: "scc", Values: []uint32{uint32(bit(w.scc))}}}
	for _, s := range [...]span{
		w.mask(mc.VCC), {mc.M0, mc.M0 + 1}, {mc.S0, mc.Reg(n.sgprs)},
		{mc.V0, mc.V0 + mc.Reg(min(int(n.vgprs), w.numVGPRs()))}, {mc.A0, mc.A0 + mc.Reg(n.agprs)},
	} {
		for r := s.first; r < s.end; r++ {
			values := w.vgpr(r)[:w.lanes]
			if r < mc.V0 {
				values = w.s[r : r+1]
			}
			list = append(list, launch.Register{Name: r.String(), Values: slices.Clone(values)})
		}
	}
	return list
}
