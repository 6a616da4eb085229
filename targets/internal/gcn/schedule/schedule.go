// Package schedule orders GCN machine code within its blocks, before registers are allocated.
//
// It is a list scheduler on a dependence graph, run in up to two directions. A block that needs
// more registers than a full SIMD leaves it is first scheduled upwards, for low pressure. The
// function's worst block then sets a ceiling: the most registers that cost no further wave. Last,
// each block is scheduled downwards to hide latency, and never goes above that ceiling.
package schedule

import (
	"slices"

	"wavebolt/compiler/passes"
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mir"
	"wavebolt/targets/internal/gcn/subtarget"
)

// Scheduler holds the storage of one function at a time.
type Scheduler struct {
	st *subtarget.Subtarget

	code
	graph     graph
	upward    upward
	downward  downward
	pipeliner pipeliner
	repeater

	peak, ceiling counts      // of the plan, and of the schedule
	fullest       mir.BlockID // the block that needs the most VGPRs

	order []int32 // of the region just scheduled
}

// Run reorders a function in SSA form, and drops its scheduling barriers.
func (s *Scheduler) Run(f *mir.Func, habits passes.Habits) {
	s.f, s.st, s.habits, s.peak, s.ceiling = f, f.Target, habits, counts{}, counts{}
	if isTrivial(f) {
		return
	}
	if live, known := f.Liveness(); known {
		s.describe(f)
		s.graph.reset(&s.code)
		if s.hasBarriers {
			s.formPipelines()
		}
		s.peak = s.lowerPressure(live)
		if s.repeatConstants(live) {
			live, _ = f.Liveness() // of fewer temps between blocks than before
			s.describe(f)
			s.graph.reset(&s.code)
			s.peak = s.lowerPressure(live)
		}
		s.tradeWaves(live)
	}
	if s.hasBarriers {
		s.dropBarriers()
	}
}

// isTrivial reports whether a function is so short and plain that its order can hardly
// be bettered: its scalar loads come first, and then at most one other load, before any store.
func isTrivial(f *mir.Func) bool {
	const longest = 14
	insts := f.Blocks[0].Insts
	if len(f.Blocks) > 1 || len(insts) > longest {
		return false
	}
	computed, accessed, arithmetic := false, false, 0
	for i := 1; i < len(insts); i++ {
		switch in, info := &insts[i], insts[i].Info(); {
		case in.Op == mir.ScheduleBarrier || in.Op == mir.ScheduleGroup || info.Traits&isa.MatrixOp != 0:
			return false
		case info.Format == isa.SMEM:
			if computed {
				return false
			}
			continue
		case info.Traits&(isa.Load|isa.Store|isa.Atomic) != 0:
			if accessed && len(f.Defs(in)) > 0 {
				return false
			}
			accessed = true
		case info.Format.IsVALU():
			arithmetic++
		}
		computed = true
	}
	return arithmetic <= 2 // more could be interleaved
}

// Retreat schedules the function again, after the allocator has needed so many VGPRs more than it was meant to.
// It reports false if the schedule had taken none that it can give back.
func (s *Scheduler) Retreat(excess int) bool {
	live, known := s.f.Liveness()
	if !known || s.hasBarriers || s.ceiling[mir.Vector] <= s.peak[mir.Vector] {
		return false
	}
	s.ceiling[mir.Vector] -= int32(excess + s.vectorGap())
	for b := range mir.BlockID(len(s.f.Blocks)) {
		s.lowerBlock(live, b, s.ceiling)
	}
	s.hideLatency(live, s.ceiling)
	return true
}

// lowerBlock brings a block as near to a ceiling as it can, and returns its peak.
func (s *Scheduler) lowerBlock(live *mir.Liveness, b mir.BlockID, ceiling counts) counts {
	s.enter(live, b)
	peak := s.measure(b)
	for _, policy := range [...]policy{inSourceOrder, depthFirst} {
		if peak.excess(ceiling) > 0 {
			peak = s.relieve(b, policy, peak, ceiling)
		}
	}
	return peak
}

// lowerPressure reschedules the blocks that would cost waves, and returns the function's peak pressure.
func (s *Scheduler) lowerPressure(live *mir.Liveness) (peak counts) {
	free := s.ceilingFor(peak)
	s.fullest = 0
	for b := range mir.BlockID(len(s.f.Blocks)) {
		if worst := peak.max(s.lowerBlock(live, b, free)); worst != peak {
			if worst[mir.Vector] > peak[mir.Vector] {
				s.fullest = b
			}
			peak, free = worst, s.ceilingFor(worst).max(free)
		}
	}
	return peak
}

// relieve schedules a block upwards, and keeps that order if it is better. It returns the block's peak.
func (s *Scheduler) relieve(b mir.BlockID, p policy, peak, free counts) counts {
	nodes := s.nodesOf(b)
	s.upward.begin(&s.code, p)
	s.order = reuse.Emptied(s.order, len(nodes))[:len(nodes)]
	for end := len(nodes); end > 0; {
		start := regionStart(nodes, end)
		s.graph.build(nodes[start:end], nil)
		s.upward.run(&s.graph, s.order[start:end], int32(start))
		end = start
	}
	lower := s.upward.peak
	if lower.excess(free) >= peak.excess(free) {
		return peak
	}
	s.permute(s.f.Blocks[b].Insts, nodes)
	return s.measure(b)
}

// tradeWaves hides latency with as many waves as the peak allows. It tries fewer only while the turns
// that are lost for want of registers are half again the share of waves that would go, and keeps three in four.
func (s *Scheduler) tradeWaves(live *mir.Liveness) {
	most := s.wavesFor(s.peak)
	for waves := most; ; {
		s.ceiling = s.ceilingAt(waves, s.peak)
		s.f.AimVGPRs = int(s.ceiling[mir.Vector]) + s.vectorGap()
		cramped := s.hideLatency(live, s.ceiling)
		fewer := min(s.st.VGPRWaves(s.st.VGPRsFor(waves)+1), waves-1)
		if 4*fewer < 3*most || cramped < 1.5*float64(waves-fewer)/float64(waves) || s.ceilingAt(fewer, s.peak) == s.ceiling {
			return
		}
		waves = fewer
		for b := range mir.BlockID(len(s.f.Blocks)) {
			s.enter(live, b)
			s.measure(b)
		}
	}
}

// hideLatency schedules each block downwards. It returns the share of turns that the ceiling has left idle.
func (s *Scheduler) hideLatency(live *mir.Liveness, ceiling counts) float64 {
	s.downward.begin(&s.code, ceiling)
	turns, cramped := 1.0, 0.0
	for b := range mir.BlockID(len(s.f.Blocks)) {
		nodes, insts, first := s.nodesOf(b), s.f.Blocks[b].Insts, s.downward.turn
		if len(nodes) == 0 {
			live.Enter(b)
			continue
		}
		s.enter(live, b)
		s.downward.enter(nodes)
		for start := 0; start < len(nodes); {
			end := regionEnd(nodes, start)
			if end-start == 1 {
				s.downward.issue(&nodes[start])
			} else {
				s.graph.build(nodes[start:end], s.successors)
				s.order = s.downward.run(&s.graph, s.order[:0])
				s.permute(insts[start:end], nodes[start:end])
			}
			start = end
		}
		weight := float64(runs(&s.f.Blocks[b]))
		turns, cramped = turns+weight*float64(s.downward.turn-first), cramped+weight*float64(s.downward.cramped)
	}
	return cramped / turns
}

// runs guesses how often a block runs.
func runs(b *mir.Block) int {
	const tripsLog2, deepest = 3, 3
	return 1 << (tripsLog2 * min(b.LoopDepth, deepest))
}

// A region is a fence alone, or all that lies between two.
func regionEnd(nodes []node, start int) int {
	end := start + 1
	for nodes[start].role&fence == 0 && end < len(nodes) && nodes[end].role&fence == 0 {
		end++
	}
	return end
}

func regionStart(nodes []node, end int) int {
	start := end - 1
	for nodes[end-1].role&fence == 0 && start > 0 && nodes[start-1].role&fence == 0 {
		start--
	}
	return start
}

// permute puts instructions and their nodes in s.order.
func (s *Scheduler) permute(insts []mir.Inst, nodes []node) {
	order := s.order
	for start := range int32(len(order)) {
		if order[start] == start {
			continue
		}
		// Each cycle of the permutation is followed once, and marked as done.
		inst, n, to := insts[start], nodes[start], start
		for from := order[to]; from != start; to, from = from, order[from] {
			insts[to], nodes[to], order[to] = insts[from], nodes[from], to
			nodes[to].inst = &insts[to]
		}
		insts[to], nodes[to], order[to] = inst, n, to
		nodes[to].inst = &insts[to]
	}
}

// ceilingFor returns the most registers of each bank that a function with that peak can have without losing a wave.
func (s *Scheduler) ceilingFor(peak counts) counts { return s.ceilingAt(s.wavesFor(peak), peak) }

func (s *Scheduler) wavesFor(peak counts) int {
	vgprs := max(int(peak[mir.Vector])+s.sharedAGPRs(peak), int(peak[mir.Accumulator]))
	if s.f.Frame.Calls {
		const lastArgument = 31
		vgprs = max(vgprs, lastArgument)
	}
	waves, _, _ := s.st.Occupancy(subtarget.Usage{VGPRs: vgprs + s.vectorGap() - 1, SGPRs: int(peak[mir.Scalar]) + scalarGap + s.namedSGPRs(), GroupSize: s.st.WaveSize})
	return min(waves, s.f.MostWaves)
}

func (s *Scheduler) ceilingAt(waves int, peak counts) counts {
	return counts{
		mir.Scalar:      int32(min(s.st.SGPRsFor(waves)-s.namedSGPRs(), s.f.Limits[mir.Scalar]) - scalarGap),
		mir.Vector:      int32(min(s.st.VGPRsFor(waves)-s.sharedAGPRs(peak), s.f.Limits[mir.Vector]) - s.vectorGap()),
		mir.Accumulator: peak[mir.Accumulator],
	}
}

func (s *Scheduler) namedSGPRs() int { return s.st.ExtraSGPRs(true, s.f.Frame.Used, s.st.MayReplay()) }

// sharedAGPRs counts those that come out of the VGPRs' share.
func (s *Scheduler) sharedAGPRs(peak counts) int {
	if s.st.UnifiedVGPRs {
		return int(peak[mir.Accumulator])
	}
	return 0
}

// scalarGap is how many SGPRs the allocator is expected to lose between tuples, and to those with a fixed job.
const scalarGap = 6

// vectorGap is the same for VGPRs, of which a matrix's wide tuples lose more.
func (s *Scheduler) vectorGap() int {
	if s.hasMatrices {
		return 6
	}
	return 2
}

func (s *Scheduler) dropBarriers() {
	for b := range s.f.Blocks {
		block := &s.f.Blocks[b]
		block.Insts = slices.DeleteFunc(block.Insts, func(in mir.Inst) bool { return in.Op == mir.ScheduleBarrier || in.Op == mir.ScheduleGroup })
	}
}
