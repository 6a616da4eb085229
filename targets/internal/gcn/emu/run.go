package emu

import (
	"fmt"
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/launch"
	"wavebolt/targets/internal/asmtext"
	"wavebolt/targets/internal/gcn/asm"
	"wavebolt/targets/internal/gcn/timing"
)

// Addresses of our own, beside those of package launch.
const (
	externalCode  = launch.CodeBase - 1<<24 // functions that the module only declares, a dword each
	returnAddress = launch.CodeBase - 4     // where an ordinary function returns to

	// Scratch starts just below a multiple of 4 GiB, so that adding a wave's offset carries.
	scratchBase     = 0x2_ffff_0000
	maxScratchBytes = 128 << 10 // for each lane
	flatScratchBase = 0x1000    // what GFX7 and GFX8 are told in place of an address
)

// run is the state that the waves of one launch share.
type run struct {
	*program
	launch *launch.Launch
	image  *asm.Image
	entry  int
	kernel asm.Kernel // for an ordinary function, the most that a caller could provide

	lds        *launch.Memory // of the current group
	gds        globalShare
	ldsSymbols map[string]uint64
	caches     caches
	barriers   barrierKind
	trace      *timing.Trace // nil unless the launch asks for its timing
	reading    []scalarRead
	waves      []*wave
}

// Run implements launch.Program.
func (p *program) Run(l *launch.Launch) error {
	r := &run{program: p, launch: l}
	symbol, ok := p.symbolOf(l.Func)
	switch linkage := l.Func.Linkage; {
	case ok:
	case linkage.IsLocal() || linkage == ir.AvailableExternally || linkage == ir.LinkOnce || linkage == ir.LinkOnceODR:
		return fmt.Errorf("%w: the assembly leaves out %s, as its linkage allows", launch.ErrUnsupported, l.Func.Name)
	default:
		return fmt.Errorf("the assembly does not define %s", l.Func.Name)
	}
	var err error
	if r.image, err = p.text.Link(l, r.symbol); err != nil {
		return err
	}
	if _, ok := p.text.Labels[constructorKernel]; ok && symbol != constructorKernel {
		first := *r
		if err := l.Prepare(func() error { return first.start(constructorKernel) }); err != nil {
			return err
		}
	}
	r.caches.addLate(l)
	return r.start(symbol)
}

// constructorKernel is what the runtime launches once it has loaded the code.
const constructorKernel = "amdgcn.device.init"

func (r *run) start(symbol string) error {
	l := r.launch
	r.entry = r.text.Labels[symbol]
	for range (l.GroupSize() + r.st.WaveSize - 1) / r.st.WaveSize {
		r.waves = append(r.waves, wavePool.Get().(*wave))
	}
	defer r.releaseWaves()
	switch conv := l.Func.Conv; {
	case l.Func.IsKernel() && l.Platform.OS == launch.PAL:
		return fmt.Errorf("starting a kernel under PAL is %w", launch.ErrUnsupported)
	case l.Func.IsKernel():
		return r.runKernel(symbol)
	case conv.IsShader() || conv.IsChain():
		return r.runShader(symbol)
	}
	return r.callFunction()
}

func (p *program) symbolOf(f *ir.Func) (string, bool) {
	for _, name := range asmtext.SymbolNames(&f.Symbol) {
		if _, ok := p.text.Labels[name]; ok {
			return name, true
		}
	}
	return "", false
}

func (r *run) releaseWaves() {
	for _, w := range r.waves {
		w.run, w.recorder, w.window.data = nil, nil, nil
		wavePool.Put(w)
	}
}

// symbol gives the values of the symbols that the code does not define.
func (r *run) symbol(name string) (uint64, bool) {
	if address, ok := r.ldsSymbols[name]; ok {
		return address, true
	}
	switch name {
	case "SCRATCH_RSRC_DWORD0":
		return uint64(r.scratchDescriptor(0)[0]), true
	case "SCRATCH_RSRC_DWORD1":
		return uint64(r.scratchDescriptor(0)[1]), true
	}
	i := slices.IndexFunc(r.launch.Module.Funcs, func(f *ir.Func) bool { return asmtext.SymbolNames(&f.Symbol)[0] == name })
	return externalCode + 4*uint64(i), i >= 0
}

// placeLDS lays out the LDS variables that the code leaves to a linker, after the
// kernel's own, and returns the size of the whole.
func (r *run) placeLDS() uint32 {
	end := uint64(r.kernel.LDSBytes)
	if len(r.text.LDS) == 0 {
		return uint32(end)
	}
	r.ldsSymbols = map[string]uint64{}
	var unsized []string
	for i := range r.insts {
		if r.insts[i].Reference == nil {
			continue
		}
		name := r.insts[i].Reference.Symbol.Name
		symbol, isLDS := r.text.LDS[name]
		if _, placed := r.ldsSymbols[name]; isLDS && symbol.Size == 0 {
			unsized = append(unsized, name)
		} else if isLDS && !placed {
			r.ldsSymbols[name] = ir.AlignUp(end, uint64(symbol.Align))
			end = r.ldsSymbols[name] + uint64(symbol.Size)
		}
	}
	for _, name := range unsized {
		end = ir.AlignUp(end, uint64(r.text.LDS[name].Align))
	}
	for _, name := range unsized {
		r.ldsSymbols[name] = end
	}
	return uint32(min(end, 1<<31))
}

// runGroup takes turns among the started waves until all have ended. A turn lasts until a
// barrier, but not for ever: the wave may be spinning on a lock that another holds.
func (r *run) runGroup() error {
	const turn = 1 << 16
	r.caches.startGroup()
	r.reading = r.reading[:0]
	for {
		var count [numStates]int
		for _, w := range r.waves {
			if w.advance(turn); w.err != nil {
				return w.err
			}
			count[w.state]++
		}
		switch {
		case count[ended] == len(r.waves):
			return nil
		case count[running] == 0:
			r.caches.passBarrier()
			for _, w := range r.waves {
				if w.state == atBarrier {
					w.state = running
				}
			}
		}
	}
}
