package emu

import (
	"wavebolt/compiler/ir"
	"wavebolt/targets/internal/gcn/isa"
	"wavebolt/targets/internal/gcn/mc"
)

// A window is the part of one buffer that all of a wave's lanes load from, where none can fault or meet a cache.
// Most loads have one, and so are checked once. The rest go lane by lane, which finds what is wrong.
type window struct {
	data    []byte
	offsets [maxLanes]uint32 // in data
}

// flatWindow returns the window of a flat or global access, or nil.
func (w *wave) flatWindow(in *inst) *window {
	if in.info.Format == isa.SCRATCH || w.mayBeStale() {
		return nil
	}
	return w.windowOf(in, ir.Global, w.flatOffset(in), uint64(in.size))
}

// ldsWindow returns the window of so many bytes of LDS from an offset, or nil.
func (w *wave) ldsWindow(in *inst, offset, bytes uint32) *window {
	if in.Has(mc.GDS) || len(w.fills) > 0 || w.st.LDSLimitInM0 && w.s[mc.M0] != noLDSLimit {
		return nil
	}
	return w.windowOf(in, ir.Local, uint64(offset), uint64(bytes))
}

func (w *wave) windowOf(in *inst, space ir.Space, offset, bytes uint64) *window {
	base := &in.Src[0]
	if !in.is(isa.Load) || in.is(isa.Atomic) || in.loadsIntoLDS() || !isVector(base) || w.recorder != nil {
		return nil
	}
	bases := operand{w.vgpr(base.Reg), &zeros}
	if base.Count > 1 {
		bases.high = w.vgpr(base.Reg + 1)
	}
	least, most, anySet := ^uint64(0), uint64(0), uint64(0)
	for lane := range lanesOf(w.exec()) {
		address := bases.at(lane) + offset
		least, most, anySet = min(least, address), max(most, address), anySet|address
	}
	memory := &w.launch.Memory
	if space == ir.Local {
		memory = w.lds
	}
	buffer := memory.Find(least)
	if buffer == nil || buffer != memory.Find(most) || most-buffer.Address+bytes > uint64(len(buffer.Data)) ||
		anySet&(w.alignment(in, space, int(in.size))-1) != 0 {
		return nil
	}
	w.window.data = buffer.Data[least-buffer.Address:]
	for lane, low := range bases.low {
		w.window.offsets[lane] = low + uint32(offset-least)
	}
	return &w.window
}

// loadAll fills the VGPRs from first with what lies so many bytes past each lane's place in a window.
func (w *wave) loadAll(in *inst, window *window, skip uint32, first mc.Reg) {
	data, offsets, lanes := window.data[skip:], &window.offsets, w.exec()
	if in.size < 4 {
		for lane := range lanesOf(lanes) {
			w.load(in, lane, data[offsets[lane]:][:in.size], first)
		}
	}
	for i := range in.size / 4 {
		register, dwords := w.vgpr(first+mc.Reg(i)), data[4*i:]
		for lane := range lanesOf(lanes) {
			register[lane] = le.Uint32(dwords[offsets[lane]:])
		}
	}
}
