package machine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/listing"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/mir"
)

// printer is the storage of print.
type printer struct {
	listing.Listing
	used     mir.RegSet
	starts   []int    // the first line of each block
	labels   []string // by block
	physical mc.Inst
}

const (
	commentColumn  = 40 // where llc starts a comment after a label
	tabColumns     = 8
	usualLineBytes = 48
)

// print writes the listing, and counts what the code uses.
func (m *finisher) print() {
	f, p, code := m.F, &m.printer, m.code
	lines := f.NumInsts() + len(f.Blocks)
	p.Text, p.Sources = reuse.Emptied(p.Text, usualLineBytes*lines), reuse.Emptied(p.Sources, 2*lines)
	p.Lines, p.starts = reuse.Emptied(p.Lines, lines), reuse.Emptied(p.starts, len(f.Blocks))
	p.Meter(m.job.Budget)
	m.nameLabels()
	m.encoder.reset()
	if f.Frame.Preloaded.IsReg() {
		m.printPreloadFallback()
	}
	for b := range f.Blocks {
		p.starts = append(p.starts, len(p.Lines))
		m.encoder.offsets = append(m.encoder.offsets, code.CodeBytes)
		m.printLabel(mir.BlockID(b))
		insts := f.Blocks[b].Insts
		for i := range insts {
			m.printInst(&insts[i])
		}
		code.Instructions += len(insts)
	}
	code.VGPRs, code.AGPRs, code.SGPRs = p.used.Extent(mir.Vector), p.used.Extent(mir.Accumulator), p.used.Extent(mir.Scalar)
	code.UsesVCC, code.UsesFlatScratch = p.used.Has(mir.VCC) || p.used.Has(mir.VCC+1), p.used.Has(mir.FlatScratch)
	if m.encodes() {
		code.Binary = m.encoder.finish()
	}
	if m.job.Options.Object {
		return
	}
	if m.job.Options.Explain {
		m.explain()
	}
	code.Listing = m.job.Keep(&p.Listing)
}

// printInst takes an instruction to its final form, which must be legal, and prints that.
func (m *finisher) printInst(in *mir.Inst) {
	if in.Written != 0 {
		m.printWritten(in)
		return
	}
	p, physical := &m.printer, &m.printer.physical
	*physical = mc.Inst{}
	if m.F.Physical(physical, in); in.HasTarget() {
		physical.Expr = p.labels[in.Offset]
	}
	if m.job.Options.Verify || m.encodes() { // text meets its check in the assembler
		if err := mc.Check(m.st, physical); err != nil {
			m.job.Fail(cmp.Or(in.Loc, ir.Loc(m.job.Func.Line)), "internal error: %s is illegal: %v", mc.Text(m.st, physical), err)
		}
	}
	if len(m.job.Module.Debug.Lines) > 0 {
		m.locate(in)
	}
	p.used.AddOperands(m.F.Operands(in))
	m.code.CodeBytes += mc.Size(m.st, physical)
	var bytes []byte
	if m.encodes() {
		bytes = m.encode(in, physical)
	}
	if m.job.Options.Object {
		return
	}
	start := len(p.Text)
	if p.Text = mc.Append(append(p.Text, '\t'), m.st, physical); m.job.Options.ShowEncodings {
		p.Text = appendEncoding(p.Text, tabColumns-1+len(p.Text)-start, physical, bytes)
	}
	p.Sources = m.job.Locs.AppendLines(p.Sources, in.Loc)
	p.EndLineWith(listing.Instruction, in.Live[mir.Vector], in.Live[mir.Scalar])
}

// nameLabels names each block that some branch goes to. The names are parts of one string.
func (m *finisher) nameLabels() {
	p, blocks := &m.printer, m.F.Blocks
	p.labels = reuse.Zeroed(p.labels, len(blocks))
	var names strings.Builder
	for b := range mir.BlockID(len(blocks)) {
		if b == 0 && m.F.Frame.Preloaded.IsReg() || slices.ContainsFunc(blocks[b].WavePreds, func(pred mir.BlockID) bool { return pred != b-1 }) {
			var room [48]byte
			name := strconv.AppendInt(append(room[:0], ".LBB"...), int64(m.job.Func.Index), 10)
			start := names.Len()
			names.Write(strconv.AppendInt(append(name, '_'), int64(b), 10))
			p.labels[b] = names.String()[start:]
		}
	}
}

// printLabel prints a block's label or, if it has none, a comment.
func (m *finisher) printLabel(b mir.BlockID) {
	p, block := &m.printer, &m.F.Blocks[b]
	start, kind := len(p.Text), listing.Label
	if p.Text = append(p.Text, p.labels[b]...); p.labels[b] == "" {
		p.Text, kind = strconv.AppendInt(append(p.Text, "; %bb."...), int64(b), 10), listing.Comment
	}
	p.Text = append(p.Text, ':')
	if block.Name != "" {
		const spaces = "                                        "
		p.Text = append(append(p.Text, spaces[:max(commentColumn-(len(p.Text)-start), 1)]...), "; %"...)
		p.Text = append(p.Text, block.Name...)
	}
	p.EndLine(kind)
}
