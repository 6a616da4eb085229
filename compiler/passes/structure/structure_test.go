package structure

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"wavebolt/compiler/flow"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/passes"
	"wavebolt/compiler/passes/simplify"
)

// newJob starts a function with a uniform parameter and a divergent one.
func newJob(scalar bool) (j *passes.Job, b *simplify.Builder, uniform, divergent ir.Value) {
	j = &passes.Job{
		Func: &ir.Func{}, Features: &passes.Features{Scalar: scalar}, Budget: passes.NewBudget(context.Background()),
		Params: []passes.Register{{InReg: true}, {}}, Optimize: true,
	}
	j.Reset()
	b = simplify.NewBuilder(j)
	return j, b, b.Leaf(ir.OpParam, ir.I32, 0), b.Leaf(ir.OpParam, ir.I32, 1)
}

func record(b *simplify.Builder, v ir.Value) {
	b.Emit(ir.Inst{Op: ir.OpStore, Imm: ir.Access{Space: ir.Local, Size: 4}.Imm()}, b.I32(0), v)
}

// randomJob makes a function whose values reach across a random graph.
func randomJob(seed uint64, scalar bool) *passes.Job {
	r := rand.New(rand.NewPCG(seed, 1))
	j, b, uniform, divergent := newJob(scalar)
	n, backward, mixing := 2+r.IntN(24), r.IntN(4), 1+r.IntN(12)
	for range n {
		j.NewBlock("")
	}
	for from := range n - 1 {
		for range []int{0, 1, 1, 1, 2, 2, 2, 2, 2, 2}[r.IntN(10)] {
			to := from + 1 + r.IntN(min(n-from-1, 1+r.IntN(8)))
			if r.IntN(10) < backward {
				to = 1 + r.IntN(max(from, 1))
			}
			if !slices.Contains(j.Blocks[from].Succs, ir.BlockID(to)) {
				j.AddEdge(ir.BlockID(from), ir.BlockID(to))
			}
		}
	}
	var dom flow.Dominators
	dom.Compute(j.Blocks)
	pools := make([][]ir.Value, n)
	pick := func(block ir.BlockID) ir.Value {
		if pool := pools[block]; len(pool) > 0 && r.IntN(mixing) > 0 {
			return pool[max(r.IntN(len(pool)), r.IntN(len(pool)))]
		}
		return []ir.Value{uniform, divergent}[r.IntN(2)]
	}
	for _, block := range dom.Order {
		if b.Block = block; block != 0 {
			pools[block] = slices.Clone(pools[dom.Idom[block]])
			for range r.IntN(2) * len(j.Blocks[block].Preds) {
				pools[block] = append(pools[block], b.Phi(ir.I32))
			}
		}
		for range r.IntN(3) {
			v := b.AddImm(b.Mul(b.Xor(pick(block), pick(block)), b.I32(r.Uint32()|1)), r.Uint64())
			pools[block] = append(pools[block], v)
			record(b, v)
		}
		switch len(j.Blocks[block].Succs) {
		case 0:
			b.Op(ir.OpRet, ir.Void, pick(block))
		case 1:
			b.Op(ir.OpBr, ir.Void)
		default:
			b.Op(ir.OpCondBr, ir.Void, b.ICmpImm(ir.ULT, pick(block), 1<<31+r.Uint64N(1<<20)))
		}
	}
	for _, block := range dom.Order {
		for _, phi := range flow.Phis(&j.Body, block) {
			var args []ir.Value
			for _, pred := range j.Blocks[block].Preds {
				args = append(args, pick(pred))
			}
			j.SetArgs(phi, args...)
		}
	}
	return j
}

// trace runs one lane for at most the given number of blocks, and returns what it stores and returns.
func trace(t *testing.T, j *passes.Job, params [2]uint32, blocks int) (out []uint32, returned bool) {
	values := make([]uint32, len(j.Insts))
	for v, in := range j.Insts {
		switch in.Op {
		case ir.OpConst:
			values[v] = uint32(in.Imm)
		case ir.OpParam:
			values[v] = params[in.Imm]
		case ir.OpUndef:
			values[v] = 0xdead
		}
	}
	for at, from := ir.BlockID(0), ir.NoBlock; blocks > 0; blocks-- {
		block, before := &j.Blocks[at], slices.Clone(values)
		for _, v := range block.Insts {
			arg := func(i int) uint32 { return values[j.Arg(v, i)] }
			switch in := j.Inst(v); in.Op {
			case ir.OpPhi:
				values[v] = before[j.Arg(v, slices.Index(block.Preds, from))]
			case ir.OpStore:
				out = append(out, arg(1))
			case ir.OpRet:
				return append(out, arg(0)), true
			case ir.OpBr:
				at, from = block.Succs[0], at
			case ir.OpCondBr:
				at, from = block.Succs[1-arg(0)], at
			case ir.OpSelect:
				values[v] = arg(2 - int(arg(0)))
			default:
				values[v] = compute(t, in, arg(0), arg(1))
			}
		}
	}
	return out, false
}

func compute(t *testing.T, in *ir.Inst, x, y uint32) uint32 {
	if result, ok := map[ir.Op]uint32{
		ir.OpAdd: x + y, ir.OpSub: x - y, ir.OpMul: x * y, ir.OpAnd: x & y, ir.OpOr: x | y, ir.OpXor: x ^ y, ir.OpShl: x << (y & 31),
	}[in.Op]; ok {
		return result
	}
	holds, ok := map[ir.Predicate]bool{
		ir.EQ: x == y, ir.NE: x != y, ir.ULT: x < y, ir.ULE: x <= y, ir.UGT: x > y, ir.UGE: x >= y,
	}[in.Predicate()]
	if !ok || in.Op != ir.OpICmp {
		t.Fatalf("cannot evaluate %v", in.Op)
	}
	if holds {
		return 1
	}
	return 0
}

func TestRandomGraphsKeepTheirMeaning(t *testing.T) {
	for seed := range uint64(4000) {
		scalar := seed%4 > 0
		before, after := randomJob(seed, scalar), randomJob(seed, scalar)
		Run(after)
		if err := Validate(after); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		r := rand.New(rand.NewPCG(seed, 2))
		for range 4 {
			params := [2]uint32{r.Uint32(), r.Uint32()}
			want, returned := trace(t, before, params, 30)
			limit := 150
			if returned {
				limit = 10000
			}
			got, _ := trace(t, after, params, limit)
			if n := min(len(want), len(got)); !slices.Equal(want[:n], got[:n]) || returned && len(want) != len(got) {
				t.Fatalf("seed %d: got %v, want %v", seed, got, want)
			}
		}
	}
}

// graph makes a function from lists of successors. Every block stores, and those named branch on the divergent parameter.
func graph(succs [][]ir.BlockID, divergentBlocks ...ir.BlockID) *passes.Job {
	j, b, uniform, divergent := newJob(true)
	for range succs {
		j.NewBlock("")
	}
	for block, to := range succs {
		b.Block = ir.BlockID(block)
		record(b, uniform)
		tested := uniform
		if slices.Contains(divergentBlocks, b.Block) {
			tested = divergent
		}
		switch len(to) {
		case 0:
			b.Op(ir.OpRet, ir.Void)
		case 1:
			b.Jump(to[0])
		default:
			b.Branch(b.ICmpImm(ir.EQ, tested, uint64(block)), to[0], to[1])
		}
	}
	return j
}

func TestCommonShapesNeedFewFlags(t *testing.T) {
	type counts struct{ ifs, exits, phis int }
	for _, c := range []struct {
		name      string
		succs     [][]ir.BlockID
		divergent []ir.BlockID
		want      counts
	}{
		{"if", [][]ir.BlockID{{2, 1}, {2}, {}}, []ir.BlockID{0}, counts{1, 0, 0}},
		{"if-else", [][]ir.BlockID{{1, 2}, {3}, {3}, {}}, []ir.BlockID{0}, counts{1, 0, 0}},
		{"nested ifs", [][]ir.BlockID{{1, 3}, {2, 3}, {3}, {}}, []ir.BlockID{0, 1}, counts{2, 0, 0}},
		{"early return", [][]ir.BlockID{{1, 2}, {}, {}}, []ir.BlockID{0}, counts{1, 0, 0}},
		{"while", [][]ir.BlockID{{1}, {2, 3}, {1}, {}}, []ir.BlockID{1}, counts{0, 1, 0}},
		{"do-while", [][]ir.BlockID{{1}, {1, 2}, {}}, []ir.BlockID{1}, counts{0, 1, 0}},
		{"short circuit", [][]ir.BlockID{{1, 3}, {2, 3}, {4}, {4}, {}}, []ir.BlockID{0, 1}, counts{3, 0, 1}},
		{"break", [][]ir.BlockID{{1}, {2, 3}, {1, 3}, {}}, []ir.BlockID{1}, counts{1, 1, 1}},
		{"uniform tangle", [][]ir.BlockID{{1, 2}, {2, 3}, {3, 4}, {4}, {}}, nil, counts{}},
		{"if in a uniform loop with two exits", [][]ir.BlockID{{1}, {2, 3}, {3}, {4, 5}, {1, 5}, {}}, []ir.BlockID{1}, counts{1, 0, 0}},
	} {
		j := graph(c.succs, c.divergent...)
		Run(j)
		if err := Validate(j); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
		var got counts
		for b, shape := range j.Shapes {
			got.phis += len(flow.Phis(&j.Body, ir.BlockID(b)))
			switch shape.Branch {
			case passes.If:
				got.ifs++
			case passes.Exit:
				got.exits++
			}
		}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestCounterStaysUniformPastADivergentBreak(t *testing.T) {
	j, b, uniform, divergent := newJob(true)
	entry, header, latch, exit := j.NewBlock(""), j.NewBlock(""), j.NewBlock(""), j.NewBlock("")
	b.Block = entry
	b.Jump(header)
	b.Block = header
	counter := b.Phi(ir.I32)
	b.Branch(b.ICmp(ir.EQ, counter, divergent), exit, latch)
	b.Block = latch
	record(b, counter)
	next := b.AddImm(counter, 1)
	b.Branch(b.ICmp(ir.ULT, next, uniform), header, exit)
	j.SetArgs(counter, b.I32(0), next)
	b.Block = exit
	b.Op(ir.OpRet, ir.Void, counter)

	Run(j)
	result := j.Arg(j.Blocks[len(j.Blocks)-1].Terminator(), 0)
	if err := Validate(j); err != nil || j.Divergent[counter] || !j.Divergent[result] {
		t.Errorf("error %v; counter divergent in the loop: %v, after it: %v", err, j.Divergent[counter], j.Divergent[result])
	}
}
