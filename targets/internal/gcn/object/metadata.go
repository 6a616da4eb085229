package object

import (
	"math"
	"strconv"
	"strings"

	"wavebolt/compiler"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/listing"
	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/abi"
	"wavebolt/targets/internal/gcn/descriptor"
	"wavebolt/targets/internal/gcn/metadata"
)

// The metadata describes each kernel to the HSA runtime. It is most of the output for small kernels,
// so each is written before the next is described.

// addHSAMetadata gives the metadata to the text.
func (m *module) addHSAMetadata(text *compiler.Text) {
	outline := m.hsaOutline()
	text.Add(outline.PrintOpening)
	for i := range m.functions {
		if f := &m.functions[i]; f.Source.IsKernel() {
			text.AddNote(i, f.usage, func(l *listing.Listing) { m.kernelMetadata(f).PrintItem(l) })
		}
	}
	text.Add(outline.PrintClosing)
}

func (m *module) packHSAMetadata() []byte {
	const bytesPerKernel, bytesPerArgument = 1600, 160
	room := 256
	for i := range m.functions {
		if f := m.functions[i].Source; f.IsKernel() {
			room += bytesPerKernel + bytesPerArgument*len(f.Params)
		}
	}
	outline := m.hsaOutline()
	packed := outline.AppendOpening(make([]byte, 0, room))
	for i := range m.functions {
		if f := &m.functions[i]; f.Source.IsKernel() {
			packed = m.kernelMetadata(f).AppendPacked(packed)
		}
	}
	return outline.AppendClosing(packed)
}

// hsaOutline returns all of the metadata but the kernels.
func (m *module) hsaOutline() metadata.Outline {
	kernels := 0
	for i := range m.functions {
		kernels += int(descriptor.Bit(m.functions[i].Source.IsKernel()))
	}
	d := metadata.BeginOutline("amdhsa.kernels", kernels)
	if formats := m.Source.PrintfFormats; len(formats) > 0 {
		d.Key("amdhsa.printf").Begin(metadata.Array)
		for _, format := range formats {
			d.Text(format)
		}
		d.End()
	}
	d.Key("amdhsa.target").Text(m.target.ID())
	d.Key("amdhsa.version").Numbers(1, 1+uint64(descriptor.Bit(m.CodeObject >= 500)))
	d.End()
	return d
}

// kernelMetadata returns a document that lasts until the next call.
func (m *module) kernelMetadata(f *function) *metadata.Document {
	d := &m.kernel
	d.Reset()
	source, stats, arguments := f.Source, &f.record.Stats, m.kernargSegment(f)
	name, openCL := directive.RawName(&source.Symbol), source.OpenCL
	if openCL == nil {
		openCL = new(ir.OpenCLKernel)
	}
	count := func(key string, n int) { d.Key(key).Number(uint64(n)) }
	d.Begin(metadata.Map)
	if m.AGPRs {
		count(".agpr_count", f.usage.agprs)
	}
	m.describeArguments(d.Key(".args"), f, arguments)
	if openCL.EnqueueHandle != nil {
		d.Key(".device_enqueue_symbol").Text(directive.RawName(&openCL.EnqueueHandle.Symbol))
	} else if handle, ok := source.Attrs.Get("runtime-handle"); ok {
		d.Key(".device_enqueue_symbol").Text(handle)
	}
	count(".group_segment_fixed_size", stats.LDSBytes)
	d.Key(".kernarg_segment_align").Number(arguments.align)
	d.Key(".kernarg_segment_size").Number(arguments.size)
	if source.Attrs.Has("device-init") {
		d.Key(".kind").Text("init")
	} else if source.Attrs.Has("device-fini") {
		d.Key(".kind").Text("fini")
	}
	if version := m.Source.OpenCLVersion; version != nil {
		d.Key(".language").Text("OpenCL C")
		d.Key(".language_version").Numbers(version...)
	}
	count(".max_flat_workgroup_size", abi.GroupSize(source))
	describeGroupLimits(d, source)
	d.Key(".name").Text(name)
	count(".private_segment_fixed_size", stats.ScratchBytes)
	if size := source.RequiredSize; size[0] != 0 {
		d.Key(".reqd_workgroup_size").Numbers(uint64(size[0]), uint64(size[1]), uint64(size[2]))
	}
	count(".sgpr_count", stats.SGPRs)
	count(".sgpr_spill_count", f.SpilledSGPRs)
	d.Key(".symbol").Text(name + ".kd")
	if m.CodeObject >= 500 {
		if uniform, ok := source.Attrs.Get("uniform-work-group-size"); ok && uniform != "false" {
			count(".uniform_work_group_size", 1)
		}
		d.Key(".uses_dynamic_stack").Bool(f.usage.dynamicStack)
	}
	if openCL.VectorHint != ir.Void {
		d.Key(".vec_type_hint").Text(openCLType(openCL.VectorHint, openCL.SignedHint))
	}
	count(".vgpr_count", stats.VGPRs)
	count(".vgpr_spill_count", f.SpilledVGPRs)
	count(".wavefront_size", m.of(f).WaveSize)
	if m.WGP && m.CodeObject >= 500 {
		count(".workgroup_processor_mode", int(descriptor.Usual(m.Subtarget)[descriptor.WGPMode]))
	}
	if openCL.SizeHint != nil {
		d.Key(".workgroup_size_hint").Numbers(openCL.SizeHint...)
	}
	d.End()
	return d
}

func describeGroupLimits(d *metadata.Document, f *ir.Func) {
	limits, _ := f.Attrs.Get("amdgpu-max-num-workgroups")
	for _, key := range [...]string{".max_num_workgroups_x", ".max_num_workgroups_y", ".max_num_workgroups_z"} {
		if limits == "" {
			return
		}
		var limit string
		limit, limits, _ = strings.Cut(limits, ",")
		if n, err := strconv.ParseUint(strings.TrimSpace(limit), 10, 32); err == nil && n != 0 && n != math.MaxUint32 {
			d.Key(key).Number(n)
		}
	}
}

// openCLType returns a type's name in OpenCL C.
func openCLType(t ir.Type, signed bool) string {
	name := "unknown"
	switch t.Scalar() {
	case ir.I8:
		name = "char"
	case ir.I16:
		name = "short"
	case ir.I32:
		name = "int"
	case ir.I64:
		name = "long"
	case ir.F16:
		name = "half"
	case ir.F32:
		name = "float"
	case ir.F64:
		name = "double"
	default:
		return name
	}
	if t.IsInt() && !signed {
		name = "u" + name
	}
	if t.IsVector() {
		name += strconv.Itoa(t.Lanes())
	}
	return name
}
