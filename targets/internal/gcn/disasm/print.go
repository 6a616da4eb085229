package disasm

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"wavebolt/compiler/listing"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/descriptor"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/metadata"
	"wavebolt/targets/internal/gcn/objfile"
)

type printer struct {
	listing.Listing
	file    *objfile.File
	symbols map[*objfile.Section][]*objfile.Symbol
	pending []*objfile.Symbol // of the current section
	kernels map[string]bool   // that have descriptors, beside which their bindings are printed
	labels  int
}

// Print returns an object as assembly, from which the assembler makes the same code, data and notes.
// Debug information is left out.
func Print(f *objfile.File) (*listing.Listing, error) {
	p := &printer{file: f, symbols: f.SymbolsBySection(), kernels: map[string]bool{}}
	for _, s := range f.Symbols {
		if kernel, ok := s.DescribedKernel(); ok {
			p.kernels[kernel] = true
		}
	}
	p.linef("\t.amdgcn_target \"%s\"", f.Target.ID())
	if f.Target.IsHSA() {
		p.linef("\t.amdhsa_code_object_version %d", f.Target.CodeObject/100)
	}
	for _, s := range f.Sections {
		if s.Type != "note" && s.Size()+uint64(len(p.symbols[s])) > 0 && (s.IsLoaded() || s.Name == directive.Config.Name) {
			p.section(s)
		}
	}
	for _, s := range f.Symbols {
		p.unplaced(s)
	}
	for _, s := range f.Sections {
		if s.Type != "note" {
			continue
		}
		for _, note := range s.Notes() {
			if err := p.note(note); err != nil {
				return nil, fmt.Errorf("the object's metadata is damaged: %w", err)
			}
		}
	}
	return &p.Listing, nil
}

func (p *printer) linef(format string, args ...any) {
	p.Text = fmt.Appendf(p.Text, format, args...)
	p.EndLine(listing.Directive)
}

func (p *printer) section(s *objfile.Section) {
	heading := s.Section
	heading.Flags = strings.Map(func(flag rune) rune {
		if flag == 'M' || flag == 'S' { // the assembler would need the size of an entry
			return -1
		}
		return flag
	}, heading.Flags)
	p.Add(listing.Blank)
	if heading.Print(&p.Listing); s.Align > 1 {
		p.linef("\t.p2align\t%d", bits.TrailingZeros64(s.Align))
	}
	if p.pending = p.symbols[s]; s.IsCode() && s.Zeros == 0 {
		p.code(s)
	} else {
		p.data(s)
	}
	p.symbolsAt(s.Size())
}

// symbolsAt defines the symbols up to an offset.
func (p *printer) symbolsAt(offset uint64) {
	for ; len(p.pending) > 0 && p.pending[0].Value <= offset; p.pending = p.pending[1:] {
		s := p.pending[0]
		name := directive.Quote(s.Name)
		if _, ok := s.DescribedKernel(); ok {
			continue
		}
		if !p.kernels[s.Name] {
			s.Print(&p.Listing)
		}
		switch s.Type {
		case elf.STT_FUNC:
			p.linef("\t.type\t%s,@function", name)
		case elf.STT_OBJECT:
			p.linef("\t.type\t%s,@object", name)
		case objfile.HeaderedKernel:
			p.linef("\t.amdgpu_hsa_kernel %s", name)
		}
		if s.Size != 0 {
			p.linef("\t.size\t%s, %d", name, s.Size)
		}
		p.Add(listing.Label, name, ":")
	}
}

func (p *printer) unplaced(s *objfile.Symbol) {
	name := directive.Quote(s.Name)
	switch s.Place {
	case objfile.Undefined:
		s.Print(&p.Listing)
	case objfile.Absolute:
		s.Print(&p.Listing)
		p.linef("\t.set %s, %d", name, int64(s.Value))
	case objfile.Common:
		p.linef("\t.comm\t%s,%d,%d", name, s.Size, bits.TrailingZeros64(max(s.Value, 1)))
	case objfile.InLDS:
		p.linef("\t.amdgpu_lds %s, %d, %d", name, s.Size, s.Value)
	}
}

// name replaces a reference to a section by one to the symbol that lies there, if that changes nothing for a linker.
func (p *printer) name(r *Reference) {
	if r.Symbol.Type != elf.STT_SECTION {
		return
	}
	offset, symbols := uint64(r.Addend-r.Lead), p.symbols[r.Symbol.Section]
	i, _ := slices.BinarySearchFunc(symbols, offset+1, func(s *objfile.Symbol, end uint64) int { return cmp.Compare(s.Value, end) })
	if i == 0 {
		return
	}
	if s := symbols[i-1]; offset-s.Value < max(s.Size, 1) && (s.Binding == directive.Local || p.file.Linked) {
		r.Symbol, r.Addend = s, r.Addend-int64(s.Value)
	}
}

// branchLabels names the instructions that branches go to.
func (p *printer) branchLabels(s *objfile.Section) map[uint64]string {
	var starts, targets []uint64
	for in := range Instructions(p.file, s, p.symbols[s]) {
		starts = append(starts, in.Offset)
		if target, ok := in.Target(); ok {
			targets = append(targets, target)
		}
	}
	slices.Sort(targets)
	labels := map[uint64]string{}
	for _, target := range slices.Compact(targets) {
		if _, ok := slices.BinarySearch(starts, target); ok {
			labels[target] = ".LBB" + strconv.Itoa(p.labels)
			p.labels++
		}
	}
	return labels
}

func (p *printer) code(s *objfile.Section) {
	const commentColumn = 60
	labels := p.branchLabels(s)
	var padding []byte // what the last instruction was, if it was outside any function
	var repeats int
	var functionEnd uint64
	flush := func() {
		if repeats > 0 {
			p.linef("\t.fill %d, 4, %#x", repeats, binary.LittleEndian.Uint32(padding))
		}
		repeats, padding = 0, nil
	}
	for in := range Instructions(p.file, s, p.symbols[s]) {
		label, named := labels[in.Offset], len(p.pending) > 0 && p.pending[0].Value <= in.Offset
		if label == "" && !named && in.Type == 0 && slices.Equal(in.Bytes, padding) {
			repeats++
			continue
		}
		if flush(); named {
			functionEnd = max(functionEnd, in.Offset+p.pending[0].Size)
		}
		if p.symbolsAt(in.Offset); label != "" {
			p.Add(listing.Label, label, ":")
		}
		if in.Header {
			(*descriptor.Header)(in.Bytes).Print(&p.Listing)
			continue
		}
		if len(in.Bytes) == 4 && in.Offset >= functionEnd && functionEnd > 0 && in.Branch() == nil {
			padding = in.Bytes
		}
		start := len(p.Text)
		p.instruction(in, labels)
		p.Text = append(p.Text, strings.Repeat(" ", max(commentColumn-(len(p.Text)-start), 1))...)
		p.Text = fmt.Appendf(p.Text, "; %06x:", s.Address+in.Offset)
		for word := in.Bytes; len(word) >= 4; word = word[4:] {
			p.Text = hex.AppendEncode(append(p.Text, ' '), []byte{word[3], word[2], word[1], word[0]})
		}
		p.EndLine(listing.Instruction)
	}
	flush()
}

func (p *printer) instruction(in *Inst, labels map[uint64]string) {
	if in.Op == 0 {
		p.Text = appendNumbers(p.Text, in.Bytes)
		return
	}
	if target, ok := in.Target(); ok && labels[target] != "" {
		*in.Branch(), in.Expr = mc.Operand{Kind: mc.Symbolic}, labels[target]
	} else if in.Type != 0 {
		p.name(&in.Reference)
		in.Expr = in.Text()
	}
	p.Text = mc.Append(append(p.Text, '\t'), p.file.Target.Subtarget, &in.Inst)
}

// appendNumbers appends a directive for some dwords or, if they are not whole, some bytes.
func appendNumbers(text, data []byte) []byte {
	if len(data)%4 != 0 {
		text = append(text, "\t.byte\t"...)
		for _, b := range data {
			text = fmt.Appendf(text, "0x%02x, ", b)
		}
	} else {
		text = append(text, "\t.long\t"...)
		for ; len(data) > 0; data = data[4:] {
			text = fmt.Appendf(text, "0x%08x, ", binary.LittleEndian.Uint32(data))
		}
	}
	return text[:len(text)-len(", ")]
}

func (p *printer) data(s *objfile.Section) {
	relocations := s.Relocations
	for offset := uint64(0); offset < s.Size(); {
		for len(relocations) > 0 && relocations[0].Offset < offset {
			relocations = relocations[1:]
		}
		if size := p.descriptorAt(offset); size > 0 {
			offset += size
			continue
		}
		p.symbolsAt(offset)
		end := s.Size()
		if len(p.pending) > 0 {
			end = p.pending[0].Value
		}
		if len(relocations) > 0 && relocations[0].Offset == offset {
			p.address(Reference{Relocation: relocations[0]})
			offset += relocations[0].Type.Size()
			continue
		} else if len(relocations) > 0 {
			end = min(end, relocations[0].Offset)
		}
		if s.Zeros > 0 {
			p.linef("\t.zero\t%d", end-offset)
		} else {
			p.bytes(s.Data[offset:end])
		}
		offset = end
	}
}

// descriptorAt prints the kernel descriptor at an offset, if there is one, and returns its size.
func (p *printer) descriptorAt(offset uint64) uint64 {
	for _, s := range p.pending {
		if s.Value != offset {
			break
		}
		if kernel, ok := s.DescribedKernel(); ok {
			p.symbolsAt(offset)
			(&directive.Symbol{Name: kernel, Binding: s.Binding, Visibility: s.Visibility}).Print(&p.Listing)
			t := p.file.Target
			k := descriptor.Decode(s.Section.Data[offset:], t.Subtarget)
			k.Print(&p.Listing, t.Subtarget, directive.Quote(kernel), t.CodeObject)
			return s.Size
		}
	}
	return 0
}

func (p *printer) address(r Reference) {
	p.name(&r)
	expr := directive.Address{Symbol: r.Symbol.Name, Addend: r.Addend}.String()
	switch r.Type {
	case objfile.Abs32, objfile.Abs64:
	case objfile.Rel32, objfile.Rel64:
		expr += "-."
	default:
		expr = r.Text()
	}
	p.linef("\t%s\t%s", [...]string{2: ".short", 4: ".long", 8: ".quad"}[r.Type.Size()], expr)
}

func (p *printer) bytes(data []byte) {
	const perLine = 16
	for len(data) > 0 {
		n := slices.IndexFunc(data, func(b byte) bool { return b != 0 })
		if n < 0 || n >= 2*perLine {
			if n &^= 3; n < 0 {
				n = len(data)
			}
			p.linef("\t.zero\t%d", n)
		} else {
			n = min(len(data), perLine)
			p.Text = appendNumbers(p.Text, data[:n])
			p.EndLine(listing.Directive)
		}
		data = data[n:]
	}
}

func (p *printer) note(n objfile.Note) error {
	switch {
	case n.Owner == "AMDGPU" && n.Type == objfile.MetadataNote:
		document, err := metadata.Unpack(n.Data)
		if err != nil {
			return err
		}
		document.PrintDirective(&p.Listing, p.file.Target.Triple.OS == "amdpal")
	case n.Owner == "AMD" && n.Type == objfile.ISANameNote:
		p.linef("\t.amd_amdgpu_isa %s", directive.String(string(n.Data)))
	case n.Owner == "AMD" && n.Type == objfile.PALRegistersNote && len(n.Data) >= 8:
		pairs := make([]uint32, len(n.Data)/8*2)
		if _, err := binary.Decode(n.Data, binary.LittleEndian, pairs); err != nil {
			return err
		}
		descriptor.PrintPALRegisters(&p.Listing, pairs)
	default:
		p.Add(listing.Comment, "; a note of ", strconv.Quote(n.Owner), ", of type ", strconv.Itoa(int(n.Type)), ", is left out")
	}
	return nil
}
