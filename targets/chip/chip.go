// Package chip is the table of the GPUs that wavebolt compiles for.
package chip

import "slices"

// Generation is an instruction set.
type Generation uint8

// The generations. GFX6 to GFX9 are GCN 1.0, 1.1, 1.2 and 1.4.
const (
	Evergreen Generation = 5 + iota
	GFX6
	GFX7
	GFX8
	GFX9
)

// Chip is one row of the table.
type Chip struct {
	Name       string   // as llc's -mcpu spells it
	Aliases    []string // other names of the same chip
	GFX        string   // its name in a code object's target id; empty on R600
	Generation Generation
	Featured   bool // one of the five that the playground offers first

	FastFMA    bool // f32 fused multiply-add runs at full rate (on Evergreen, exists)
	XNACK      bool // can replay faulting loads
	FixedSGPRs bool // must always declare 96 SGPRs
	StackBug   bool // Evergreen: a push combined with an ALU clause fails at some depths
	WaveSize   int
	LDSBytes   int // that one work-group can use
}

// IsGCN reports whether the chip belongs to the amdgcn family rather than r600.
func (c *Chip) IsGCN() bool { return c.Generation >= GFX6 }

// Arch returns the chip's architecture as a triple spells it.
func (c *Chip) Arch() string {
	if c.IsGCN() {
		return "amdgcn"
	}
	return "r600"
}

// Names returns every name of the chip, its usual one first.
func (c *Chip) Names() []string {
	names := append([]string{c.Name}, c.Aliases...)
	if c.GFX != "" && c.GFX != c.Name {
		names = append(names, c.GFX)
	}
	return names
}

const kib = 1024

var table = [...]Chip{
	{Name: "tahiti", GFX: "gfx600", Generation: GFX6, Featured: true, FastFMA: true, WaveSize: 64, LDSBytes: 32 * kib},
	{Name: "verde", Aliases: []string{"pitcairn"}, GFX: "gfx601", Generation: GFX6, WaveSize: 64, LDSBytes: 32 * kib},
	{Name: "hainan", Aliases: []string{"oland"}, GFX: "gfx602", Generation: GFX6, WaveSize: 64, LDSBytes: 32 * kib},
	{Name: "kaveri", GFX: "gfx700", Generation: GFX7, Featured: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "hawaii", GFX: "gfx701", Generation: GFX7, FastFMA: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "gfx702", GFX: "gfx702", Generation: GFX7, FastFMA: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "kabini", Aliases: []string{"mullins"}, GFX: "gfx703", Generation: GFX7, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "bonaire", GFX: "gfx704", Generation: GFX7, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "gfx705", GFX: "gfx705", Generation: GFX7, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "carrizo", GFX: "gfx801", Generation: GFX8, FastFMA: true, XNACK: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "tonga", Aliases: []string{"iceland"}, GFX: "gfx802", Generation: GFX8, Featured: true, FixedSGPRs: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "fiji", Aliases: []string{"polaris10", "polaris11"}, GFX: "gfx803", Generation: GFX8, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "tongapro", GFX: "gfx805", Generation: GFX8, FixedSGPRs: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "stoney", GFX: "gfx810", Generation: GFX8, XNACK: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "gfx900", GFX: "gfx900", Generation: GFX9, Featured: true, FastFMA: true, XNACK: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "gfx902", GFX: "gfx902", Generation: GFX9, FastFMA: true, XNACK: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "gfx909", GFX: "gfx909", Generation: GFX9, FastFMA: true, XNACK: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "gfx90c", GFX: "gfx90c", Generation: GFX9, FastFMA: true, XNACK: true, WaveSize: 64, LDSBytes: 64 * kib},
	{Name: "redwood", Generation: Evergreen, Featured: true, StackBug: true, WaveSize: 64, LDSBytes: 32 * kib},
	{Name: "cedar", Aliases: []string{"palm"}, Generation: Evergreen, StackBug: true, WaveSize: 32, LDSBytes: 32 * kib},
	{Name: "sumo", Aliases: []string{"sumo2"}, Generation: Evergreen, StackBug: true, WaveSize: 64, LDSBytes: 32 * kib},
	{Name: "juniper", Generation: Evergreen, WaveSize: 64, LDSBytes: 32 * kib},
	{Name: "cypress", Aliases: []string{"hemlock"}, Generation: Evergreen, FastFMA: true, WaveSize: 64, LDSBytes: 32 * kib},
}

// All returns every chip, oldest first within each family. The rows are read-only.
func All() []Chip { return table[:] }

// Names returns every name of every chip.
func Names() []string {
	var names []string
	for i := range table {
		names = append(names, table[i].Names()...)
	}
	return names
}

// Lookup returns the chip with the given name, alias or gfx name, or nil.
func Lookup(name string) *Chip {
	for i := range table {
		if c := &table[i]; name != "" && (c.Name == name || c.GFX == name || slices.Contains(c.Aliases, name)) {
			return c
		}
	}
	return nil
}
