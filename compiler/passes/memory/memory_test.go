package memory

import (
	"testing"

	"wavebolt/compiler/passes"
	"wavebolt/compiler/passes/legaltest"
	"wavebolt/compiler/passes/simplify"
	"wavebolt/compiler/passes/structure"
)

func TestRandomAccessesKeepTheirMeaning(t *testing.T) {
	legaltest.Check(t, 2000, legaltest.Mix{Blocks: 2, Operations: 2, Accesses: 24}, func(j *passes.Job) error {
		simplify.Run(j)
		Run(j)
		return structure.ValidateLegal(j)
	})
}
