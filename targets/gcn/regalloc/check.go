package regalloc

import (
	"errors"
	"fmt"
	"maps"

	"wavebolt/targets/gcn/mir"
)

// The checker runs the allocated code on symbols. It follows what each register holds, along its
// bank's edges, and proves that every use finds the value that it named before allocation.

// A symbol is a temp that is no copy, or a constant.
type symbol struct {
	temp mir.Temp
	bits uint32
}

// contents is what the registers are known to hold.
type contents map[mir.Reg]symbol

type checker struct {
	*Allocator
	entries [][2]contents // by block and bank; nil until reached
	changed bool
}

// symbolOf returns what a temp stands for. ok is false if it may be anything.
func (a *Allocator) symbolOf(t mir.Temp) (s symbol, ok bool) {
	if s, copied := a.copyOf[t]; copied {
		return s, s != symbol{temp: undefined}
	}
	return symbol{temp: t}, t != mir.NoTemp
}

const undefined = ^mir.Temp(0)

// partSymbol returns what dword i of a use stands for.
func (a *Allocator) partSymbol(use mir.Operand, i int) (symbol, bool) {
	switch use.Kind {
	case mir.Const:
		return symbol{bits: uint32(use.Slice(i, 1).Value)}, true
	case mir.Temps:
		return a.symbolOf(a.f.Parts(use)[i])
	}
	return symbol{}, false
}

// recordCopies notes what the loose copies mean, before rewriting removes them.
func (a *Allocator) recordCopies() {
	f := a.f
	a.copyOf = map[mir.Temp]symbol{}
	for b := range f.Blocks {
		for i := range f.Blocks[b].Insts {
			in := &f.Blocks[b].Insts[i]
			if in.Op != mir.Copy || !isLoose(f, in) {
				continue
			}
			for k, t := range f.Parts(f.Defs(in)[0]) {
				s, ok := a.partSymbol(f.Uses(in)[0], k)
				if !ok {
					s = symbol{temp: undefined}
				}
				a.copyOf[t] = s
			}
		}
	}
}

// check proves the rewritten code, which still has its phis.
func (a *Allocator) check() error {
	c := checker{Allocator: a, entries: make([][2]contents, len(a.f.Blocks)), changed: true}
	c.entries[0] = [2]contents{{}, {}}
	for c.changed {
		c.changed = false
		for b := range a.f.Blocks {
			if err := c.runBlock(mir.BlockID(b)); err != nil {
				return fmt.Errorf("bb.%d: %w", b, err)
			}
		}
	}
	return nil
}

func bankOf(r mir.Reg) mir.Bank {
	if r >= mir.V0 {
		return mir.Vector
	}
	return mir.Scalar
}

// state is the contents of both banks.
type state [2]contents

func (s state) set(r mir.Reg, held symbol, known bool) {
	if known {
		s[bankOf(r)][r] = held
	} else {
		delete(s[bankOf(r)], r)
	}
}

// runBlock runs a block from what is known at its start. Knowledge only
// shrinks as more paths are seen, so a fault found at any time is real.
func (c *checker) runBlock(b mir.BlockID) error {
	f, block := c.f, &c.f.Blocks[b]
	s := state{{}, {}}
	for bank := range s {
		maps.Copy(s[bank], c.entries[b][bank])
	}
	for i := len(block.Phis()); i < len(block.Insts); i++ {
		if err := c.runInst(s, &block.Insts[i]); err != nil {
			return fmt.Errorf("%s: %w", f.AppendInst(nil, &block.Insts[i], "bb."), err)
		}
	}
	for bank := range mir.Vector + 1 {
		if err := c.enterPhis(s, b, bank); err != nil {
			return err
		}
		for _, succ := range block.Succs(bank) {
			c.meet(&c.entries[succ][bank], s[bank])
		}
	}
	return nil
}

func (c *checker) meet(entry *contents, incoming contents) {
	if *entry == nil {
		*entry, c.changed = maps.Clone(incoming), true
	}
	for r, held := range *entry {
		if other, ok := incoming[r]; !ok || other != held {
			delete(*entry, r)
			c.changed = true
		}
	}
}

func (c *checker) expect(s state, r mir.Reg, use mir.Operand, part int) error {
	if want, matters := c.partSymbol(use, part); matters {
		if held, known := s[bankOf(r)][r]; !known || held != want {
			return fmt.Errorf("register %d holds %v, not %v", r, held, want)
		}
	}
	return nil
}

func (c *checker) enterPhis(s state, from mir.BlockID, bank mir.Bank) error {
	inputs := c.f.AppendPhiInputs(nil, from, bank)
	for _, input := range inputs {
		for i, t := range c.f.Parts(input.Def) {
			if c.nodes[t].dead {
				continue
			}
			if err := c.expect(s, c.regOf(t), input.Use, i); err != nil {
				return fmt.Errorf("the phi of temp %d: %w", t, err)
			}
		}
	}
	for _, input := range inputs {
		for _, t := range c.f.Parts(input.Def) {
			if !c.nodes[t].dead {
				s.set(c.regOf(t), symbol{temp: t}, true)
			}
		}
	}
	return nil
}

func (c *checker) runInst(s state, in *mir.Inst) error {
	f := c.f
	defs, uses := f.Defs(in), f.Uses(in)
	for _, use := range uses {
		for i := range f.Parts(use) {
			if err := c.expect(s, use.Reg+mir.Reg(i), use, i); err != nil {
				return err
			}
		}
		if use.Constraint == mir.Tied && use.Reg != defs[0].Reg {
			return errors.New("the tied use is not in the def's registers")
		}
	}
	switch {
	case in.Op == mir.Swap:
		x, hasX := s[mir.Vector][defs[0].Reg]
		y, hasY := s[mir.Vector][defs[1].Reg]
		s.set(defs[0].Reg, y, hasY)
		s.set(defs[1].Reg, x, hasX)
		return nil
	case in.Op == mir.Copy && defs[0].Kind == mir.Physical && defs[0].Dwords == 1:
		held, known := c.partSymbol(uses[0], 0)
		if uses[0].Kind == mir.Physical {
			held, known = s[uses[0].Bank][uses[0].Reg]
		}
		s.set(defs[0].Reg, held, known)
		return nil
	case in.Op == mir.Call:
		saved := mir.CalleeSaved()
		for _, bank := range s {
			maps.DeleteFunc(bank, func(r mir.Reg, _ symbol) bool { return !saved.Has(r) })
		}
	}
	return c.write(s, defs, uses)
}

func (c *checker) write(s state, defs, uses []mir.Operand) error {
	for _, def := range defs {
		for i, t := range c.f.Parts(def) {
			r := def.Reg + mir.Reg(i)
			if def.Constraint != mir.Fixed && !c.allowed.Has(r) && !c.file.named.Has(r) && r&^1 != mir.VCC {
				return fmt.Errorf("register %d is reserved", r)
			}
			s.set(r, symbol{temp: t}, true)
		}
		for _, use := range uses {
			for i, t := range c.f.Parts(use) {
				if def.Constraint == mir.EarlyClobber && use.Constraint != mir.Tied && t != mir.NoTemp && def.Overlaps(use.Reg+mir.Reg(i), 1) {
					return errors.New("an early clobber shares a register with a use")
				}
			}
		}
	}
	return nil
}
