package loops

import (
	"testing"

	"wavebolt/compiler/passes"
	"wavebolt/compiler/passes/legaltest"
	"wavebolt/compiler/passes/simplify"
	"wavebolt/compiler/passes/structure"
)

func TestRandomLoopsKeepTheirMeaning(t *testing.T) {
	legaltest.Check(t, 2000, legaltest.Mix{Blocks: 12, Operations: 5, Accesses: 1}, func(j *passes.Job) error {
		simplify.Run(j)
		Run(j)
		structure.Run(j)
		return structure.Validate(j)
	})
}
