package emu

import (
	"wavebolt/compiler/ir"
	"wavebolt/compiler/launch"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/subtarget"
)

// isPlainAccess reports whether an operation is a load, store or atomic of bytes as they are, at an address of each lane's.
func isPlainAccess(op isa.Op) bool {
	return !op.Is(isa.NoAddress|isa.Formatted|isa.ToLDS) && op.DataDwords() > 0 &&
		(op.Is(isa.Load|isa.Store) || atomicOperation(op.AtomicKind()) != nil)
}

func vectorMemory(op isa.Op) executor {
	if op.Info().Format.IsFlat() && (isPlainAccess(op) || op.Is(isa.ToLDS) && op.Is(isa.Load)) {
		return (*wave).accessFlat
	}
	return nil
}

func (w *wave) accessFlat(in *inst) {
	window := w.flatWindow(in)
	if window == nil {
		w.accessLanes(in, (*wave).locateFlat)
		return
	}
	w.loadAll(in, window, 0, in.Dst[0].Reg)
	w.issueAccess(in, 1<<ir.Global)
}

// eventOf returns how the counters see a vector memory instruction.
func eventOf(in *inst) subtarget.Event {
	switch {
	case len(in.writes) == 0 && !in.is(isa.Load):
		return subtarget.VectorStore
	case in.Op.ImageVariant()&(isa.Sample|isa.Gather|isa.LevelQuery|isa.Samples) != 0:
		return subtarget.Sample
	}
	return subtarget.VectorLoad
}

// accessLanes does each active lane's access, at the place that locate computes.
func (w *wave) accessLanes(in *inst, locate func(w *wave, in *inst, lane int) place) {
	var reached uint // a bit for each space
	for lane := range lanesOf(w.exec()) {
		p := locate(w, in, lane)
		if w.err != nil {
			return
		}
		reached |= 1 << p.space
		w.transfer(in, lane, p)
	}
	w.issueAccess(in, reached)
}

// issueAccess counts a vector memory instruction, given a bit for each space that it has reached.
func (w *wave) issueAccess(in *inst, reached uint) {
	if in.info.Format == isa.FLAT {
		if w.countFlat(in, reached&(1<<ir.Local) != 0); reached == 1<<ir.Local && !w.st.FlatInOrder {
			return
		}
	}
	t := w.await(w.queueOf(eventOf(in)), in.writes)
	if in.loadsIntoLDS() {
		w.startFill(in, t)
	}
	if w.misses(in) == allLevels && !in.is(isa.Store) && reached&(1<<ir.Global) != 0 {
		w.lastCoherent = t
	}
	if in.is(isa.Store|isa.Atomic) && reached&(1<<ir.Global) != 0 {
		w.lastGlobalStore = t
		w.notePublished(t)
	}
	if w.st.StoresHoldData && in.is(isa.Store|isa.Atomic) {
		w.holdData(t, spanOf(&in.Src[0]))
	}
}

// countFlat issues the half of a flat access that goes to LDS.
func (w *wave) countFlat(in *inst, reachesLDS bool) {
	q := flatLDSQueue
	if w.st.FlatInOrder {
		q = w.queueOf(subtarget.LDSAccess)
	}
	if t := w.enqueue(q); reachesLDS {
		w.expect(t, 1, in.writes)
	}
}

// flatOffset returns the part of an address that all lanes share.
func (w *wave) flatOffset(in *inst) uint64 {
	offset := uint64(in.ByteOffset())
	if in.info.Format.HasScalarBase() {
		offset += w.scalar(in, &in.Src[1+bit(!in.is(isa.Load))])
	}
	return offset
}

func (w *wave) locateFlat(in *inst, lane int) place {
	var address uint64
	if vaddr := &in.Src[0]; vaddr.Kind != mc.Absent {
		address = w.laneValue(vaddr, lane)
	}
	offset := w.flatOffset(in)
	if in.info.Format == isa.SCRATCH && w.st.CheckedScratchBase && int32(address) < 0 {
		w.failLane(lane, "the scratch address %d is negative before its offset, which fails this chip's range check", int32(address))
	}
	// The aperture is chosen before the offset is added.
	switch aperture := address >> 32; {
	case in.info.Format == isa.FLAT && aperture == launch.SharedAperture:
		return place{ir.Local, truncate(address+offset, 32)}
	case in.info.Format == isa.FLAT && aperture == launch.PrivateAperture, in.info.Format == isa.SCRATCH:
		// Without an OS, nothing says how flat_scratch is to be set.
		if w.launch.Platform.OS != launch.NoOS && w.pair(mc.FlatScratch) != w.flatScratch() {
			w.failLane(lane, "the access reaches private memory, and flat_scratch is not set up")
		}
		if in.is(isa.Atomic) && in.size == 8 {
			w.failLane(lane, "the atomic reaches private memory, where the hardware drops one of 64 bits")
		}
		return place{ir.Private, truncate(address+offset, 32)}
	}
	return place{ir.Global, address + offset}
}
