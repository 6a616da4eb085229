package regalloc

import (
	"wavebolt/internal/reuse"
	"wavebolt/targets/internal/gcn/mir"
)

// assign gives each group its registers, or returns the bank that has no room. Groups with a wish
// go first, then tuples, and then single registers fill the gaps, each kind in order of definition.
func (a *Allocator) assign() (full mir.Bank, ok bool) {
	a.followHints()
	a.listGroups()
	a.shareVCC()
	for _, groups := range [...][]mir.Temp{a.tuples, a.singles} {
		for _, root := range groups {
			if group := &a.nodes[root]; group.reg == mir.NoReg && !a.placeLowest(group) {
				return group.bank, false
			}
		}
	}
	return 0, true
}

// listGroups sorts the groups by kind.
func (a *Allocator) listGroups() {
	a.masks, a.tuples, a.singles = a.masks[:0], a.tuples[:0], reuse.Emptied(a.singles, len(a.order))
	for _, t := range a.order {
		root, _ := a.find(t)
		group := &a.nodes[root]
		if root == t && group.wantsVCC {
			a.masks = append(a.masks, root)
		}
		switch {
		case group.listed || a.nodes[t].dead:
		case group.width > 1:
			group.listed, a.tuples = true, append(a.tuples, root)
		default:
			group.listed, a.singles = true, append(a.singles, root)
		}
	}
}

// followHints places each group that has hints where the most of them agree, if there is room.
func (a *Allocator) followHints() {
	for i := range a.hints {
		group := a.groupOf(a.hints[i].temp)
		a.hints[i].previous, group.hints = group.hints, int32(i+1)
	}
	for i := range a.hints {
		if group := a.groupOf(a.hints[i].temp); group.hints != 0 {
			a.placeByHints(group)
			group.hints = 0
		}
	}
}

func (a *Allocator) placeByHints(group *node) {
	type candidate struct {
		base  mir.Reg
		votes int
	}
	var candidates [4]candidate
	for h := group.hints; h != 0; h = a.hints[h-1].previous {
		_, offset := a.find(a.hints[h-1].temp)
		base := a.hints[h-1].reg - mir.Reg(offset)
		for i := range candidates {
			if c := &candidates[i]; c.votes == 0 || c.base == base {
				c.base, c.votes = base, c.votes+1
				break
			}
		}
	}
	usable := a.file.named
	usable.Subtract(a.f.Assembly.Named) // which may be reserved, or the caller's
	usable.Union(&a.allowed)
	a.excludeReserved(&usable)
	var best candidate
	for _, c := range candidates {
		if c.votes > 0 && c.votes >= best.votes && a.fits(group, c.base, &usable) {
			best = c
		}
	}
	if best.votes > 0 {
		a.place(group, best.base)
	}
}

// excludeReserved removes the reserved registers that an operand may nevertheless name.
func (a *Allocator) excludeReserved(set *mir.RegSet) {
	if a.Resource != mir.NoReg {
		set.Remove(a.Resource, 4)
	}
}

// shareVCC gives VCC to the masks that prefer it. Brief ones go first, as more of them fit.
func (a *Allocator) shareVCC() {
	const brief = 16 * pointsPerInst
	var vcc mir.RegSet
	vcc.Add(mir.VCC, a.f.Wave.Dwords())
	for _, longest := range [...]point{brief, a.end} {
		for _, root := range a.masks {
			group := &a.nodes[root]
			if group.reg != mir.NoReg {
				continue
			}
			spans := a.spansOf(a.tracks[group.tracks])
			if len(spans) > 0 && spans[len(spans)-1].end-spans[0].start <= longest && a.fits(group, mir.VCC, &vcc) {
				a.place(group, mir.VCC)
			}
		}
	}
}

// placeLowest gives a group the lowest registers that are free throughout its life. An ordinary
// function would have to save callee-saved VGPRs, so it takes those only when it must.
func (a *Allocator) placeLowest(group *node) bool {
	if liked := a.likedReg(group); liked != mir.NoReg && a.fits(group, liked, &a.allowed) {
		a.place(group, liked)
		return true
	}
	if a.placeByParity(group) {
		return true
	}
	if group.bank != mir.Scalar && !a.f.Kernel {
		free, unsaved := a.allowed, mir.CalleeSaved()
		unsaved.Subtract(a.file.used)
		free.Subtract(unsaved)
		if a.placeAmong(group, &free) {
			return true
		}
	}
	return a.placeAmong(group, &a.allowed)
}

// likedReg returns the register that would give a group a shorter encoding, or NoReg.
func (a *Allocator) likedReg(group *node) mir.Reg {
	if group.likes == mir.NoTemp || group.width > 2 || a.groupOf(group.likes).reg == mir.NoReg {
		return mir.NoReg
	}
	return a.regOf(group.likes)
}

func (a *Allocator) placeAmong(group *node, usable *mir.RegSet) bool {
	first, step := group.bank.First(), mir.Reg(group.align)
	end := first + mir.Reg(max(a.f.Limits[group.bank]-int(group.width)+1, 0))
	var earliest span
	if held := a.tracks[group.tracks]; held.len > 0 {
		earliest = a.spans[held.first]
	}
	surelyFits := group.width == 1 && a.tracks[group.tracks].len == 1 && earliest.isBrief()
	for base := first + mir.Reg(group.phase); base < end; base += step {
		base = a.file.nextCandidate(base, step, end, earliest, usable)
		if base < end && (surelyFits && a.file.isOpen(base) || a.fits(group, base, usable)) {
			a.place(group, base)
			return true
		}
	}
	return false
}

func (a *Allocator) fits(group *node, base mir.Reg, usable *mir.RegSet) bool {
	if int(base)+int(group.width) > int(mir.NumRegs) || uint8(base)&(group.align-1) != group.phase {
		return false
	}
	for i := range mir.Reg(group.width) {
		if !usable.Has(base+i) || !a.file.isFree(base+i, a.spansOf(a.tracks[group.tracks+int32(i)])...) {
			return false
		}
	}
	return true
}

func (a *Allocator) place(group *node, base mir.Reg) {
	group.reg = base
	for i := range mir.Reg(group.width) {
		a.file.take(base+i, a.spansOf(a.tracks[group.tracks+int32(i)])...)
	}
}
