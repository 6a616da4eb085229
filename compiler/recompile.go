package compiler

import (
	"context"

	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
)

// Memo is what a compile leaves for that of the next edit. It is read-only, and beyond the result's sections about as large as the text.
type Memo struct {
	module  *ir.Module
	options Options
	backend Backend
	units   []unit
	data    *Printed // nil if linking had something to say, which may have been about the data
}

// Reuser is a Backend whose code can serve again after an edit.
type Reuser interface {
	// Continues reports whether an earlier back end knew the same as this one of the module as a whole, and of each unchanged function.
	Continues(earlier Backend, changes *ir.Changes) bool

	// Reuse returns the earlier code of a function that has not changed, as code of this module's.
	Reuse(code Code, f *ir.Func, changes *ir.Changes) Code
}

// Recompile is Compile for a module that is being edited. It compiles and prints only the functions that have changed since
// the memo was made, or that depend on one that has. The result has Sections in place of a listing. The memo may be nil.
// Under options that need the whole text or trace the passes, it is just Compile.
func Recompile(ctx context.Context, m *ir.Module, t Target, o *Options, memo *Memo) (*Result, *Memo) {
	if o.Explain || o.Trace || o.Object || o.Encodings {
		return Compile(ctx, m, t, o), nil
	}
	c := newCompilation(ctx, m, o)
	c.form, c.memo = inSections, memo
	r := c.compile(ctx, t)
	if len(r.Sections) == 0 || c.budget.Exhausted() {
		return r, nil
	}
	return r, &Memo{c.module, *o, c.backend, c.units, c.data}
}

// findChanges compares the module with the memo's, if that was compiled in the same way.
func (c *compilation) findChanges() {
	if c.memo == nil || c.memo.options != *c.options {
		return
	}
	reuser, ok := c.backend.(Reuser)
	if !ok {
		return
	}
	if changes := ir.Compare(c.memo.module, c.module); changes != nil && reuser.Continues(c.memo.backend, changes) {
		c.changes, c.text.hasData = changes, changes.DataStayed && c.memo.data != nil
	}
}

// reuse gives a unit the memo's code or error, and reports whether it could.
func (c *compilation) reuse(u *unit) bool {
	f := u.record.Source
	if c.changes == nil || !c.changes.Same[f.Index] || !c.memo.units[f.Index].wanted {
		return false
	}
	earlier := &c.memo.units[f.Index]
	u.once.Do(func() { // unless a caller has asked for its code already
		if earlier.failure != nil {
			u.failure = &c.changes.MovedDiagnostics(diag.List{*earlier.failure})[0]
		} else {
			u.code = c.backend.(Reuser).Reuse(earlier.code, f, c.changes)
		}
		u.uses, u.reused = c.module.Counterparts(earlier.uses), true
		c.result.Reused++
	})
	return true
}
