package regalloc

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// registerFile records when each register is taken, in a line with a bit for every point.
// Most functions use few of the registers, so each gets its line when it is first considered.
type registerFile struct {
	words  []uint64
	stride int                 // words in a line
	lineOf [mir.NumRegs]uint16 // line 0 stays empty
	opened []mir.Reg           // by line, from 1
	calls  []call

	used  mir.RegSet // taken at some point, other than by a call
	named mir.RegSet // by a Fixed operand
}

// A call takes, for one point, every register but those that survive it.
type call struct {
	at        point
	survivors mir.RegSet
}

func (file *registerFile) reset(end point) {
	const usualLines = 192
	for _, r := range file.opened {
		file.lineOf[r] = 0
	}
	file.stride = int(end)/64 + 1 | 1 // an odd one spreads the lines over the cache
	file.words = reuse.Zeroed(reuse.Emptied(file.words, usualLines*file.stride), file.stride)
	file.opened, file.calls, file.used, file.named = file.opened[:0], file.calls[:0], mir.RegSet{}, mir.RegSet{}
}

func (file *registerFile) line(r mir.Reg) []uint64 {
	return file.words[int(file.lineOf[r])*file.stride:]
}

func (file *registerFile) isOpen(r mir.Reg) bool { return file.lineOf[r] != 0 }

// open gives a register its line.
func (file *registerFile) open(r mir.Reg) {
	file.opened = append(file.opened, r)
	file.lineOf[r] = uint16(len(file.opened))
	file.words = reuse.Grown(file.words, file.stride)[:len(file.words)+file.stride]
	clear(file.line(r))
	for i := range file.calls {
		file.clobber(r, &file.calls[i])
	}
}

func (file *registerFile) clobber(r mir.Reg, c *call) {
	if !c.survivors.Has(r) {
		file.line(r)[c.at>>6] |= 1 << (c.at & 63)
	}
}

func (file *registerFile) bookCall(c call) {
	file.calls = append(file.calls, c)
	for _, r := range file.opened {
		file.clobber(r, &c)
	}
}

// bitsFrom returns the bits, in the word of a point, from that point on.
func bitsFrom(start point) uint64 { return ^uint64(0) << (start & 63) }

// bitsBefore returns the bits, in the word of the last point before end, up to that point.
func bitsBefore(end point) uint64 { return ^uint64(0) >> (-end & 63) }

// isFree reports whether a register is free throughout some spans.
func (file *registerFile) isFree(r mir.Reg, spans ...span) bool {
	if !file.isOpen(r) {
		file.open(r)
	}
	words := file.line(r)
	for _, s := range spans {
		i, last, bits := s.start>>6, (s.end-1)>>6, bitsFrom(s.start)
		for ; i < last; i, bits = i+1, ^uint64(0) {
			if words[i]&bits != 0 {
				return false
			}
		}
		if i == last && words[i]&bits&bitsBefore(s.end) != 0 {
			return false
		}
	}
	return true
}

// take books a register for some spans.
func (file *registerFile) take(r mir.Reg, spans ...span) {
	if !file.isOpen(r) {
		file.open(r)
	}
	words := file.line(r)
	for _, s := range spans {
		file.used[r/64] |= 1 << (r % 64)
		i, last, bits := s.start>>6, (s.end-1)>>6, bitsFrom(s.start)
		for ; i < last; i, bits = i+1, ^uint64(0) {
			words[i] |= bits
		}
		if i == last {
			words[i] |= bits & bitsBefore(s.end)
		}
	}
}

// book takes the n registers from r.
func (file *registerFile) book(r mir.Reg, n int, start, end point) {
	for i := range mir.Reg(n) {
		file.take(r+i, span{start: start, end: end})
	}
}

// isBrief reports whether a span lies within two words, which is all that nextCandidate looks at.
func (s span) isBrief() bool { return s.start < s.end && (s.end-1)>>6-s.start>>6 < 2 }

// nextCandidate returns the first usable register, from r in steps up to end, that is free
// in the words where a span starts and ends. Most registers fail this test, which is quick.
func (file *registerFile) nextCandidate(r, step, end mir.Reg, s span, usable *mir.RegSet) mir.Reg {
	if s.start >= s.end {
		return r
	}
	first, last, head, tail := int(s.start>>6), int((s.end-1)>>6), bitsFrom(s.start), bitsBefore(s.end)
	if first == last {
		head, tail = head&tail, 0
	}
	for words, stride := file.words, file.stride; r < end; r += step {
		if line := int(file.lineOf[r]) * stride; words[line+first]&head == 0 && words[line+last]&tail == 0 && usable.Has(r) {
			break
		}
	}
	return r
}

// taken counts the numbered SGPRs, and the vector registers of either kind, that are taken at a point.
func (file *registerFile) taken(p point) (count [2]uint16) {
	for i, r := range file.opened {
		if r&^1 != mir.VCC {
			count[min(mir.BankOf(r), mir.Vector)] += uint16(file.words[(i+1)*file.stride+int(p>>6)] >> (p & 63) & 1)
		}
	}
	return count
}
