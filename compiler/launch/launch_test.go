package launch

import (
	"strings"
	"testing"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/reader"
)

func newLaunch(t *testing.T, p Platform, source string) *Launch {
	t.Helper()
	m, diagnostics := reader.Read(source)
	if m == nil {
		t.Fatal(diagnostics.Render("test.ll", source))
	}
	l, err := New(t.Context(), p, m, m.Funcs[0], Grid{[3]uint32{2, 3, 1}, [3]uint32{4, 5, 1}})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

const kernel = "define amdgpu_kernel void @k(i8 %a, i64 %b, i32 %c) { ret void }\n"

func TestArgumentLayout(t *testing.T) {
	const libclc = `source_filename = "k.cl"` + "\n"
	for _, c := range []struct {
		platform       Platform
		source         string
		second, hidden uint64
		hiddenDwords   uint64 // the first two
	}{
		{Platform{}, kernel, 44, 56, 2},
		{Platform{OS: HSA}, kernel, 8, 24, 3<<32 | 2},
		{Platform{OS: HSA, CodeObjectVersion: 400}, kernel, 8, 24, 0},
		{Platform{OS: HSA}, libclc + kernel, 8, 24, 2},
	} {
		l := newLaunch(t, c.platform, c.source)
		b, hidden := l.Kernarg, l.HiddenOffset()
		if second := l.ArgAddress(1) - l.Kernarg.Address; second != c.second || hidden != c.hidden || le.Uint64(b.Data[hidden:]) != c.hiddenDwords {
			t.Errorf("%+v: the second argument is at %d, and the hidden ones at %d start %x", c, second, hidden, b.Data[hidden:][:8])
		}
	}
}

func TestBounds(t *testing.T) {
	l := newLaunch(t, Platform{}, kernel)
	b, _ := l.AddBuffer("the buffer", ir.Global, 12)
	m := &l.Memory
	switch {
	case m.Read(b.Address, 16) == nil:
		t.Error("an aligned read may not run past the end")
	case m.Read(b.Address+12, 4) != nil, m.Read(b.Address+4, 16) != nil, m.Write(b.Address, 16) != nil, m.Read(b.Address-1, 1) != nil:
		t.Error("an access out of bounds is allowed")
	case m.Write(l.Kernarg.Address, 4) != nil:
		t.Error("the arguments can be written")
	case !strings.Contains(m.Explain(b.Address-4, 4), "at byte -4 of the buffer"):
		t.Error(m.Explain(b.Address-4, 4))
	}
	if c := l.Clone(); copy(c.Memory.Write(b.Address, 1), "x") != 1 || b.Data[0] != 0 || c.Same(b).Data[0] != 'x' {
		t.Error("a clone shares its buffers")
	}
}

func TestAbsurdGridsAreRefused(t *testing.T) {
	l := newLaunch(t, Platform{}, kernel)
	for _, g := range []Grid{Linear(0, 1), Linear(1, MaxGroupSize+1), {[3]uint32{1 << 16, 1 << 16, 1}, l.Size}} {
		if _, err := New(t.Context(), l.Platform, l.Module, l.Func, g); err == nil {
			t.Errorf("%v is accepted", g)
		}
	}
}
