package machine

import (
	"fmt"
	"strconv"
	"strings"

	"wavebolt/compiler/diag"
	"wavebolt/compiler/listing"
	"wavebolt/targets/internal/asmtext"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
)

// writeOutAssembly gives each line of inline assembly an instruction. Those that package mc reads
// are the real ones, so that the passes after this put waits and nops among them as anywhere else.
func (m *finisher) writeOutAssembly() {
	f := m.F
	if len(f.Assembly.Templates) == 0 {
		return
	}
	written := 0
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for i := range block.Insts {
			if in := &block.Insts[i]; in.Op == mir.Assembly {
				m.Serve(in)
				m.writeOut(in, written)
				written++
			} else {
				m.Add(*in)
			}
		}
		m.Commit(block)
	}
}

func (m *finisher) warn(format string, args ...any) {
	m.code.Warnings = append(m.code.Warnings, diag.Diagnostic{
		Severity: diag.Warning, Line: m.job.Locs.First(m.Loc), Message: fmt.Sprintf(format, args...),
	})
}

func (m *finisher) writeOut(in *mir.Inst, number int) {
	text := m.fillOperands(in, number)
	m.job.Budget.PayForText(2 * len(text))
	m.job.Spend(m.Loc, uint64(strings.Count(text, "\n")))
	lines, branches, rigid := m.readLines(text)
	if branches || rigid { // a wait among the lines could be jumped over, or have no place
		m.waitAtBoundary().Flags = mir.Soft
	}
	m.warnOfReserved(in)
	defs := append(registersIn(&m.F.Template(in).Clobbers), m.F.Defs(in)...)
	m.addLine(m.New(mir.Assembly, defs, m.F.Uses(in)), mir.WrittenLine{Text: "\t;;#ASMSTART", Kind: listing.Comment})
	for _, line := range lines {
		if line.Inst == nil || rigid || jumps(line.Inst) {
			m.addLine(m.New(mir.Assembly, nil, nil), line)
		} else {
			m.addLine(m.F.Lift(line.Inst), line)
		}
	}
	m.addLine(m.New(mir.Assembly, nil, nil), mir.WrittenLine{Text: "\t;;#ASMEND", Kind: listing.Comment})
}

func (m *finisher) addLine(in mir.Inst, line mir.WrittenLine) {
	lines := &m.F.Assembly.Lines
	*lines = append(*lines, line)
	in.Loc, in.Live, in.Written = m.Loc, m.Live, int32(len(*lines))
	m.Add(in)
}

func jumps(in *mc.Inst) bool {
	return in.Op.Is(isa.Branch) || in.Branch() != nil || in.Op == isa.S_SWAPPC_B64
}

func registersIn(set *mir.RegSet) (operands []mir.Operand) {
	for r := range mir.NumRegs {
		if set.Has(r) {
			operands = append(operands, reg(r))
		}
	}
	return operands
}

// warnOfReserved warns if a kernel's assembly overwrites what its scratch memory is reached through.
// An ordinary function has put those back.
func (m *finisher) warnOfReserved(in *mir.Inst) {
	var reserved mir.RegSet
	if resource := m.registers.Resource; resource != mir.NoReg {
		reserved.Add(resource, 4)
	}
	if frame := &m.F.Frame; frame.Calls || frame.Dynamic {
		reserved.Add(mir.StackPointer, 2)
	}
	touched := m.F.Template(in).Clobbers
	touched.AddOperands(m.F.Operands(in))
	if m.F.Kernel && touched.Intersects(&reserved) {
		m.warn("the assembly names a register that holds the stack pointer or the scratch descriptor")
	}
}

// readLines parses the text. It is rigid if nothing may be put between its lines, because it counts on their distances.
func (m *finisher) readLines(text string) (lines []mir.WrittenLine, branches, rigid bool) {
	warned := false
	for raw := range strings.Lines(text) {
		line, err := m.readLine(strings.TrimSpace(raw))
		if err != nil && !warned {
			m.warn("%.40q is passed through unchecked: %v", strings.TrimSpace(raw), err)
			warned = true
		}
		if in := line.Inst; in != nil {
			target := in.Branch()
			branches = branches || jumps(in)
			rigid = rigid || in.Op == isa.S_GETPC_B64 || in.Op == isa.S_CLAUSE || target != nil && target.Kind != mc.Symbolic
		}
		if rigid = rigid || err != nil; line.Kind != listing.Blank {
			lines = append(lines, line)
		}
	}
	return lines, branches, rigid
}

// longestInst is in bytes. It also stands for the size of a line that cannot be read.
const longestInst = 20

func (m *finisher) readLine(text string) (mir.WrittenLine, error) {
	line, s := mir.WrittenLine{Text: "\t" + text, Kind: listing.Comment}, asmtext.Scanner{Rest: text}
	if text == "" {
		line.Kind = listing.Blank
	}
	if label := s; label.Word() != "" && label.Accept(":") {
		line.Text, line.Kind, s = text, listing.Label, label
	}
	if s.AtEnd() {
		return line, nil
	}
	in, err := mc.ParseLine(m.st, s.Rest)
	if err != nil {
		line.Kind, line.Bytes = listing.Directive, longestInst
		return line, err
	}
	line.Kind, line.Inst, line.Bytes = listing.Instruction, &in, mc.Size(m.st, &in)
	return line, nil
}

// fillOperands returns the text of the function's so manyth use of inline assembly.
func (m *finisher) fillOperands(in *mir.Inst, number int) string {
	const perFunction = 1_000_000
	template := m.F.Template(in)
	text, err := template.Source.Expand(m.job.Func.Index*perFunction+number, func(i int, modifier string) (string, bool) {
		return m.spell(m.F.Operands(in)[template.Places[i]], modifier)
	})
	if err != nil {
		m.job.Fail(m.Loc, "%v", err)
	}
	return text
}

func (m *finisher) spell(o mir.Operand, modifier string) (text string, ok bool) {
	switch n := int64(o.Value); {
	case o.IsReg():
		return string(mc.AppendRegs(nil, o.Reg, int(o.Dwords))), modifier == "" || modifier == "r"
	case o.Kind == mir.Symbol:
		return m.F.Symbols[o.Value], modifier == "" || modifier == "c"
	case modifier == "n":
		return strconv.FormatInt(-n, 10), true
	case modifier == "c", modifier == "" && n >= -16 && n <= 64:
		return strconv.FormatInt(n, 10), true
	}
	return "0x" + strconv.FormatUint(o.Value, 16), modifier == ""
}

// printWritten prints a line of inline assembly as it was written.
func (m *finisher) printWritten(in *mir.Inst) {
	p, written := &m.printer, m.F.WrittenLine(in)
	p.used.AddOperands(m.F.Operands(in))
	if written.Inst == nil {
		m.code.Instructions--
	} else {
		lifted := m.F.Lift(written.Inst)
		p.used.AddOperands(m.F.Operands(&lifted))
		if len(m.job.Module.Debug.Lines) > 0 {
			m.locate(in)
		}
	}
	m.code.CodeBytes += written.Bytes
	start := len(p.Text)
	p.Text = append(p.Text, written.Text...)
	if written.Inst != nil && m.encodes() {
		if bytes := m.encode(in, written.Inst); m.job.Options.ShowEncodings {
			p.Text = appendEncoding(p.Text, tabColumns-1+len(p.Text)-start, written.Inst, bytes)
		}
	}
	p.Sources = m.job.Locs.AppendLines(p.Sources, in.Loc)
	p.EndLineWith(written.Kind, in.Live[mir.Vector], in.Live[mir.Scalar])
}
