package verify_test

import (
	"testing"

	"wavebolt/compiler/verify"
	"wavebolt/internal/kernels"
)

func TestKernelsFromClang(t *testing.T) {
	for _, level := range []string{"-O0", "-O2", "-O2 -g"} {
		for _, suite := range kernels.Suites() {
			t.Run(suite.Name+level, func(t *testing.T) {
				t.Parallel()
				list := suite.Kernels(t)
				m := read(t, suite.IR(t, level, list...))
				for _, chip := range suite.Chips {
					verifyKernels(t, compile(t, m, "-mcpu="+chip), list)
				}
			})
		}
	}
}

func verifyKernels(t *testing.T, c compiled, list []kernels.Kernel) {
	if c.Diagnostics.HasErrors() {
		t.Errorf("%s: %s", c.Options.Chip, c.Diagnostics.Render("clang.ll", ""))
		return
	}
	for _, k := range list {
		if r := c.Compare(k.Launch(t, c.Subject)); r.Verdict != verify.Agree {
			t.Errorf("%s: %v", c.Options.Chip, r)
		} else if r.Written == 0 || r.Known < r.Written {
			t.Errorf("%s: @%s: only %d of %d bytes were checked", c.Options.Chip, k.Name, r.Known, r.Written)
		}
	}
}
