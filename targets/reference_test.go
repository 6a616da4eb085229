package targets_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/compiler/listing"
	"wavebolt/compiler/reader"
	"wavebolt/targets"
)

const shared = "../../shared"

var featured = []string{"tahiti", "kaveri", "tonga", "gfx900", "redwood"}

func compile(t *testing.T, source string, o compiler.Options) *compiler.Result {
	t.Helper()
	m, diagnostics := reader.Read(source)
	target, err := targets.Lookup(&o)
	if m == nil || err != nil {
		t.Fatal(diagnostics, err)
	}
	return compiler.Compile(t.Context(), m, target, &o)
}

func readReference(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Skip("the reference files are not in ../shared")
	}
	return string(text)
}

// TestCorpus compiles every case, with the validators on. Any tier may be
// refused, but none may meet an internal error, and few of the compute tier may fail.
func TestCorpus(t *testing.T) {
	total, failed := map[string]int{}, map[string]int{}
	for _, line := range slices.Collect(strings.Lines(readReference(t, shared+"/corpus/cases.tsv")))[1:] {
		f := strings.Fields(line)
		file, triple, chip, tier := f[0], f[1], f[2], f[3]
		if tier != "compute" && !strings.HasPrefix(triple, "r600") {
			triple = "amdgcn--" // so that an OS that we lack does not end the compile early
		}
		result := compile(t, readReference(t, filepath.Join(shared, "corpus", file)), compiler.Options{Chip: chip, Triple: triple, Verify: true})
		for _, d := range result.Diagnostics {
			if strings.Contains(d.Message, "internal error") || d.Severity == diag.Error && d.Line == 0 {
				t.Errorf("%s on %s: %v", file, chip, &d)
			}
		}
		if tier == "compute" {
			if total[chip]++; result.Diagnostics.HasErrors() {
				failed[chip]++
			}
		}
	}
	for _, chip := range featured {
		if total[chip] == 0 || failed[chip]*100 > 3*total[chip] {
			t.Errorf("%s: %d of %d cases fail", chip, failed[chip], total[chip])
		}
	}
}

var (
	definition = regexp.MustCompile(`(?ms)^define .*?^}\n`)
	ownName    = regexp.MustCompile(`(define [^@]*@|%)([a-z_][\w.]*)`)
	comment    = regexp.MustCompile(`;.*`)
	blockLabel = regexp.MustCompile(`\.?LBB\d+`)
)

// TestCodeDependsOnMeaningAlone renames, reorders and strips the comments of the acceptance files.
func TestCodeDependsOnMeaningAlone(t *testing.T) {
	readReference(t, shared+"/README.md")
	paths, _ := filepath.Glob(shared + "/acceptance/*.ll")
	for _, path := range paths {
		source := readReference(t, path)
		disguised := ownName.ReplaceAllString(comment.ReplaceAllString(source, ""), "${1}other.${2}")
		functions := definition.FindAllString(disguised, -1)
		slices.Reverse(functions)
		disguised = strings.Join(functions, "") + definition.ReplaceAllString(disguised, "")
		for _, chip := range featured {
			want, got := instructions(compile(t, source, compiler.Options{Chip: chip})), instructions(compile(t, disguised, compiler.Options{Chip: chip}))
			if len(want) == 0 || !maps.Equal(got, want) {
				t.Errorf("%s on %s: got %v, want %v", path, chip, got, want)
			}
		}
	}
}

func instructions(r *compiler.Result) map[string]string {
	code := map[string]string{}
	for _, f := range r.Functions {
		for i := f.First; i < f.End; i++ {
			if r.Lines[i].Kind == listing.Instruction {
				code[strings.TrimPrefix(f.Source.Name, "other.")] += blockLabel.ReplaceAllString(string(r.LineText(i)), "") + "\n"
			}
		}
	}
	return code
}
