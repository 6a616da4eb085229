package verify_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wavebolt/compiler/ir"
	"wavebolt/compiler/launch/argument"
	"wavebolt/compiler/verify"
)

// kernel is a file of testdata/kernels, whose README describes them.
type kernel struct {
	name, path string
	launch     []string
	double     bool
}

func kernels(t *testing.T, extension string) (list []kernel) {
	paths, _ := filepath.Glob("../../testdata/kernels/*" + extension)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		line := regexp.MustCompile(`// launch: (.*)`).FindSubmatch(text)
		name := strings.TrimSuffix(filepath.Base(path), extension)
		list = append(list, kernel{name, path, strings.Fields(string(line[1])), bytes.Contains(text, []byte("double"))})
	}
	if len(list) == 0 {
		t.Fatal("no kernels")
	}
	return list
}

// clang compiles kernels as one file.
func clang(t *testing.T, list []kernel, args ...string) *ir.Module {
	var source, stderr bytes.Buffer
	for _, k := range list {
		fmt.Fprintf(&source, "#include %q\n", k.path)
	}
	command := exec.Command("clang-22", append(args, "-nogpulib", "-S", "-emit-llvm", "-o", "-", "-")...)
	command.Stdin, command.Stderr = &source, &stderr
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return read(t, string(text))
}

func openCL(t *testing.T, triple, chip, library string) []string {
	library = filepath.Join("/usr/lib/clc", library)
	if _, err := os.Stat(library); err != nil {
		t.Skip("libclc is not installed")
	}
	return []string{"-x", "cl", "-cl-std=CL1.2", "-target", triple, "-mcpu=" + chip, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", library}
}

func TestKernelsFromClang(t *testing.T) {
	if _, err := exec.LookPath("clang-22"); err != nil {
		t.Skip("clang-22 is not installed")
	}
	for _, level := range []string{"-O0", "-O2", "-O2 -g"} {
		t.Run("OpenCL"+level, func(t *testing.T) {
			t.Parallel()
			list := kernels(t, ".cl")
			m := clang(t, list, append(openCL(t, "amdgcn-amd-amdhsa", "gfx900", "amdgcn-amd-amdhsa.bc"), strings.Fields(level)...)...)
			verifyKernels(t, m, list, chips[:4])
		})
		t.Run("R600"+level, func(t *testing.T) {
			t.Parallel()
			list := slices.DeleteFunc(kernels(t, ".cl"), func(k kernel) bool { return k.double })
			m := clang(t, list, append(openCL(t, "r600--", "redwood", "redwood-r600--.bc"), strings.Fields(level)...)...)
			verifyKernels(t, m, list, chips[4:])
		})
		t.Run("HIP"+level, func(t *testing.T) {
			t.Parallel()
			list := kernels(t, ".hip")
			m := clang(t, list, append(strings.Fields(level), "-x", "hip", "--offload-device-only", "--offload-arch=gfx900", "-nogpuinc")...)
			verifyKernels(t, m, list, chips[1:4]) // HIP's pointers are flat, which tahiti and redwood have no instructions for
		})
	}
}

func verifyKernels(t *testing.T, m *ir.Module, list []kernel, chips []string) {
	for _, chip := range chips {
		c := compile(t, m, "-mcpu="+chip)
		if c.Diagnostics.HasErrors() {
			t.Errorf("%s: %s", chip, c.Diagnostics.Render("clang.ll", ""))
			continue
		}
		for _, k := range list {
			if r := k.verify(t, c.Subject); r.Verdict != verify.Agree {
				t.Errorf("%s: %v", chip, r)
			} else if r.Written == 0 || r.Known < r.Written {
				t.Errorf("%s: @%s: only %d of %d bytes were checked", chip, k.name, r.Known, r.Written)
			}
		}
	}
}

func (k kernel) verify(t *testing.T, s *verify.Subject) verify.Report {
	grid, err := argument.ParseGrid(k.launch[0], k.launch[1])
	if err != nil {
		t.Fatal(err)
	}
	f := s.Module.Funcs[slices.IndexFunc(s.Module.Funcs, func(f *ir.Func) bool { return f.Name == k.name })]
	l, err := s.NewLaunch(t.Context(), f, grid)
	if err != nil {
		t.Fatal(err)
	}
	l.SetDynamicLDS(1024)
	r, specs := rand.New(rand.NewPCG(1, 2)), slices.Clone(k.launch[2:])
	for i, spec := range specs {
		specs[i] = expand(r, spec)
	}
	if _, err := argument.Bind(l, specs, nil); err != nil {
		t.Fatalf("@%s: %v", k.name, err)
	}
	return s.Compare(l)
}

var randomBuffer = regexp.MustCompile(`^(\w+)\[(\d+)\]<?(\d*)$`)

// expand spells out a buffer of random numbers.
func expand(r *rand.Rand, spec string) string {
	match := randomBuffer.FindStringSubmatch(spec)
	if match == nil {
		return spec
	}
	count, _ := strconv.Atoi(match[2])
	limit, _ := strconv.ParseUint(match[3], 10, 64)
	values := make([]string, count)
	for i := range values {
		if values[i] = fmt.Sprint(8*r.Float32() - 4); limit > 0 {
			values[i] = fmt.Sprint(r.Uint64N(limit))
		}
	}
	return match[1] + "[]:" + strings.Join(values, ",")
}
