package simplify

import (
	"math/bits"
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/internal/reuse"
)

// table finds instructions by what they compute. It is open-addressed, and at most half full.
type table struct {
	slots, spare []slot
	used         int
}

type slot struct {
	hash  uint32
	value ir.Value
}

// reset empties the table, and makes room for about n entries.
func (t *table) reset(n int) {
	t.slots, t.used = reuse.Zeroed(t.slots, 2<<bits.Len(uint(n|31))), 0
}

// find returns the slot of the instruction equal to in, or an empty one that the caller
// fills before the next call. Flags are not compared.
func (t *table) find(body *ir.Body, in *ir.Inst, args []ir.Value) *slot {
	if 2*t.used >= len(t.slots) {
		t.grow()
	}
	hash := hashOf(in, args)
	for i := hash; ; i++ {
		s := &t.slots[i&uint32(len(t.slots)-1)]
		if s.value == ir.None {
			s.hash = hash
			t.used++
			return s
		}
		if s.hash == hash && computes(body, s.value, in, args) {
			return s
		}
	}
}

func (t *table) grow() {
	t.slots, t.spare = reuse.Zeroed(t.spare, 4*len(t.slots)), t.slots
	mask := uint32(len(t.slots) - 1)
	for _, s := range t.spare {
		if s.value == ir.None {
			continue
		}
		i := s.hash
		for t.slots[i&mask].value != ir.None {
			i++
		}
		t.slots[i&mask] = s
	}
}

// hashOf is blind to the order of the first two operands, which may commute.
func hashOf(in *ir.Inst, args []ir.Value) uint32 {
	const spread = 0x9e3779b97f4a7c15
	h := (in.Imm ^ in.Imm>>29 ^ uint64(in.Op)<<20 ^ uint64(in.Type)<<36) * spread
	for i, arg := range args {
		if i > 1 {
			h *= spread
		}
		h += uint64(arg) * uint64(arg)
	}
	return uint32(h * spread >> 32)
}

func computes(body *ir.Body, v ir.Value, in *ir.Inst, args []ir.Value) bool {
	other := body.Inst(v)
	if other.Op != in.Op || other.Type != in.Type || other.Imm != in.Imm {
		return false
	}
	others := body.Args(v)
	return slices.Equal(others, args) ||
		in.Op.Is(ir.Commutative) && others[0] == args[1] && others[1] == args[0] && slices.Equal(others[2:], args[2:])
}
