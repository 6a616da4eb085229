package object

import (
	"math/bits"
	"strconv"

	"wavebolt/compiler"
	"wavebolt/compiler/listing"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/abi"
	"wavebolt/targets/internal/gcn/descriptor"
)

type printer struct {
	*listing.Listing
	*module
}

// addTo gives the module's assembly to the text.
func (m *module) addTo(text *compiler.Text) {
	text.Expect(m.textSize())
	text.Add(m.printOpening)
	for i := range m.functions {
		f := &m.functions[i]
		text.AddFunction(i, f.usage, func(l *listing.Listing) { printer{l, m.of(f)}.function(f) })
	}
	text.Add(m.printCodeEnd)
	text.AddData(m.data.Print)
	text.Add(m.printNotes)
	if m.HSA {
		m.addHSAMetadata(text)
	}
}

func (m *module) printOpening(l *listing.Listing) {
	if m.HSA {
		l.Add(listing.Directive, "\t.amdgcn_target \"", m.target.ID(), "\"")
		directive.Number(l, listing.Directive, "\t.amdhsa_code_object_version ", m.CodeObject/100)
	}
	for i, file := range m.Source.Debug.Files {
		l.Add(listing.Directive, "\t.file\t", strconv.Itoa(i+1), " ", directive.String(file.Directory), " ", directive.String(file.Name))
	}
	directive.ModuleAssembly(l, m.Source)
}

func (m *module) printCodeEnd(l *listing.Listing) {
	if word, lineBytes, lines := m.codeEnd(); lines > 0 {
		filler := strconv.FormatUint(uint64(word), 10)
		directive.Text.Print(l)
		l.Add(listing.Directive, "\t.p2alignl ", strconv.Itoa(bits.TrailingZeros(uint(lineBytes))), ", ", filler)
		l.Add(listing.Directive, "\t.fill ", strconv.Itoa(lines*lineBytes/4), ", 4, ", filler)
	}
}

func (m *module) printNotes(l *listing.Listing) {
	l.Add(listing.Directive, "\t.section\t\".note.GNU-stack\",\"\",@progbits")
	if !m.HSA {
		l.Add(listing.Directive, "\t.amd_amdgpu_isa \"", m.target.ID(), "\"")
	}
	if m.palRegisters != nil {
		descriptor.PrintPALRegisters(l, m.palRegisters)
	}
	if m.metadata != nil {
		m.metadata.PrintDirective(l, true)
	}
}

// textSize estimates the whole text.
func (m *module) textSize() (bytes, sources, lines int) {
	bytes, lines = 256, 16
	for i := range m.functions {
		f := &m.functions[i]
		bytes, lines, sources = bytes+len(f.Text)+500, lines+len(f.Lines)+24, sources+len(f.Sources)+1
		switch {
		case m.hasDescriptor(f) || m.hasHeader(f):
			const hiddenArguments = 20
			arguments := len(f.Source.Params) + hiddenArguments*int(f.enables(abi.HiddenArgPtr))
			bytes, lines = bytes+3200+240*arguments, lines+80+8*arguments
		case f.Source.IsKernel():
			bytes, lines = bytes+600, lines+24
		}
	}
	return bytes, sources, lines
}

func (p printer) function(f *function) {
	record, first, s := f.record, len(p.Lines), p.startupOf(f)
	if s.config != nil {
		directive.Config.Print(p.Listing)
		for _, word := range s.config {
			directive.Long(p.Listing, int(word))
		}
	}
	directive.BeginFunction(p.Listing, f.Source, s.align)
	if s.header != nil {
		p.Add(listing.Directive, "\t.amdgpu_hsa_kernel ", directive.Name(&f.Source.Symbol))
		s.header.Print(p.Listing)
	}
	for b := range record.Blocks {
		record.Blocks[b].First += len(p.Lines) - first
		record.Blocks[b].End += len(p.Lines) - first
	}
	p.Append(&f.Listing)
	if p.hasDescriptor(f) {
		directive.ReadOnly.Print(p.Listing)
		p.Add(listing.Directive, "\t.p2align\t6, 0x0")
		s.settings.Print(p.Listing, p.Subtarget, directive.Name(&f.Source.Symbol), p.CodeObject)
		directive.CodeSection(f.Source).Print(p.Listing)
	}
	directive.EndFunction(p.Listing, f.Source)
	if f.usage.dynamicStack {
		p.Add(listing.Directive, "\t.set ", directive.Quote(f.dynamicStackSymbol()), ", 1")
	}
	p.resourceComments(f, &s.settings)
}

// dynamicStackSymbol tells a driver that has no descriptor to read it from.
func (f *function) dynamicStackSymbol() string {
	return directive.RawName(&f.Source.Symbol) + ".has_dyn_sized_stack"
}

func (p printer) comment(prefix string, n int) {
	directive.Number(p.Listing, listing.Comment, prefix, n)
}

func (p printer) resourceComments(f *function, settings *descriptor.Kernel) {
	kernel, stats := f.Source.IsEntry(), &f.record.Stats
	p.Add(listing.Directive, "\t.section\t.AMDGPU.csdata,\"\",@progbits")
	if kernel {
		p.Add(listing.Comment, "; Kernel info:")
	} else {
		p.Add(listing.Comment, "; Function info:")
	}
	p.comment("; codeLenInByte = ", stats.CodeBytes)
	p.comment("; TotalNumSgprs: ", stats.SGPRs)
	p.comment("; NumVgprs: ", f.usage.vgprs)
	if p.AGPRs {
		p.comment("; NumAgprs: ", f.usage.agprs)
		p.comment("; TotalNumVgprs: ", stats.VGPRs)
	}
	p.comment("; ScratchSize: ", stats.ScratchBytes)
	if !kernel {
		return
	}
	setting := func(s descriptor.Setting) int { return int(settings[s]) }
	p.comment("; FloatMode: ", setting(descriptor.Denormals32)<<4|setting(descriptor.Denormals16And64)<<6)
	p.comment("; IeeeMode: ", setting(descriptor.IEEEMode))
	p.Add(listing.Comment, "; LDSByteSize: ", strconv.Itoa(stats.LDSBytes), " bytes/workgroup (compile time only)")
	p.comment("; SGPRBlocks: ", descriptor.SGPRBlocks(p.Subtarget, stats.SGPRs))
	p.comment("; VGPRBlocks: ", descriptor.Blocks(stats.VGPRs, p.VGPRs.Block))
	p.comment("; NumSGPRsForWavesPerEU: ", max(stats.SGPRs, 1))
	p.comment("; NumVGPRsForWavesPerEU: ", max(stats.VGPRs, 1))
	p.comment("; Occupancy: ", stats.Occupancy)
	p.comment("; COMPUTE_PGM_RSRC2:SCRATCH_EN: ", setting(descriptor.WaveOffset))
	p.comment("; COMPUTE_PGM_RSRC2:USER_SGPR: ", setting(descriptor.UserSGPRs))
	p.comment("; COMPUTE_PGM_RSRC2:TRAP_HANDLER: ", 0)
	p.comment("; COMPUTE_PGM_RSRC2:TGID_X_EN: ", setting(descriptor.GroupIDX))
	p.comment("; COMPUTE_PGM_RSRC2:TGID_Y_EN: ", setting(descriptor.GroupIDY))
	p.comment("; COMPUTE_PGM_RSRC2:TGID_Z_EN: ", setting(descriptor.GroupIDZ))
	p.comment("; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: ", setting(descriptor.LastItemID))
}
