package object

import (
	"maps"
	"slices"
	"strings"

	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/descriptor"
	"wavebolt/targets/internal/gcn/metadata"
)

// describeForPAL adds each function to the metadata that the front end began, in whichever of PAL's three forms that has.
func (m *module) describeForPAL() *diag.Diagnostic {
	if pairs := m.Source.PALRegisters; pairs != nil && m.Source.PALMetadata == "" {
		m.palRegisters = m.olderPALMetadata(pairs)
		return nil
	}
	root := metadata.NewTree()
	if packed := m.Source.PALMetadata; packed != "" {
		given, err := metadata.Unpack([]byte(packed))
		if err != nil {
			return diag.Errorf(0, "!amdgpu.pal.metadata.msgpack is not MessagePack: %v", err)
		}
		root = given.Tree()
	}
	byName := root.Has("amdpal.version") && root.At("amdpal.version").First().Number() >= 3
	pipeline := root.At("amdpal.pipelines").First()
	registers := pipeline.At(".registers").Map()
	for i := range m.functions {
		f := &m.functions[i]
		name := directive.RawName(&f.Source.Symbol)
		switch s := stageOf(f.Source.Conv); {
		case f.Source.IsEntry():
			entry := pipeline.At(".hardware_stages").At("." + s.name)
			entry.At(".entry_point").SetText("_amdgpu_" + s.name + "_main")
			entry.At(".entry_point_symbol").SetText(name)
			entry.At(".scratch_memory_size").SetNumber(f.scratchForPAL())
			if f.describeCounts(entry); byName {
				m.of(f).describeStage(pipeline, entry, f)
			}
		case f.Source.Conv.IsGraphics():
			entry := pipeline.At(".shader_functions").At(name)
			entry.At(".backend_stack_size").SetNumber(uint64(f.FrameBytes))
			entry.At(".stack_frame_size_in_bytes").SetNumber(uint64(f.FrameBytes))
			entry.At(".lds_size").SetNumber(uint64(f.record.Stats.LDSBytes))
			f.describeCounts(entry)
		}
		if !byName {
			m.of(f).setRegisters(f, func(r register, bits uint32) {
				value := registers.Register(r.number, r.name)
				value.SetNumber(value.Number() | uint64(bits))
			})
		}
	}
	m.metadata = root.Document()
	return nil
}

func (f *function) scratchForPAL() uint64 { return ir.AlignUp(uint64(f.record.Stats.ScratchBytes), 16) }

func (f *function) describeCounts(entry *metadata.Tree) {
	entry.At(".sgpr_count").SetNumber(uint64(max(f.record.Stats.SGPRs, 1)))
	entry.At(".vgpr_count").SetNumber(uint64(max(f.record.Stats.VGPRs, 1)))
}

// setRegisters gives the bits that a function needs set. A function that shaders call counts towards the compute stage.
func (m *module) setRegisters(f *function, set func(register, uint32)) {
	const extraLDSShift, scratchEnabled = 8, 1
	if !f.Source.IsKernel() && !f.Source.Conv.IsGraphics() {
		return
	}
	settings := m.startupOf(f).settings
	s, c := stageOf(f.Source.Conv), descriptor.ConfigOf(m.Subtarget, &settings)
	first, second := register{s.resources, "COMPUTE_PGM_RSRC1"}, register{s.resources + 1, "COMPUTE_PGM_RSRC2"}
	if s.name != computeStage {
		suffix := "_" + strings.ToUpper(s.name)
		first.name, second.name = "SPI_SHADER_PGM_RSRC1"+suffix, "SPI_SHADER_PGM_RSRC2"+suffix
		if c.Resources1, c.Resources2 = c.Resources1&commonBits, c.Resources2&scratchEnabled; m.WGP {
			c.Resources1 |= s.ordered | s.wgp*uint32(settings[descriptor.WGPMode])
		}
	}
	if f.Source.Conv == ir.ConvPS {
		c.Resources2 |= m.extraLDS(f) << extraLDSShift
		set(inputsEnabled, f.Shader.Enabled)
		set(inputsPlaced, f.Shader.Placed)
	}
	set(first, c.Resources1)
	set(second, c.Resources2)
	if m.WaveSize == 32 && s.wave32Bit != 0 && f.Source.IsEntry() {
		set(s.wave32, s.wave32Bit)
	}
}

// olderPALMetadata returns pairs of a register and its value, of which some registers are PAL's own.
func (m *module) olderPALMetadata(given []uint64) (pairs []uint32) {
	const vgprCounts, sgprCounts, scratchSizes = 0x10000021, 0x10000028, 0x10000044
	registers := map[uint32]uint32{}
	for ; len(given) >= 2; given = given[2:] {
		registers[uint32(given[0])] |= uint32(given[1])
	}
	for i := range m.functions {
		f := &m.functions[i]
		m.of(f).setRegisters(f, func(r register, bits uint32) { registers[r.number] |= bits })
		if order, stats := stageOf(f.Source.Conv).order, &f.record.Stats; f.Source.IsEntry() {
			registers[vgprCounts+order] = max(registers[vgprCounts+order], uint32(stats.VGPRs), 1)
			registers[sgprCounts+order] = max(registers[sgprCounts+order], uint32(stats.SGPRs), 1)
			registers[scratchSizes+order] = max(registers[scratchSizes+order], uint32(f.scratchForPAL()))
		}
	}
	for _, r := range slices.Sorted(maps.Keys(registers)) {
		pairs = append(pairs, r, registers[r])
	}
	return pairs
}

// pixelInputNames are by bit.
var pixelInputNames = [...]string{
	"persp_sample", "persp_center", "persp_centroid", "persp_pull_model", "linear_sample", "linear_center", "linear_centroid", "line_stipple_tex",
	"pos_x_float", "pos_y_float", "pos_z_float", "pos_w_float", "front_face", "ancillary", "sample_coverage", "pos_fixed_pt",
}

// describeStage gives by name, as version 3 does, what the registers would say.
func (m *module) describeStage(pipeline, entry *metadata.Tree, f *function) {
	settings := m.startupOf(f).settings
	flag := func(key string, s descriptor.Setting) { entry.At(key).SetBool(settings[s] != 0 && s.On(m.Subtarget)) }
	entry.At(".debug_mode").SetBool(false)
	flag(".forward_progress", descriptor.ForwardProgress)
	flag(".mem_ordered", descriptor.MemoryOrdered)
	flag(".wgp_mode", descriptor.WGPMode)
	if m.IEEEMode {
		flag(".ieee_mode", descriptor.IEEEMode)
	}
	entry.At(".scratch_en").SetBool(f.usage.scratch)
	entry.At(".lds_size").SetNumber(uint64((f.record.Stats.LDSBytes + m.LDSBlock - 1) / m.LDSBlock * m.LDSBlock))
	switch {
	case stageOf(f.Source.Conv).name == computeStage:
		entry.At(".excp_en").SetNumber(0)
		entry.At(".trap_present").SetBool(false)
	case f.Source.Conv == ir.ConvPS:
		registers := pipeline.At(".graphics_registers")
		registers.At(".ps_extra_lds_size").SetNumber(uint64(f.record.Stats.LDSBytes))
		for bit, name := range pixelInputNames {
			registers.At(".spi_ps_input_ena").At("." + name + "_ena").SetBool(f.Shader.Enabled>>bit&1 != 0)
			registers.At(".spi_ps_input_addr").At("." + name + "_ena").SetBool(f.Shader.Placed>>bit&1 != 0)
		}
	}
}
