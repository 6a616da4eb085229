package bench

import (
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wavebolt/compiler/launch"
	"wavebolt/compiler/verify"
	"wavebolt/internal/kernels"
)

// BenchmarkExecuted runs the OpenCL kernels of testdata/kernels on the emulators, as we compile them and as
// llc 22 does. It reports the geometric means of our instructions executed and estimated cycles over llc's, and the most waves
// of occupancy that any kernel loses. A kernel that llc cannot compile correctly is left out. -v lists each.
func BenchmarkExecuted(b *testing.B) {
	if _, err := exec.LookPath("llc-22"); err != nil {
		b.Skip("llc-22 is not installed")
	}
	// llc would let these win over -mcpu.
	pinned := regexp.MustCompile(`"target-(cpu|features)"="[^"]*"`)
	for _, suite := range kernels.Suites() {
		if suite.Name != "OpenCL" {
			continue
		}
		list, sources := suite.Kernels(b), map[string]string{}
		for _, k := range list {
			sources[k.Name] = pinned.ReplaceAllString(suite.IR(b, "-O2", k), "")
		}
		chips := suite.Chips
		if slices.Contains(chips, "gfx900") {
			chips = append(chips, "gfx942", "gfx1100")
		}
		for _, chip := range chips {
			b.Run(chip, func(b *testing.B) {
				var logRatio, logCycles, compared, wavesLost float64
				for _, k := range list {
					if ours, theirs := execute(b, k, sources[k.Name], chip); theirs.executed > 0 {
						logRatio, compared = logRatio+math.Log(ours.executed/theirs.executed), compared+1
						logCycles += math.Log(max(ours.cycles, 1) / max(theirs.cycles, 1))
						wavesLost = max(wavesLost, theirs.occupancy-ours.occupancy)
						b.Logf("%-11s %.2fx  %7.0f / %7.0f executed, %7.0f / %7.0f cycles, occupancy %2.0f / %2.0f",
							k.Name, ours.executed/theirs.executed, ours.executed, theirs.executed, ours.cycles, theirs.cycles, ours.occupancy, theirs.occupancy)
					}
				}
				b.ReportMetric(math.Exp(logRatio/compared), "executed/llc")
				if chip != "redwood" { // which has no timing model
					b.ReportMetric(math.Exp(logCycles/compared), "cycles/llc")
				}
				b.ReportMetric(wavesLost, "waves-lost")
				b.ReportMetric(compared, "kernels")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// work is what one compiler's code for a kernel takes. It is zero if the code is missing or wrong.
type work struct{ executed, cycles, occupancy float64 }

func execute(b *testing.B, k kernels.Kernel, source, chip string) (ours, theirs work) {
	s, emulator, text := compileFor(b, source, chip)
	measure := func(assembly []byte) (c work) {
		if err := s.LoadText(emulator, assembly); err != nil {
			return c
		}
		l := k.Launch(b, s)
		if s.Compare(l).Verdict != verify.Agree {
			return c
		}
		l.Timing = new(launch.Timing)
		if err := s.Program.Run(l); err != nil {
			return c
		}
		if match := regexp.MustCompile(`(?s)\n` + k.Name + `:.*?; Occupancy: (\d+)`).FindSubmatch(assembly); match != nil {
			c.occupancy, _ = strconv.ParseFloat(string(match[1]), 64)
		}
		c.executed, c.cycles = float64(l.Counts.Total), float64(l.Timing.Cycles)
		return c
	}
	if ours = measure(text); ours.executed == 0 {
		b.Fatalf("our code for %s does not verify", k.Name)
	}
	llc := exec.Command("llc-22", "-mcpu="+chip)
	llc.Stdin = strings.NewReader(source)
	if assembly, err := llc.Output(); err == nil {
		theirs = measure(assembly)
	}
	return ours, theirs
}
