package object

import (
	"debug/elf"
	"encoding/binary"

	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/listing"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/abi"
	"wavebolt/targets/internal/gcn/descriptor"
	"wavebolt/targets/internal/gcn/objfile"
)

// encode writes the module as the object that an assembler would make of its text.
func (m *module) encode(r *compiler.Result) {
	if r.Diagnostics.HasErrors() {
		return
	}
	b, lines := objfile.NewBuilder(m.target), m.lineTable()
	for i := range m.functions {
		f := &m.functions[i]
		start := m.addFunction(b, f)
		for _, l := range f.Locations {
			lines.Add(b.Current, start+uint64(l.Offset), objfile.Location{File: int(l.File), Line: int(l.Line), Column: int(l.Column)})
		}
	}
	if word, lineBytes, lines := m.codeEnd(); lines > 0 {
		filler := binary.LittleEndian.AppendUint32(nil, word)
		b.Enter(directive.Text)
		b.Align(uint64(lineBytes), filler)
		b.Fill(uint64(lines*lineBytes), filler)
	}
	b.AddData(&m.data)
	b.AddLines(lines)
	b.Enter(directive.NoStack)
	if !m.HSA {
		b.AddISAName(m.target.ID())
	}
	if m.palRegisters != nil {
		b.AddPALRegisters(m.palRegisters)
	}
	if m.HSA {
		b.AddMetadata(m.packHSAMetadata())
	} else if m.metadata != nil {
		b.AddMetadata(m.metadata.Pack())
	}
	file, failure := b.Finish()
	if failure == nil {
		var err error
		if r.Object, err = file.ELF(); err != nil {
			failure = diag.Errorf(0, "%v", err)
		}
	}
	if failure != nil {
		r.Diagnostics = append(r.Diagnostics, *failure)
	}
}

// addFunction returns where the function's instructions start in its section, which it leaves the current one.
func (m *module) addFunction(b *objfile.Builder, f *function) (start uint64) {
	b.Line = f.Source.Line
	own := m.of(f)
	s := own.startupOf(f)
	symbol := b.Declare(directive.SymbolOf(&f.Source.Symbol))
	symbol.Type, symbol.Size = elf.STT_FUNC, uint64(m.size(f))
	if s.config != nil {
		b.Enter(directive.Config)
		for _, word := range s.config {
			b.AppendNumber(uint64(word), 4)
		}
	}
	b.Enter(directive.CodeSection(f.Source))
	code := b.Current
	b.Align(s.align, nil)
	if b.Label(symbol); s.header != nil {
		symbol.Type = objfile.HeaderedKernel
		b.Append(s.header[:])
	}
	start = code.Size()
	for _, fixup := range f.Fixups {
		b.Fix(b.Defer(fixup.Expr), start+uint64(fixup.Offset), objfile.Literal)
	}
	if b.Append(f.Bytes); m.hasDescriptor(f) {
		b.Enter(directive.ReadOnly)
		b.Align(descriptor.Size, nil)
		at := b.AppendDescriptor(symbol)
		s.settings.Encode(b.Current.Data[at:], own.Subtarget)
		b.Current = code
	}
	if f.usage.dynamicStack {
		b.Symbol(f.dynamicStackSymbol()).SetNumber(1)
	}
	return start
}

// listEncodings gives each instruction of the printed module the address and bytes that it has in the object.
func (m *module) listEncodings(r *compiler.Result) {
	b, count := objfile.NewBuilder(m.target), 0
	for i := range m.functions {
		count += m.functions[i].Instructions
	}
	r.Encodings = make([]compiler.Encoding, 0, count)
	for i := range m.functions {
		f := &m.functions[i]
		address, bytes, sizes := m.addFunction(b, f), f.Bytes, f.Sizes
		for line := f.record.First; line < f.record.End && len(sizes) > 0; line++ {
			if r.Lines[line].Kind == listing.Instruction {
				size := sizes[0]
				r.Encodings = append(r.Encodings, compiler.Encoding{Line: line, Address: address, Bytes: bytes[:size:size]})
				address, bytes, sizes = address+uint64(size), bytes[size:], sizes[1:]
				if len(f.Sizes)-len(sizes) == f.Skipped {
					address, bytes = ir.AlignUp(address, abi.PreloadSkip), f.Bytes[abi.PreloadSkip:]
				}
			}
		}
	}
}
