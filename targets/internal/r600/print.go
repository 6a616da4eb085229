package r600

import (
	"fmt"
	"slices"
	"strconv"

	"wavebolt/compiler"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/listing"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/r600/isa"
)

const (
	functionAlign = 256 // a cache line, without which the chip can hang
	slotBytes     = 8
)

// printer lists a function: its control flow, then its fetch clauses, then its ALU clauses.
type printer struct {
	writer
	out      *listing.Listing
	locs     ir.Locs
	sources  int // where those of the current line start
	stats    compiler.Stats
	pressure func(instruction int32) uint16
}

func (c *compilation) newPrinter(out *listing.Listing) printer {
	return printer{writer: writer{function: &c.function, module: c.job.Module}, out: out, locs: c.job.Locs}
}

func (c *compilation) print(out *listing.Listing) compiler.Stats {
	p := c.newPrinter(out)
	if c.job.Options.Explain {
		counts := c.allocator.pressure()
		p.pressure = func(i int32) uint16 { return uint16(counts[c.allocator.positions[i]]) }
	}
	out.Add(listing.Directive, "\t.section\t.AMDGPU.config,\"\",@progbits")
	c.printConfig(out)
	directive.BeginFunction(out, c.job.Func, functionAlign)
	out.Add(listing.Comment, "; %bb.0:")
	if c.job.Options.Explain {
		c.job.Record.Blocks = c.controlBlocks(len(out.Lines))
	}
	p.printProgram()
	directive.EndFunction(out, c.job.Func)
	out.Add(listing.Directive, "\t.section\t.AMDGPU.csdata,\"\",@progbits")
	directive.Number(out, listing.Comment, "\t;SQ_PGM_RESOURCES:STACK_SIZE = ", c.stackEntries)
	c.fillResources(&p.stats)
	return p.stats
}

func (c *compilation) printConfig(out *listing.Listing) {
	resources, control := isa.StageResources(c.job.Func.Conv), 0
	if c.kills {
		control = isa.KillEnable
	}
	directive.Long(out, resources, c.registers|c.stackEntries<<8, isa.ControlRegister, control)
	if resources == isa.ResourcesRegister {
		directive.Long(out, isa.LDSRegister, (c.ldsBytes+3)/4)
	}
}

func (c *compilation) fillResources(s *compiler.Stats) {
	s.VGPRs, s.LDSBytes, s.Occupancy = c.registers, c.ldsBytes, isa.MaxWaves
	if waves := isa.GPRsPerSIMD / c.registers; waves < s.Occupancy {
		s.Occupancy, s.LimitedBy, s.Excess = waves, "VGPRs", c.registers-isa.GPRsPerSIMD/(waves+1)
	}
	if c.ldsBytes > 0 {
		const maxGroupSize = 256
		size := c.job.GroupSize
		items := max(min(int(size[0])*int(size[1])*int(size[2]), maxGroupSize), 1)
		groups := c.chip.LDSBytes / c.ldsBytes
		if waves := groups * ((items-1)/c.chip.WaveSize + 1); waves < s.Occupancy {
			s.Occupancy, s.LimitedBy, s.Excess = waves, "LDS", c.ldsBytes-c.chip.LDSBytes/(groups+1)
		}
	}
}

// placeClauses gives each clause its address, and returns the size of the program in slots.
func (f *function) placeClauses() int32 {
	address := int32(len(f.program))
	for i := range f.program {
		if s := &f.program[i]; s.op == isa.RunFetch {
			s.target, address = address, address+isa.FetchSlots*s.code.len()
		}
	}
	for i := range f.program {
		if s := &f.program[i]; s.op.Is(isa.RunsALU) {
			s.target, address = address, address+s.slots
		}
	}
	return address
}

func (p *printer) printProgram() {
	p.stats.CodeBytes = slotBytes * int(p.placeClauses())
	for i := range p.program {
		p.printStep(&p.program[i], i+1 < len(p.program) && p.program[i+1].op == isa.End)
	}
	for i := range p.program {
		if s := &p.program[i]; s.op == isa.RunFetch {
			p.printHeading("\tFetch clause starting at ", s)
			p.printCode(s.code)
		}
	}
	for i := range p.program {
		if s := &p.program[i]; s.op.Is(isa.RunsALU) {
			p.printHeading("\tALU clause starting at ", s)
			p.printCode(s.code)
		}
	}
}

func (p *printer) begin(indent string) {
	p.text, p.sources = p.out.Text, len(p.out.Sources)
	p.put(indent)
}

// from adds lines to the sources of the current line.
func (p *printer) from(loc ir.Loc) {
	n := len(p.out.Sources)
	all := p.locs.AppendLines(p.out.Sources, loc)
	for _, line := range all[n:] {
		if !slices.Contains(all[p.sources:n], line) {
			all[n] = line
			n++
		}
	}
	p.out.Sources = all[:n]
}

func (p *printer) end(kind listing.Kind) {
	p.out.Text = p.text
	p.out.EndLine(kind)
}

// endInstruction closes the line of an instruction of the packed code.
func (p *printer) endInstruction(i int32) {
	in := &p.code[i]
	p.from(in.loc)
	for j := range in.src {
		if loc := in.src[j].loc; loc != 0 {
			p.from(loc)
		}
	}
	p.end(listing.Instruction)
	p.stats.Instructions++
	if p.pressure != nil {
		p.out.Lines[len(p.out.Lines)-1].VGPRs = p.pressure(i)
	}
}

func (p *printer) printStep(s *step, endsProgram bool) {
	p.begin("\t")
	if s.op.Kind() == isa.RAT {
		p.rat(&p.code[s.code.first], endsProgram)
		p.endInstruction(s.code.first)
		return
	}
	if s.op.Kind() == isa.Export {
		p.export(&p.code[s.code.first])
		p.endInstruction(s.code.first)
		return
	}
	p.control(s)
	p.fromStep(s)
	p.end(listing.Instruction)
	if s.op != isa.Pad {
		p.stats.Instructions++
	}
}

// fromStep maps a clause to the line of its last instruction, which is the branch if it has one.
func (p *printer) fromStep(s *step) {
	if s.code.len() > 0 {
		p.from(p.code[s.code.end-1].loc)
	} else {
		p.from(s.loc)
	}
}

func (p *printer) printHeading(heading string, s *step) {
	p.begin(heading)
	p.number(int(s.target))
	p.put(":")
	p.end(listing.Label)
}

func (p *printer) printCode(code span) {
	groupStart := code.first
	for i := code.first; i < code.end; i++ {
		in := &p.code[i]
		p.begin("\t  ")
		p.instruction(in)
		p.endInstruction(i)
		if kind := in.op.Kind(); kind != isa.ALU && kind != isa.LDS {
			continue
		}
		p.stats.ALUSlots++
		if in.flags&endsGroup != 0 {
			p.stats.ALUGroups++
			p.printLiterals(p.code[groupStart : i+1])
			groupStart = i + 1
		}
	}
}

func (w *writer) instruction(in *inst) {
	switch kind := in.op.Kind(); {
	case kind == isa.Export:
		w.export(in)
	case in.op.Is(isa.Swizzled):
		w.texture(in)
	case in.op == isa.FetchConstant:
		w.constantFetch(in)
	case kind == isa.Fetch:
		w.fetch(in)
	case kind == isa.RAT:
		w.rat(in, false)
	case kind == isa.Control:
		w.put(in.op.String())
	default:
		w.alu(in)
	}
}

// printLiterals maps each line of literals to the instructions that read them.
func (p *printer) printLiterals(group []inst) {
	for first := 0; first < p.literals.count; first += 2 {
		p.begin("\t")
		p.literalPair(first)
		for i := range group {
			for _, o := range group[i].sources() {
				if o.needsLiteral() && p.literals.find(o.bare())&^1 == first {
					p.from(group[i].loc)
				}
			}
		}
		p.end(listing.Instruction)
	}
	p.literals.count = 0
}

// controlBlocks splits the control-flow instructions, which start at a line, at their jumps and targets.
func (f *function) controlBlocks(line int) []compiler.Block {
	jumps := func(s step) bool { return s.op.Is(isa.Jumps) && s.op != isa.Push && s.op != isa.Pop }
	blockAt := make([]int, len(f.program)+1)
	for i, s := range f.program {
		if jumps(s) {
			blockAt[s.target], blockAt[i+1] = 1, 1
		}
	}
	var blocks []compiler.Block
	for i := range f.program {
		if i == 0 || blockAt[i] != 0 {
			blocks = append(blocks, compiler.Block{Label: "@" + strconv.Itoa(i), First: line + i})
		}
		blockAt[i], blocks[len(blocks)-1].End = len(blocks)-1, line+i+1
	}
	for i := range blocks[:len(blocks)-1] {
		b := &blocks[i]
		last := f.program[b.End-line-1]
		divergent := jumps(last) && last.op != isa.LoopStart
		if b.Edges = []compiler.Edge{{To: i + 1, Divergent: divergent}}; jumps(last) && blockAt[last.target] != i+1 {
			b.Edges = append(b.Edges, compiler.Edge{To: blockAt[last.target], Divergent: divergent})
		}
	}
	return blocks
}

// List appends the code as the passes so far have left it.
func (c *compilation) List(out *listing.Listing, _ ir.Locs) {
	p := c.newPrinter(out)
	if len(c.program) > 0 {
		p.printProgram()
		return
	}
	for b, block := range c.blocks {
		out.Add(listing.Label, fmt.Sprintf("block %d:", b))
		if len(c.clauses) == 0 {
			p.printUnpacked(c.insts[block.insts.first:block.insts.end])
		}
		for _, clause := range c.clauses[block.clauses.first:block.clauses.end] {
			p.printCode(clause.code)
		}
	}
}

func (p *printer) printUnpacked(insts []inst) {
	for i := range insts {
		if in := &insts[i]; in.op != isa.Invalid {
			p.begin("\t  ")
			p.instruction(in)
			p.from(in.loc)
			p.end(listing.Instruction)
			p.printLiterals(insts[i : i+1])
		}
	}
}
