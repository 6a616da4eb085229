package object

import (
	"debug/dwarf"
	"encoding/binary"

	"wavebolt/targets/internal/directive"
	"wavebolt/targets/internal/gcn/objfile"
)

// lineTable returns a table that has the module's source files, and no rows yet.
func (m *module) lineTable() *objfile.Lines {
	lines := new(objfile.Lines)
	if files := m.Source.Debug.Files; len(files) > 0 {
		lines.Files = append(append(lines.Files, files[0]), files...)
	}
	return lines
}

// addDebugUnit adds the least DWARF through which tools find the line table: a unit that covers every function.
func (m *module) addDebugUnit() {
	if len(m.Source.Debug.Files) == 0 {
		return
	}
	const version, formAddress, formString, formOffset = 4, 0x01, 0x08, 0x17
	add := func(name string) *record {
		m.data.Variables = append(m.data.Variables, directive.Variable{
			Symbol: directive.Symbol{Name: ".L" + name + "$"}, Section: directive.Named("." + name), Align: 1,
		})
		return &record{&m.data.Variables[len(m.data.Variables)-1]}
	}
	add("debug_abbrev").bytes(1, byte(dwarf.TagCompileUnit), 0,
		byte(dwarf.AttrStmtList), formOffset, byte(dwarf.AttrRanges), formOffset, byte(dwarf.AttrLowpc), formAddress,
		byte(dwarf.AttrName), formString, byte(dwarf.AttrCompDir), formString, 0, 0, 0)

	file, unit := m.Source.Debug.Files[0], add("debug_info")
	unit.bytes(0, 0, 0, 0, version, 0)
	unit.address(".Ldebug_abbrev$", 0, 4)
	unit.bytes(8, 1) // the size of an address, and the one abbreviation
	unit.address(".Ldebug_line$", 0, 4)
	unit.address(".Ldebug_ranges$", 0, 4)
	unit.Size += 8
	unit.bytes([]byte(file.Name + "\x00" + file.Directory + "\x00")...)
	binary.LittleEndian.PutUint32(unit.Pieces[0].Bytes, uint32(unit.Size-4))

	ranges := add("debug_ranges")
	for i := range m.functions {
		f := &m.functions[i]
		ranges.address(directive.RawName(&f.Source.Symbol), 0, 8)
		ranges.address(directive.RawName(&f.Source.Symbol), m.size(f), 8)
	}
	ranges.Size += 16
	add("debug_line")
}

// record is a variable that grows at its end.
type record struct{ *directive.Variable }

func (r *record) bytes(data ...byte) {
	r.Pieces = append(r.Pieces, directive.Piece{Offset: r.Size, Bytes: data})
	r.Size += uint64(len(data))
}

func (r *record) address(symbol string, addend, size int) {
	r.Pieces = append(r.Pieces, directive.Piece{Offset: r.Size, Address: directive.Address{Symbol: symbol, Addend: int64(addend)}, Size: size})
	r.Size += uint64(size)
}
