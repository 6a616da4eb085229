package mir

import "wavebolt/internal/reuse"

// A Checkpoint remembers a function's instructions, so that a pass can try something and take it back.
// Blocks and edges must stay as they are. Keep one to reuse its storage.
type Checkpoint struct {
	temps    int
	operands []Operand
	insts    []Inst
	ends     []int // in insts, by block
}

// Save records the function.
func (c *Checkpoint) Save(f *Func) {
	c.temps, c.operands, c.insts, c.ends = len(f.Banks), append(c.operands[:0], f.operands...), reuse.Emptied(c.insts, f.NumInsts()), c.ends[:0]
	for b := range f.Blocks {
		c.insts = append(c.insts, f.Blocks[b].Insts...)
		c.ends = append(c.ends, len(c.insts))
	}
}

// Restore returns the function to what Save recorded.
func (c *Checkpoint) Restore(f *Func) {
	f.Banks, f.parts, f.operands = f.Banks[:c.temps], f.parts[:c.temps], append(f.operands[:0], c.operands...)
	f.Edited()
	start := 0
	for b, end := range c.ends {
		f.Blocks[b].Insts, start = append(f.Blocks[b].Insts[:0], c.insts[start:end]...), end
	}
}
