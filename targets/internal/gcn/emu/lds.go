package emu

import (
	"math/bits"
	"slices"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/launch"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
	"wavebolt/targets/internal/gcn/subtarget"
)

func dataShare(op isa.Op) executor {
	switch {
	case op == isa.DS_APPEND || op == isa.DS_CONSUME:
		return func(w *wave, in *inst) {
			w.countLanes(in)
			w.awaitLDS(in)
		}
	case op.Info().Format == isa.DS && isPlainAccess(op):
		return func(w *wave, in *inst) {
			w.accessLDS(in)
			w.awaitLDS(in)
		}
	}
	return nil
}

func (w *wave) awaitLDS(in *inst) {
	if t := w.await(w.queueOf(subtarget.LDSAccess), in.writes); in.is(isa.Store | isa.Atomic) {
		w.lastLDSStore = t
	}
}

// ldsOffsets returns the offsets in bytes of an instruction's one or two addresses.
func ldsOffsets(in *inst, room *[2]uint32) []uint32 {
	if !in.is(isa.TwoAddresses) {
		return append(room[:0], uint32(in.ByteOffset()))
	}
	unit := uint32(in.size) << (6 * bit(in.is(isa.Stride64)))
	return append(room[:0], unit*in.Get(mc.Offset0), unit*in.Get(mc.Offset1))
}

func (w *wave) accessLDS(in *inst) {
	offsets := ldsOffsets(in, new([2]uint32))
	least := slices.Min(offsets)
	window := w.ldsWindow(in, least, slices.Max(offsets)-least+uint32(in.size))
	if window == nil {
		for lane := range lanesOf(w.exec()) {
			w.accessLDSInLane(in, lane, offsets)
		}
		return
	}
	for i, offset := range offsets {
		w.loadAll(in, window, offset-least, in.Dst[0].Reg+mc.Reg(i*int(in.size)/4))
	}
}

func (w *wave) accessLDSInLane(in *inst, lane int, offsets []uint32) {
	base, size := w.vgpr(in.Src[0].Reg)[lane], int(in.size)
	if len(offsets) == 1 {
		w.transfer(in, lane, w.locateInLDS(in, lane, base, offsets[0], size))
		return
	}
	for i, offset := range offsets {
		switch data := w.bytes(in, lane, w.locateInLDS(in, lane, base, offset, size), size); {
		case data == nil:
		case in.is(isa.Load):
			w.load(in, lane, data, in.Dst[0].Reg+mc.Reg(i*size/4))
		case i == 0 || offsets[0] != offsets[1]: // with equal offsets only the first is written
			w.store(in, lane, data, in.Src[1+i].Reg)
		}
	}
}

// noLDSLimit is the value of M0 that lets every address pass.
const noLDSLimit = 1<<32 - 1

func (w *wave) locateInLDS(in *inst, lane int, base, offset uint32, size int) place {
	if in.Has(mc.GDS) {
		return w.locateInGDS(lane, base+offset, size)
	}
	address := uint64(base + offset)
	switch limit := w.s[mc.M0]; {
	case w.st.CheckedLDSBase && int32(base) < 0 && offset != 0:
		w.failLane(lane, "the LDS address %d is negative before its offset, which this chip takes as out of bounds", int32(base))
	case w.st.LDSLimitInM0 && address+uint64(size) > uint64(limit) && limit != noLDSLimit:
		w.failLane(lane, "LDS address %d is beyond the limit of %d in m0: on this chip, set m0 to -1 first", address, limit)
	}
	return place{ir.Local, address}
}

// countLanes executes ds_append and ds_consume.
func (w *wave) countLanes(in *inst) {
	if in.Has(mc.GDS) {
		w.unsupported(in)
		return
	}
	counter := w.bytes(in, launch.NoLane, place{ir.Local, uint64(uint16(w.s[mc.M0])) + uint64(in.ByteOffset())}, 4)
	if counter == nil {
		return
	}
	old, count := le.Uint32(counter), uint32(bits.OnesCount64(w.exec()))
	if in.Op == isa.DS_CONSUME {
		count = -count
	}
	le.PutUint32(counter, old+count)
	w.writeLanes(in.Dst[0].Reg, w.alu.result[0].fill(old), w.exec())
}
