package bench

import (
	"fmt"
	"io"
	"strings"
)

// A shape writes the body of a kernel that starts from %v0 and ends with %result.
var shapes = []struct {
	name    string
	size    int
	body    func(w io.Writer, n int)
	gcnOnly bool
}{
	{"straight-line", 3000, straightLine, false},
	{"many-blocks", 600, manyBlocks, false},
	{"deep-loops", 100, deepLoops, true}, // Evergreen's hardware stack bounds the depth
	{"heavy-spilling", 600, heavySpilling, true},
}

func kernel(body func(io.Writer, int), n int) string {
	var b strings.Builder
	b.WriteString("define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %n) {\nb0:\n  %v0 = call i32 @llvm.amdgcn.workitem.id.x()\n")
	b.WriteString("  %own = getelementptr i32, ptr addrspace(1) %p, i32 %v0\n")
	body(&b, n)
	b.WriteString("  store i32 %result, ptr addrspace(1) %own\n  ret void\n}\n")
	return b.String()
}

func straightLine(w io.Writer, n int) {
	for i := 1; i <= n; i++ {
		fmt.Fprintf(w, "  %%v%d = %s i32 %%v%d, %%v%d\n", i, []string{"add", "mul", "xor", "sub"}[i%4], i-1, max(0, i-2-i%5))
	}
	fmt.Fprintf(w, "  %%result = add i32 %%v%d, %%n\n", n)
}

func manyBlocks(w io.Writer, n int) {
	for i := 1; i <= n; i++ {
		fmt.Fprintf(w, `  %%c%[1]d = icmp ult i32 %%v%[2]d, %[1]d
  br i1 %%c%[1]d, label %%t%[1]d, label %%b%[1]d
t%[1]d:
  %%x%[1]d = load volatile i32, ptr addrspace(1) %%own
  br label %%b%[1]d
b%[1]d:
  %%v%[1]d = phi i32 [ %%x%[1]d, %%t%[1]d ], [ %%v%[2]d, %%b%[2]d ]
`, i, i-1)
	}
	fmt.Fprintf(w, "  %%result = add i32 %%v%d, %%n\n", n)
}

func deepLoops(w io.Writer, n int) {
	for i := 1; i <= n; i++ {
		fmt.Fprintf(w, "  br label %%b%[1]d\nb%[1]d:\n  %%v%[1]d = phi i32 [ %%v%[2]d, %%b%[2]d ], [ %%x%[1]d, %%l%[1]d ]\n", i, i-1)
	}
	fmt.Fprintf(w, "  %%x%d = load volatile i32, ptr addrspace(1) %%own\n  br label %%l%d\n", n+1, n)
	for i := n; i >= 1; i-- {
		fmt.Fprintf(w, `l%[1]d:
  %%x%[1]d = add i32 %%x%[2]d, %%v%[1]d
  %%c%[1]d = icmp ult i32 %%x%[1]d, %%n
  br i1 %%c%[1]d, label %%b%[1]d, label %%l%[3]d
`, i, i+1, i-1)
	}
	fmt.Fprintf(w, "l0:\n  %%result = add i32 %%x1, %%n\n")
}

func heavySpilling(w io.Writer, n int) {
	for i := 1; i <= n; i++ {
		fmt.Fprintf(w, "  %%x%d = load volatile i32, ptr addrspace(1) %%own\n", i)
	}
	for i := 1; i <= n; i++ {
		fmt.Fprintf(w, "  %%v%d = %s i32 %%v%d, %%x%d\n", i, []string{"mul", "xor"}[i%2], i-1, n+1-i)
	}
	fmt.Fprintf(w, "  %%result = add i32 %%v%d, %%n\n", n)
}
