package object

import (
	"wavebolt/compiler/ir"
	"wavebolt/targets/internal/gcn/abi"
	"wavebolt/targets/internal/gcn/descriptor"
)

func (f *Function) enables(in abi.Input) int64 { return descriptor.Bit(f.Inputs.Enabled.Has(in)) }

// lastItemID returns the highest dimension whose work-item id the kernel receives.
func (f *Function) lastItemID() int64 { return f.enables(abi.ItemIDY) + f.enables(abi.ItemIDZ) }

// startup is the records from which a function's system starts it. Which of them there are depends on the system.
// It is large, and so is made as each function is written.
type startup struct {
	align    uint64
	settings descriptor.Kernel // of a kernel or a shader
	config   []uint32
	header   *descriptor.Header
}

// hasDescriptor reports whether a function's settings are written as one.
func (m *module) hasDescriptor(f *function) bool { return m.HSA && f.Source.IsKernel() }

// hasHeader reports whether they come before its code instead.
func (m *module) hasHeader(f *function) bool { return m.Mesa && f.Source.IsKernel() }

func (m *module) startupOf(f *function) (s startup) {
	const entryAlign, functionAlign = 256, 4
	source := f.Source
	if s.align = max(source.Align, functionAlign); source.IsEntry() {
		s.align = max(s.align, entryAlign)
	}
	switch {
	case source.IsKernel():
		arguments := m.kernargSegment(f)
		if s.settings = m.kernelSettings(f, arguments.size); m.hasHeader(f) {
			s.header = descriptor.HeaderOf(m.Subtarget, &s.settings, int(arguments.align))
		}
	case source.Conv.IsGraphics():
		if s.settings = m.kernelSettings(f, 0); m.Mesa && source.IsEntry() {
			s.settings[descriptor.UserSGPRs] = 2 // the implicit buffer's address; the driver counts the rest
		}
	}
	if !m.HSA && !m.PAL {
		s.config = m.config(f, &s.settings)
	}
	return s
}

// config returns a function's record in .AMDGPU.config.
func (m *module) config(f *function, settings *descriptor.Kernel) []uint32 {
	var config descriptor.Config
	conv := f.Source.Conv
	if f.Source.IsKernel() || conv.IsGraphics() {
		config = descriptor.ConfigOf(m.Subtarget, settings)
	}
	config.SpilledSGPRs, config.SpilledVGPRs = uint32(f.SpilledSGPRs), uint32(f.SpilledVGPRs)
	if conv.IsGraphics() && conv != ir.ConvCS {
		return m.graphicsConfig(f, config)
	}
	return config.Words()
}

func (m *module) kernelSettings(f *function, kernargBytes uint64) descriptor.Kernel {
	const prefetchLineBytes = 128
	k, u, stats, bit := descriptor.Usual(m.Subtarget), &f.usage, &f.record.Stats, descriptor.Bit
	k[descriptor.LDSBytes], k[descriptor.ScratchBytes] = int64(stats.LDSBytes), int64(stats.ScratchBytes)
	k[descriptor.KernargBytes], k[descriptor.DynamicStack] = int64(kernargBytes), bit(u.dynamicStack && (!m.HSA || m.CodeObject >= 500)) // reserved before that

	k[descriptor.UserSGPRs], k[descriptor.ScratchDescriptor] = int64(f.Inputs.UserSGPRs), bit(m.HasOS() && !m.ArchitectedScratch)
	k[descriptor.DispatchPtr], k[descriptor.QueuePtr] = f.enables(abi.DispatchPtr), f.enables(abi.QueuePtr)
	k[descriptor.KernargPtr], k[descriptor.DispatchID] = f.enables(abi.KernargPtr), f.enables(abi.DispatchID)
	k[descriptor.FlatScratchInit], k[descriptor.PreloadLength] = f.enables(abi.FlatScratchInit), int64(f.Inputs.Preloaded)
	k[descriptor.WaveOffset], k[descriptor.PrivateSegment] = bit(u.scratch), bit(u.scratch)
	k[descriptor.GroupIDX], k[descriptor.GroupIDY], k[descriptor.GroupIDZ] = f.enables(abi.GroupIDX), f.enables(abi.GroupIDY), f.enables(abi.GroupIDZ)
	k[descriptor.LastItemID] = f.lastItemID()

	k[descriptor.VGPRs], k[descriptor.SGPRs] = int64(max(stats.VGPRs, 1)), int64(max(u.sgprs, 1))
	k[descriptor.AccumOffset] = int64(m.AccumulatorOffset(u.vgprs))
	k[descriptor.ReserveVCC], k[descriptor.ReserveFlatScratch] = bit(u.vcc), bit(u.flatScratch)
	if !m.Flat {
		k[descriptor.ReserveFlatScratch] = bit(m.HSA) // whose descriptor has no way to give it up
	}

	k[descriptor.Denormals32], k[descriptor.Denormals16And64] = int64(f.Mode.F32.Field()), int64(f.Mode.F16F64.Field())
	k[descriptor.DX10Clamp], k[descriptor.IEEEMode] = bit(f.Mode.DX10Clamp), bit(f.Mode.IEEE)
	k[descriptor.PrefetchLines] = int64(min((f.CodeBytes+prefetchLineBytes-1)/prefetchLineBytes, 1<<m.PrefetchBits()-1))
	return k
}
