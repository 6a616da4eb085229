package argument_test

import (
	"strings"
	"testing"

	"wavebolt/compiler/launch"
	"wavebolt/compiler/launch/argument"
	"wavebolt/compiler/reader"
)

func newLaunch(t *testing.T, params, body string) *launch.Launch {
	t.Helper()
	source := "define amdgpu_kernel void @k(" + params + ") {\n" + body + "\nret void\n}"
	m, diagnostics := reader.Read(source)
	if m == nil {
		t.Fatal(diagnostics.Render("test.ll", source))
	}
	l, err := launch.New(t.Context(), launch.Platform{WaveSize: 64, LDSBytes: 32 << 10}, m, m.Funcs[0], launch.Linear(1, 4))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestBuffersReadBack(t *testing.T) {
	for spec, want := range map[string]string{
		"f32[]:1, 2.5,-0,inf,nan,0.1":    "1 2.5 -0 +Inf NaN 0.1",
		"f16[]:0.1,65504,0x3c00,6e-8":    "0.1 65504 1 6e-08",
		"bf16[]:3.14":                    "3.14",
		"f64[]:0x1p-1074":                "5e-324",
		"i8[]:-128,255,0x7f,010":         "-128 -1 127 10",
		"u16[]:-1":                       "65535",
		"i128[]:-1,18446744073709551616": "-1 18446744073709551616",
		"zero:9":                         "0 0",
	} {
		buffers, err := argument.Bind(newLaunch(t, "ptr addrspace(1) %p", ""), []string{spec}, nil)
		if err != nil {
			t.Errorf("%s: %v", spec, err)
		} else if got := strings.Join(buffers[0].Elem.Format(buffers[0].Data), " "); got != want {
			t.Errorf("%s reads back as %s, want %s", spec, got, want)
		}
	}
}

func TestBadArguments(t *testing.T) {
	for _, c := range [][3]string{
		{"i32 %n", "f32:1", "it is i32, so it takes something like i32:64"},
		{"i32 %n", "i32:1,2", "it is i32"},
		{"i32 %n", "i32:4294967296", "'4294967296' is not a value of type i32"},
		{"i8 %n", "i8:-129", "is not a value"},
		{"half %x", "f16:70000", "is not a value"},
		{"i32 %n", "7", "'7' is not a known type"},
		{"i32 %n", "i32:", "no value"},
		{"i32 %n, i32 %m", "i32:1", "takes 2 arguments, but got 1"},
		{"ptr addrspace(1) %p", "f32:1", "such as f32[]:1"},
		{"ptr addrspace(1) %p", "lds:64", "address space 3"},
		{"ptr addrspace(1) %p", "zero:-1", "not a number of bytes"},
		{"ptr addrspace(1) %p", "zero:99999999999", "limit of 256 MiB"},
		{"ptr addrspace(1) %p", "file:data.bin", "files cannot be read here"},
		{"ptr addrspace(3) %p", "lds:40000", "does not fit"},
		{"ptr addrspace(5) %p", "zero:4", "private memory"},
	} {
		if _, err := argument.Bind(newLaunch(t, c[0], ""), []string{c[1]}, nil); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s for %s: got %v, want %q", c[1], c[0], err, c[2])
		}
	}
}

func TestDefaultsFollowTheKernelAndBind(t *testing.T) {
	l := newLaunch(t, "ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(3) %lds, i1 %b, <3 x half> %v, <4 x i1> %m, {i8, i64} %s, i64 %n",
		"%p = getelementptr float, ptr addrspace(1) %in, i64 %n\n%x = load float, ptr addrspace(1) %p\nstore double 1.0, ptr addrspace(1) %out")
	specs := argument.Defaults(l.Layout, l.Func, l.Grid)
	if got, want := strings.Join(specs, " "), "zero:32 f32[]:0,1,2,3 lds:16 i1:1 f16:1,2,3 zero:1 zero:16 i64:4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if buffers, err := argument.Bind(l, specs, nil); err != nil || buffers[0].Elem.String() != "f64" {
		t.Errorf("got %v, %v", buffers, err)
	}
}
