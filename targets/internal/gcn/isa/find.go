package isa

import (
	"slices"
	"strings"
	"sync"

	"wavebolt/compiler/ir"
)

// AtomicKind is what an atomic operation does to the value in memory.
type AtomicKind uint8

// The kinds. A CompareSwap takes the new value and then the expected one; a CompareFirstSwap, the other way round.
const (
	Swap AtomicKind = iota + 1
	CompareSwap
	CompareFirstSwap
	FloatCompareSwap
	FloatCompareFirstSwap
	Add
	Sub
	ReverseSub
	SubClamp
	CondSub
	SMin
	UMin
	SMax
	UMax
	And
	Or
	Xor
	MaskOr
	Inc
	Dec
	FAdd
	FMin
	FMax
	PackedAddF16
	PackedAddBF16
	numAtomicKinds
)

// ImageVariant says what an image operation does, and so which parts its address has. A plain load or store has none.
type ImageVariant uint32

// The variants.
const (
	Sample ImageVariant = 1 << iota
	Gather
	Horizontal
	Size
	LevelQuery
	Samples
	Ray
	Offsets
	Bias
	Reference
	Derivatives
	Coarse
	HalfDerivatives
	Level
	LevelZero
	MinLevel
	Raw
	RawSigned
)

// Predicate returns what a comparison tests, and false for other operations.
func (op Op) Predicate() (ir.Predicate, bool) {
	return ir.Predicate(op.Info().does), op.Is(compares)
}

// AtomicKind returns what an atomic operation does, or 0 for any other and for a few rare ones.
func (op Op) AtomicKind() AtomicKind {
	if !op.Is(Atomic) {
		return 0
	}
	return AtomicKind(op.Info().does)
}

// ImageVariant returns the variant of an image operation.
func (op Op) ImageVariant() ImageVariant {
	if info := op.Info(); info.Format == MIMG && info.Traits&Atomic == 0 {
		return ImageVariant(info.does)
	}
	return 0
}

// DataDwords returns how many dwords a load or store moves, or the size of the value that an atomic works on.
// That of an image operation depends on its mask.
func (op Op) DataDwords() int {
	info := op.Info()
	if info.Traits&ToLDS != 0 {
		return int(info.does)
	}
	if info.Traits&Load != 0 {
		return info.Dst[0].Dwords()
	}
	n := info.Src[info.DataSrc()].Dwords()
	if kind := op.AtomicKind(); info.Format != DS && (kind == CompareSwap || kind == FloatCompareSwap) {
		return n / 2
	}
	return n
}

// key is what selection knows of the operation that it wants.
type key struct {
	format Format
	dwords uint8
	does   detail
	traits Traits
}

// AccessTraits are those that tell apart the loads and stores of one format and size.
const AccessTraits = Load | Store | Byte | Short | Signed | Tied | HighHalf | TwoAddresses | Stride64 | NoAddress | Formatted | D16 | ToLDS

// packed fits a key in the low 52 bits of a word.
func (k key) packed() uint64 {
	const firstTrait, numTraits = Load, 14
	traits := uint64(k.traits/firstTrait)%(1<<numTraits)<<1 | uint64(k.traits&Tied/Tied)
	return uint64(k.format) | uint64(k.dwords)<<5 | traits<<11 | uint64(k.does)<<32
}

// keyOf returns the key under which an operation is found, if it has one.
func keyOf(op Op) (key, bool) {
	info := op.Info()
	k := key{format: info.Format, does: info.does}
	switch {
	case info.Traits&compares != 0:
		k.dwords = uint8(info.Src[0].Dwords())
		if info.Src[0].Is16() {
			k.dwords = 0
		}
		if info.Traits&WritesExec != 0 {
			k.format = narrowingCompare
		}
		return k, info.Traits&Alternate == 0
	case info.Traits&Atomic != 0:
		k.dwords, k.traits = uint8(op.DataDwords()), Atomic
		if info.Format == DS && info.Dst[0] != None {
			k.traits |= Load
		}
		return k, info.does != 0 && (info.Format != SMEM || info.Src[1] == B64)
	case info.Format == MIMG:
		k.traits = info.Traits & Store
		return k, op.ImageVariant() != Ray
	}
	k.dwords, k.does, k.traits = uint8(op.DataDwords()), 0, info.Traits&AccessTraits
	if info.Format == SMEM && info.Src[info.NumSrc()-min(info.NumSrc(), 2)] == B128 {
		k.format = scalarBuffer
	}
	return k, info.Traits&(Load|Store) != 0 && info.Traits&Alternate == 0
}

// Kinds of operation that a key tells from the rest of their format.
const (
	scalarBuffer = NumFormats + iota
	narrowingCompare
)

// index is built a page at a time, so that a compile pays only for the kinds that it uses.
var index [len(tables)]struct {
	once sync.Once
	rows []uint64 // sorted: each is a packed key times page, plus the row's number
}

func find(p int, k key) Op {
	entry := &index[p]
	entry.once.Do(func() {
		entry.rows = make([]uint64, 0, len(tables[p]))
		for i := range tables[p] {
			if k, ok := keyOf(Op(p*page + i)); ok {
				entry.rows = append(entry.rows, k.packed()*page+uint64(i))
			}
		}
		slices.Sort(entry.rows)
	})
	wanted := k.packed()
	if past, _ := slices.BinarySearch(entry.rows, (wanted+1)*page); past > 0 && entry.rows[past-1]/page == wanted {
		return Op(p*page) + Op(entry.rows[past-1]%page)
	}
	return 0
}

func pageOf(f Format) int {
	switch {
	case f == DS:
		return ldsPage
	case f.IsBuffer():
		return bufferPage
	case f == MIMG:
		return graphicsPage
	case f == SMEM, f == scalarBuffer:
		return scalarMemoryPage
	}
	return flatPage
}

// The functions below return 0 where no family has such an operation. A chip may still lack the one that they find.

// Compare returns the v_cmp for a predicate on operands of 16, 32 or 64 bits.
func Compare(p ir.Predicate, t ir.Type) Op {
	return find(comparePage, key{format: VOPC, dwords: uint8(t.Bits() / 32), does: tests(p)})
}

// NarrowingExec returns the v_cmpx that goes with a v_cmp of a predicate.
func NarrowingExec(op Op) Op {
	k, _ := keyOf(op)
	k.format = narrowingCompare
	return find(compareExecPage, k)
}

// ScalarCompare returns the s_cmp for a predicate.
func ScalarCompare(p ir.Predicate, t ir.Type) Op {
	return find(controlPage, key{format: SOPC, dwords: uint8(t.Bits() / 32), does: tests(p)})
}

// CompareWithImm16 returns the s_cmpk that goes with a 32-bit s_cmp. That of an equality zero-extends its constant.
func CompareWithImm16(op Op) Op {
	info := op.Info()
	if info.Format != SOPC || info.Traits&compares == 0 || info.Src[0] != B32 {
		return 0
	}
	return find(controlPage, key{format: SOPK, dwords: 1, does: info.does})
}

// Memory returns the load or store of a format that has exactly those AccessTraits, and moves so many
// dwords: one for a byte or a short. A load into half a register is Tied.
func Memory(f Format, traits Traits, dwords int) Op {
	return find(pageOf(f), key{format: f, dwords: uint8(dwords), traits: traits})
}

// ScalarBufferLoad is Memory for the s_buffer_load family.
func ScalarBufferLoad(traits Traits, dwords int) Op { return Memory(scalarBuffer, Load|traits, dwords) }

// AtomicOp returns an atomic operation on a value of so many dwords. Only in LDS does one that returns the old value differ.
func AtomicOp(f Format, kind AtomicKind, dwords int, returns bool) Op {
	k := key{f, uint8(dwords), detail(kind), Atomic}
	switch {
	case f == DS && returns:
		k.traits |= Load
	case f == MIMG:
		k.dwords = 0
	}
	return find(pageOf(f), k)
}

// Image returns the image operation of a variant.
func Image(v ImageVariant, stores bool) Op {
	k := key{format: MIMG, does: detail(v)}
	if stores {
		k.traits = Store
	}
	return find(graphicsPage, k)
}

// ForIntrinsic returns the matrix multiplication or conversion that LLVM names after it, such as "amdgcn.cvt.f32.fp8".
func ForIntrinsic(name string) Op {
	name = name[len("amdgcn."):]
	spells := func(mnemonic string) bool {
		if len(mnemonic) != len("v_")+len(name) {
			return false
		}
		for i, c := range []byte(mnemonic[len("v_"):]) {
			if c != name[i] && (c != '_' || name[i] != '.') {
				return false
			}
		}
		return true
	}
	for _, p := range [...]int{matrixPage, convertPage} {
		for i := range tables[p] {
			if row := &tables[p][i]; spells(row.Name) || row.renamed != nil && slices.ContainsFunc(row.renamed[:], spells) {
				return Op(p*page + i)
			}
		}
	}
	return 0
}

// IsDot reports whether the operation is a dot product.
func (op Op) IsDot() bool { return op/page == matrixPage && strings.HasPrefix(op.Info().Name, "v_dot") }
