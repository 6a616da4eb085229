// Package object gathers a module around the code of its functions, with the descriptors, data and
// metadata that a loader reads, and writes it as assembly in llc's layout or as an ELF object.
package object

import (
	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/abi"
	"wavebolt/targets/internal/gcn/descriptor"
	"wavebolt/targets/internal/gcn/isel"
	"wavebolt/targets/internal/gcn/machine"
	"wavebolt/targets/internal/gcn/metadata"
	"wavebolt/targets/internal/gcn/objfile"
	"wavebolt/targets/internal/gcn/subtarget"
)

// Function is a compiled function.
type Function struct {
	Source *ir.Func
	Mode   ir.FloatMode
	isel.Summary
	*machine.Code
}

// module is all that the output holds. Both writers read it, and neither decides anything.
type module struct {
	*abi.Module
	target       objfile.Target
	functions    []function
	data         directive.Data
	metadata     *metadata.Document // PAL's. That of HSA is made as it is written, a kernel at a time
	palRegisters []uint32           // in its place, under an older PAL

	// Storage for one kernel.
	kernel    metadata.Document
	arguments []ir.KernelArg
}

// function is a Function with what surrounds it.
type function struct {
	*Function
	usage  usage
	record *compiler.Function
}

// Link gives the functions and the module's data to the text or encodes them, as the options ask, and fills in each function's record.
func Link(a *abi.Module, functions []*Function, o *compiler.Options, r *compiler.Result, text *compiler.Text) {
	m := gather(a, functions, r)
	if len(a.Source.Debug.Files) > 0 || !text.KeepData() { // debug data has the size of each function
		m.collectData(r)
	}
	if o.Object && !a.Source.HasAssembly() {
		m.encode(r)
		return
	}
	m.addTo(text)
	if o.Object {
		text.Join()
		m.assemble(r)
	} else if o.Encodings {
		text.Join()
		m.listEncodings(r)
	}
}

func gather(a *abi.Module, functions []*Function, r *compiler.Result) *module {
	m := &module{Module: a, target: objfile.Target{Subtarget: a.Subtarget, OtherWaves: a.Wide, Triple: a.Triple, CodeObject: a.CodeObject}}
	m.functions = make([]function, len(functions))
	for i, u := range totalUsage(a, functions) {
		f := &m.functions[i]
		*f = function{Function: functions[i], usage: u, record: &r.Functions[i]}
		own := m.of(f)
		if u.scratchBytes > own.MaxScratch {
			r.Diagnostics = append(r.Diagnostics, *diag.Errorf(f.Source.Line,
				"@%s and its callees need %d bytes of private memory, and a lane can have %d", f.Source.Name, u.scratchBytes, own.MaxScratch))
		}
		r.Diagnostics = append(r.Diagnostics, f.Warnings...)
		own.measure(f)
	}
	if a.PAL {
		if err := m.describeForPAL(); err != nil {
			r.Diagnostics = append(r.Diagnostics, *err)
		}
	}
	return m
}

// of returns the module with a function's own wave size.
func (m *module) of(f *function) *module {
	if !m.IsWide(f.Source) {
		return m
	}
	own := *m
	own.Module = m.For(f.Source)
	return &own
}

func (m *module) collectData(r *compiler.Result) {
	var diagnostics diag.List
	m.data, diagnostics = directive.Variables{Module: m.Source, Layout: m.Layout, LDSAddress: m.SharedLDSAddress}.Collect()
	r.Diagnostics = append(r.Diagnostics, diagnostics...)
	m.addDebugUnit()
}

func (m *module) measure(f *function) {
	u, stats := &f.usage, &f.record.Stats
	*stats = compiler.Stats{
		Instructions: f.Instructions, CodeBytes: f.CodeBytes, ScratchBytes: u.scratchBytes,
		VGPRs: m.TotalVGPRs(u.vgprs, u.agprs), SGPRs: u.sgprs + m.ExtraSGPRs(u.vcc, u.flatScratch),
		LDSBytes: int(m.LDSBytes(f.Source)),
	}
	if m.FixedSGPRs && f.Source.IsEntry() {
		stats.SGPRs = subtarget.FixedSGPRCount
	}
	m.SetOccupancy(stats, f.Source)
}

// size returns the bytes from a function's symbol to its end.
func (m *module) size(f *function) int {
	if m.hasHeader(f) {
		return len(descriptor.Header{}) + f.CodeBytes
	}
	return f.CodeBytes
}

// codeEnd returns the padding after the last function, as Subtarget.CodeEnd does. Mesa adds its own.
func (m *module) codeEnd() (word uint32, lineBytes, lines int) {
	if len(m.functions) == 0 || !m.HSA && !m.PAL {
		return 0, 0, 0
	}
	return m.CodeEnd()
}
