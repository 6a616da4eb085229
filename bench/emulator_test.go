package bench

import (
	"slices"
	"testing"

	"wavebolt/compiler"
	"wavebolt/compiler/launch"
	"wavebolt/compiler/reader"
	"wavebolt/compiler/verify"
	"wavebolt/internal/kernels"
	"wavebolt/targets"
)

// BenchmarkEmulator runs the compute-bound OpenCL kernels of testdata/kernels on gfx900, without timing.
// A lane-instruction is one of a wave's 64, whether or not that lane is active.
func BenchmarkEmulator(b *testing.B) {
	const lanes = 64
	suite := kernels.Suites()[0]
	for _, k := range suite.Kernels(b) {
		if !slices.Contains([]string{"alignment", "covariance", "fft", "gemm", "hash", "mandelbrot", "modpow", "nbody"}, k.Name) {
			continue
		}
		b.Run(k.Name, func(b *testing.B) {
			s, _, _ := compileFor(b, suite.IR(b, "-O2", k), "gfx900")
			var executed float64
			for b.Loop() {
				b.StopTimer()
				l := k.Launch(b, s)
				b.StartTimer()
				if err := s.Program.Run(l); err != nil {
					b.Fatal(err)
				}
				executed += float64(l.Counts.Total)
			}
			b.ReportMetric(lanes*executed/b.Elapsed().Seconds()/1e6, "M-lane-instructions/s")
		})
	}
}

// compileFor returns a module's subject, with our code for a chip loaded, and that chip's emulator.
func compileFor(b *testing.B, source, chip string) (s *verify.Subject, e launch.Emulator, assembly []byte) {
	m, diagnostics := reader.Read(source)
	if m == nil {
		b.Fatal(diagnostics.Render("", source))
	}
	s = &verify.Subject{Module: m, Options: &compiler.Options{Chip: chip}}
	target, err := targets.Lookup(s.Options)
	if err != nil {
		b.Fatal(err)
	}
	e, s.Platform, _ = targets.Emulator(s.Options, m)
	assembly = compiler.Compile(b.Context(), m, target, s.Options).Text
	if err := s.LoadText(e, assembly); err != nil {
		b.Fatal(err)
	}
	return s, e, assembly
}
