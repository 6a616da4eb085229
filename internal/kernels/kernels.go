// Package kernels gives tests and benchmarks the kernels of testdata/kernels, as clang compiles them.
package kernels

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
	"wavebolt/compiler/launch"
	"wavebolt/compiler/launch/argument"
	"wavebolt/compiler/verify"
)

// Suite is the kernels of one language, for some chips.
type Suite struct {
	Name  string
	Chips []string

	extension string
	flags     string
	libclc    string
	noDoubles bool
}

// Suites lists the suites. HIP's pointers are flat, which tahiti and redwood have no instructions for.
func Suites() []Suite {
	return []Suite{
		{
			Name: "OpenCL", Chips: []string{"tahiti", "kaveri", "tonga", "gfx900"}, extension: ".cl",
			flags: "-x cl -cl-std=CL1.2 -target amdgcn-amd-amdhsa -mcpu=gfx900", libclc: "amdgcn-amd-amdhsa.bc",
		},
		{
			Name: "OpenCL", Chips: []string{"redwood"}, extension: ".cl", noDoubles: true,
			flags: "-x cl -cl-std=CL1.2 -target r600-- -mcpu=redwood", libclc: "redwood-r600--.bc",
		},
		{
			Name: "HIP", Chips: []string{"kaveri", "tonga", "gfx900"}, extension: ".hip",
			flags: "-x hip --offload-device-only --offload-arch=gfx900 -nogpuinc",
		},
	}
}

// Kernel is one file, which defines a kernel of its own name.
type Kernel struct {
	Name   string
	path   string
	launch []string
}

// Kernels returns the suite's kernels.
func (s Suite) Kernels(t testing.TB) (list []Kernel) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(filepath.Dir(string(goMod)), "testdata/kernels/*"+s.extension))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if line := regexp.MustCompile(`// launch: (.*)`).FindSubmatch(text); !s.noDoubles || !bytes.Contains(text, []byte("double")) {
			list = append(list, Kernel{strings.TrimSuffix(filepath.Base(path), s.extension), path, strings.Fields(string(line[1]))})
		}
	}
	if len(list) == 0 {
		t.Fatal("testdata/kernels has no kernels")
	}
	return list
}

// IR compiles kernels as one file, under flags such as "-O2 -g". It skips the test if clang or libclc is absent.
func (s Suite) IR(t testing.TB, flags string, list ...Kernel) string {
	if _, err := exec.LookPath("clang-22"); err != nil {
		t.Skip("clang-22 is not installed")
	}
	args := strings.Fields(s.flags + " " + flags + " -nogpulib -S -emit-llvm -o - -")
	if s.libclc != "" {
		library := filepath.Join("/usr/lib/clc", s.libclc)
		if _, err := os.Stat(library); err != nil {
			t.Skip("libclc is not installed")
		}
		args = append(args, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", library)
	}
	var source, stderr bytes.Buffer
	for _, k := range list {
		fmt.Fprintf(&source, "#include %q\n", k.path)
	}
	command := exec.Command("clang-22", args...)
	command.Stdin, command.Stderr = &source, &stderr
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return string(text)
}

// Launch returns the launch that the kernel's file asks for. Its random numbers are always the same.
func (k Kernel) Launch(t testing.TB, s *verify.Subject) *launch.Launch {
	grid, err := argument.ParseGrid(k.launch[0], k.launch[1])
	if err != nil {
		t.Fatal(err)
	}
	f := s.Module.Funcs[slices.IndexFunc(s.Module.Funcs, func(f *ir.Func) bool { return f.Name == k.Name })]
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
		t.Fatalf("@%s: %v", k.Name, err)
	}
	return l
}

// expand spells out a buffer of random numbers.
func expand(r *rand.Rand, spec string) string {
	match := regexp.MustCompile(`^(\w+)\[(\d+)\]<?(\d*)$`).FindStringSubmatch(spec)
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
