package mir

import (
	"errors"
	"slices"

	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
)

// CheckInst checks what the allocator relies on, and has package mc check the rest.
func (f *Func) CheckInst(in *Inst) error {
	if in.Op >= Entry || in.Written != 0 {
		return f.validatePseudo(in)
	}
	plain, operands := *in, f.Operands(in)
	if !f.Allocated {
		if err := f.validateConstraints(in); err != nil {
			return err
		}
		operands = f.withStandIns(operands)
	}
	if IsIndexedMove(in.Op) && !f.Target.Has(in.Op) {
		plain.Op = isa.V_MOV_B32
	}
	var out mc.Inst
	f.physical(&out, &plain, operands[:in.defs], operands[in.defs:])
	return mc.Check(f.Target, &out)
}

// withStandIns returns operands with registers that the allocator might give them: the
// same for the same temps, and otherwise different and aligned, but never VCC by luck.
func (f *Func) withStandIns(operands []Operand) []Operand {
	placed := slices.Clone(operands)
	var taken [NumBanks]Reg
	for i, o := range operands {
		if o.Kind == ScratchResource {
			placed[i] = Phys(S0, int(o.Dwords))
		}
		if o.Kind != Temps || o.Constraint == Fixed {
			continue
		}
		if same := slices.IndexFunc(operands[:i], func(other Operand) bool { return f.SameValue(&other, &o) }); same >= 0 {
			placed[i].Reg = placed[same].Reg
			continue
		}
		const pastFixedJobs = 36
		placed[i].Reg = o.Bank.First() + pastFixedJobs + taken[o.Bank]
		taken[o.Bank] += Reg(o.Dwords+3) &^ 3
	}
	return placed
}

func (f *Func) validateConstraints(in *Inst) error {
	uses := f.Uses(in)
	tied := slices.IndexFunc(uses, func(o Operand) bool { return o.Constraint == Tied })
	switch {
	case tied < 0 && in.Is(isa.Tied):
		return errors.New("a tied use is missing")
	case tied >= 0 && (tied != len(uses)-CountTied(uses) || !mayTie(f.Defs(in), uses[tied:])):
		return errors.New("tied uses must come last and be temps of the first defs' banks, and those defs not fixed")
	case in.Is(isa.ReadsVCC) && !slices.ContainsFunc(uses, isInVCC):
		return errors.New("a use fixed in VCC is missing")
	}
	return nil
}

func mayTie(defs, tied []Operand) bool {
	return len(defs) >= len(tied) && slices.EqualFunc(defs[:len(tied)], tied, func(def, use Operand) bool {
		return def.Constraint != Fixed && use.Kind == def.Kind && use.Bank == def.Bank
	})
}

func isInVCC(o Operand) bool { return o.Reg == VCC && (o.Kind == Physical || o.Constraint == Fixed) }

// SameValue reports whether two operands name the same thing, whatever their modifiers.
func (f *Func) SameValue(a, b *Operand) bool {
	switch {
	case a.IsReg() && b.IsReg() && (f.Allocated || a.Kind == Physical && b.Kind == Physical):
		return a.Reg == b.Reg && a.Dwords == b.Dwords
	case a.Kind == Temps && b.Kind == Temps:
		return slices.Equal(f.Parts(*a), f.Parts(*b))
	}
	return a.Kind == b.Kind && a.Value == b.Value
}

func (f *Func) validatePseudo(in *Inst) error {
	defs, uses := f.Defs(in), f.Uses(in)
	var fixed []Operand
	switch in.Op {
	case Copy, Phi:
		if len(defs) != 1 || !defs[0].IsReg() || in.Op == Copy && len(uses) != 1 {
			return errors.New("the operands are wrong")
		}
		for _, use := range uses {
			if use.IsReg() && (use.Dwords != defs[0].Dwords || use.Bank != Scalar && defs[0].Bank == Scalar) {
				return errors.New("a source has the wrong bank or width")
			}
		}
	case If, Retire, Else, Loop, BreakIf, BreakUnless, Rejoin:
		if slices.ContainsFunc(f.Operands(in), func(o Operand) bool { return o.Bank != Scalar || int(o.Dwords) != f.Wave.Dwords() }) {
			return errors.New("an operand is not a lane mask")
		}
	case Entry:
		fixed = defs
	case Return:
		fixed = uses
	case Call, TailCall:
		fixed = slices.Concat(defs, uses[1:])
	}
	if slices.ContainsFunc(fixed, func(o Operand) bool { return o.Kind == Temps && o.Constraint != Fixed }) {
		return errors.New("an operand is not fixed")
	}
	return nil
}
