package machine

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
)

// RDNA needs no wait states, but has errata: dependences that the hardware loses track of, however far
// apart the two instructions are, until something else comes between. Most are mended by s_waitcnt_depctr.

// scalars is a set of the registers below 128.
type scalars [2]uint64

func (s *scalars) add(o scalars)        { s[0], s[1] = s[0]|o[0], s[1]|o[1] }
func (s *scalars) remove(o scalars)     { s[0], s[1] = s[0]&^o[0], s[1]&^o[1] }
func (s scalars) and(o scalars) scalars { return scalars{s[0] & o[0], s[1] & o[1]} }
func (s scalars) any() bool             { return s[0]|s[1] != 0 }

// pairs returns the set with both registers of each aligned pair that it has one of.
func (s scalars) pairs() scalars {
	const even = 0x5555555555555555
	return scalars{(s[0] | s[0]>>1) & even * 3, (s[1] | s[1]>>1) & even * 3}
}

var (
	vccRegs   = scalars{1: 3 << (mir.VCC - 64)}
	execRegs  = scalars{1: 3 << (mir.Exec - 64)}
	m0AndExec = scalars{1: 1<<(mir.M0-64) | 3<<(mir.Exec-64)}
	belowM0   = scalars{^uint64(0), 1<<(mir.M0-64) - 1}
)

func scalarsOf(operands []mir.Operand) (s scalars) {
	for i := range operands {
		if o := &operands[i]; o.IsReg() && o.Reg < mir.FlatScratch && o.Reg != mc.Null {
			s[o.Reg/64] |= (1<<o.Dwords - 1) << (o.Reg % 64)
			if end := o.Reg + mir.Reg(o.Dwords); o.Reg < 64 && end > 64 {
				s[1] |= 1<<(end-64) - 1
			}
		}
	}
	return s
}

// vectors is a set of VGPRs.
type vectors [4]uint64

func (s *vectors) add(o vectors) {
	for i := range s {
		s[i] |= o[i]
	}
}

func vectorsOf(operands []mir.Operand) vectors {
	var all mir.RegSet
	all.AddOperands(operands)
	return vectors(all[mir.V0/64:])
}

func (s *vectors) overlaps(operands []mir.Operand) bool {
	for i := range operands {
		o := &operands[i]
		for r := o.Reg - mir.V0; isVGPR(o) && r < o.Reg-mir.V0+mir.Reg(o.Dwords); r++ {
			if s[r/64]>>(r%64)&1 != 0 {
				return true
			}
		}
	}
	return false
}

// recent is the kinds of instruction that have run since whatever would make them harmless.
type recent uint8

const (
	vectorAccess recent = 1 << iota
	ldsAccess
	branchAfterVector
	branchAfterLDS
	floatAtomic
	compareIntoExec
	accessReadingVGPRs
)

// exposure is what earlier instructions may have left a later one exposed to.
type exposure struct {
	recent
	owed uint16 // the fields of a wait that must come next

	readByVMEM, readBySMEM scalars // RDNA 1: a write could overtake the read

	// RDNA 3: the results of the last two transcendentals, and how many more vector instructions could read them too soon.
	trans     [2]vectors
	transLeft [2]uint8

	// RDNA 3, in waves of 64: the lane masks that vector arithmetic has read, and how many more
	// vector instructions could mix results from before and after a write of exec.
	masks    scalars
	execLeft uint8

	// RDNA 4: the pairs that vector arithmetic has ever read, and what each unit has written to them since.
	cached, bySALU, byVALU scalars

	product vectors // of a WMMA, with no other arithmetic since
}

func (e *exposure) include(o *exposure) {
	e.recent, e.owed, e.execLeft = e.recent|o.recent, e.owed|o.owed, max(e.execLeft, o.execLeft)
	for i := range e.trans {
		e.trans[i].add(o.trans[i])
		e.transLeft[i] = max(e.transLeft[i], o.transLeft[i])
	}
	e.readByVMEM.add(o.readByVMEM)
	e.readBySMEM.add(o.readBySMEM)
	e.masks.add(o.masks)
	e.cached.add(o.cached)
	e.bySALU.add(o.bySALU)
	e.byVALU.add(o.byVALU)
	e.product.add(o.product)
}

// settle notes a wait for those fields.
func (e *exposure) settle(fields uint16) {
	e.owed &^= fields
	if fields&mc.DepVMEMRead != 0 {
		e.readByVMEM, e.recent = scalars{}, e.recent&^accessReadingVGPRs
	}
	if fields&mc.DepVALUWrite != 0 {
		e.trans, e.transLeft, e.execLeft = [2]vectors{}, [2]uint8{}, 0
	}
	if fields&mc.DepSALUWrite != 0 {
		e.bySALU = scalars{}
	}
	if fields&mc.DepVALUSGPR != 0 {
		e.byVALU = e.byVALU.and(vccRegs)
	}
	if fields&mc.DepVALUVCC != 0 {
		e.byVALU.remove(vccRegs)
	}
}

// exposureAt is the worst exposure over the paths to a block.
type exposureAt struct {
	exposure
	current bool // the block has been run from it
}

// awaitDependences mends the errata. Like insertWaits, it runs the blocks until nothing changes, and then once more to emit.
func (m *finisher) awaitDependences() {
	if !m.st.Has(isa.S_WAITCNT_DEPCTR) {
		return
	}
	blocks := m.F.Blocks
	m.exposures = reuse.Zeroed(m.exposures, len(blocks))
	if (!m.F.Kernel || m.F.Chained) && m.st.SGPRReadErratum {
		m.exposures[0].cached, m.exposures[0].bySALU = belowM0, scalars{3 << mir.ReturnAddress} // the call wrote that
	}
	for again := hasLoops(m.F); again; {
		again = false
		for b := range blocks {
			if !m.exposures[b].current {
				m.exposeBlock(b)
				m.Out, again = m.Out[:0], true
			}
		}
	}
	for b := range blocks {
		m.exposeBlock(b)
		m.Commit(&blocks[b])
	}
}

func hasLoops(f *mir.Func) bool {
	for b := range f.Blocks {
		if jumpsBack(f, b) {
			return true
		}
	}
	return false
}

func (m *finisher) exposeBlock(b int) {
	block, e := &m.F.Blocks[b], m.exposures[b].exposure
	m.exposures[b].current = true
	x := exposed{exposure: &e, m: m}
	followsScalars := m.st.FirstRDNAErrata || m.st.SGPRReadErratum || m.st.ForwardingErrata && m.st.WaveSize == 64
	for i := range block.Insts {
		in := &block.Insts[i]
		m.Serve(in)
		x.in, x.info = in, in.Info()
		if followsScalars {
			x.writes, x.reads = scalarsOf(m.F.Defs(in)), scalarsOf(m.F.Uses(in))
		}
		x.protect()
		m.Add(*in)
		x.note()
	}
	for _, succ := range block.WaveSuccs {
		entry := &m.exposures[succ]
		before := entry.exposure
		entry.include(&e)
		entry.current = entry.current && entry.exposure == before
	}
}
