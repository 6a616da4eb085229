package random

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// shrinker makes edits to a module, and keeps those after which it still fails: it drops
// stores, straightens branches, and replaces values with their operands or with constants.
type shrinker struct {
	m     *ir.Module
	fails func(text string) bool
	undo  []func()
	text  string
}

func shrink(m *ir.Module, fails func(text string) bool) string {
	s := &shrinker{m: m, fails: fails}
	s.nameValues()
	s.text = m.String()
	for before := ""; before != s.text; {
		before = s.text
		for _, f := range slices.Backward(s.m.Funcs) {
			s.dropEffects(f)
			s.straighten(f)
			s.replaceValues(f)
			s.mergeBlocks(f)
		}
	}
	return s.text
}

// nameValues frees the values from their numbers, which edits would leave out of order.
func (s *shrinker) nameValues() {
	for _, f := range s.m.Funcs {
		for i, inst := range instructions(f) {
			if v, ok := inst.(value.Named); ok && !types.IsVoid(v.Type()) {
				v.SetName(fmt.Sprint("v", i))
			}
		}
	}
}

func instructions(f *ir.Func) (all []ir.Instruction) {
	for _, b := range f.Blocks {
		all = append(all, b.Insts...)
	}
	return all
}

func operands(f *ir.Func) (all []*value.Value) {
	for _, b := range f.Blocks {
		for _, inst := range b.Insts {
			all = append(all, inst.Operands()...)
		}
		all = append(all, b.Term.Operands()...)
	}
	return all
}

// set assigns so that try can take it back.
func set[T any](s *shrinker, place *T, to T) {
	old := *place
	*place, s.undo = to, append(s.undo, func() { *place = old })
}

func without[T any](s *shrinker, list *[]T, drop func(T) bool) {
	set(s, list, slices.DeleteFunc(slices.Clone(*list), drop))
}

// try makes an edit, clears away what that leaves dead, and keeps the result if it is shorter and still fails.
func (s *shrinker) try(edit func()) bool {
	s.undo = nil
	edit()
	s.sweep()
	if text := s.m.String(); len(text) < len(s.text) && s.fails(text) {
		s.text = text
		return true
	}
	for _, undo := range slices.Backward(s.undo) {
		undo()
	}
	return false
}

func hasEffect(inst ir.Instruction) bool {
	switch inst := inst.(type) {
	case *ir.InstAtomicRMW, *ir.InstCmpXchg:
		return true
	case value.Value:
		return types.IsVoid(inst.Type())
	}
	return true
}

// sweep removes the blocks, instructions, functions and variables that the kernel does not need.
func (s *shrinker) sweep() {
	live := map[any]bool{}
	var mark func(x any)
	mark = func(x any) {
		if live[x] {
			return
		}
		live[x] = true
		switch x := x.(type) {
		case *ir.Func:
			s.dropUnreachable(x)
			for _, b := range x.Blocks {
				mark(b.Term)
			}
			for _, inst := range slices.DeleteFunc(instructions(x), func(inst ir.Instruction) bool { return !hasEffect(inst) }) {
				mark(inst)
			}
		case value.User:
			for _, operand := range x.Operands() {
				mark(*operand)
			}
		}
	}
	mark(s.m.Funcs[len(s.m.Funcs)-1])
	without(s, &s.m.Funcs, func(f *ir.Func) bool { return !live[f] })
	without(s, &s.m.Globals, func(g *ir.Global) bool { return !live[g] })
	for _, f := range s.m.Funcs {
		for _, b := range f.Blocks {
			without(s, &b.Insts, func(inst ir.Instruction) bool { return !live[inst] })
		}
	}
}

// dropUnreachable also leaves each phi one entry for each edge that remains.
func (s *shrinker) dropUnreachable(f *ir.Func) {
	edges := map[*ir.Block][]value.Value{}
	for work := slices.Clone(f.Blocks[:min(len(f.Blocks), 1)]); len(work) > 0; work = work[1:] {
		for _, succ := range work[0].Term.Succs() {
			if edges[succ] = append(edges[succ], work[0]); len(edges[succ]) == 1 {
				work = append(work, succ)
			}
		}
	}
	without(s, &f.Blocks, func(b *ir.Block) bool { return edges[b] == nil && b != f.Blocks[0] })
	for _, b := range f.Blocks {
		for _, inst := range b.Insts {
			if phi, ok := inst.(*ir.InstPhi); ok {
				var kept []*ir.Incoming
				for _, pred := range edges[b] {
					kept = append(kept, phi.Incs[slices.IndexFunc(phi.Incs, func(in *ir.Incoming) bool { return in.Pred == pred })])
				}
				set(s, &phi.Incs, kept)
			}
		}
	}
}

// dropEffects tries to remove stores and the like, in ever smaller batches.
func (s *shrinker) dropEffects(f *ir.Func) {
	effects := func() []ir.Instruction {
		return slices.DeleteFunc(instructions(f), func(inst ir.Instruction) bool { return !hasEffect(inst) })
	}
	for size := len(effects()); size > 0; size /= 2 {
		for batch := range slices.Chunk(effects(), size) {
			s.try(func() {
				for _, b := range f.Blocks {
					without(s, &b.Insts, func(inst ir.Instruction) bool { return slices.Contains(batch, inst) })
				}
			})
		}
	}
}

func (s *shrinker) straighten(f *ir.Func) {
	for _, b := range f.Blocks {
		for _, succ := range b.Term.Succs() {
			if len(b.Term.Succs()) > 1 {
				s.try(func() { set[ir.Terminator](s, &b.Term, ir.NewBr(succ)) })
			}
		}
	}
}

// mergeBlocks joins a block to its only predecessor.
func (s *shrinker) mergeBlocks(f *ir.Func) {
	for _, b := range slices.Backward(f.Blocks) {
		jump, ok := b.Term.(*ir.TermBr)
		if !ok {
			continue
		}
		next := jump.Succs()[0]
		sharesNext := func(other *ir.Block) bool { return other != b && slices.Contains(other.Term.Succs(), next) }
		hasPhi := slices.ContainsFunc(next.Insts, func(inst ir.Instruction) bool { _, ok := inst.(*ir.InstPhi); return ok })
		if next == b || hasPhi || slices.ContainsFunc(f.Blocks, sharesNext) {
			continue
		}
		s.try(func() {
			set(s, &b.Insts, slices.Concat(b.Insts, next.Insts))
			set(s, &b.Term, next.Term)
			for _, inst := range instructions(f) {
				if phi, ok := inst.(*ir.InstPhi); ok {
					for _, in := range phi.Incs {
						if in.Pred == next {
							set[value.Value](s, &in.Pred, b)
						}
					}
				}
			}
		})
	}
}

func (s *shrinker) replaceValues(f *ir.Func) {
	for _, inst := range slices.Backward(instructions(f)) {
		old, ok := inst.(value.Value)
		if !ok || types.IsVoid(old.Type()) || !slices.Contains(instructions(f), inst) {
			continue
		}
		var candidates []value.Value
		if !types.IsPointer(old.Type()) {
			candidates = append(candidates, constant.NewZeroInitializer(old.Type()))
		}
		for _, operand := range inst.Operands() {
			if (*operand).Type().Equal(old.Type()) {
				candidates = append(candidates, *operand)
			}
		}
		for _, candidate := range candidates {
			if s.try(func() { s.replace(f, old, candidate) }) {
				break
			}
		}
	}
}

func (s *shrinker) replace(f *ir.Func, old, replacement value.Value) {
	for _, operand := range operands(f) {
		if *operand == old {
			set(s, operand, replacement)
		}
	}
}
