package passes

import (
	"context"
	"sync/atomic"

	"wavebolt/compiler/ir"
)

// MaxInstructions is how many instructions all the passes of one compile may create.
const MaxInstructions = 4_000_000

// Budget bounds one compile. Go cannot recover from running out of memory, so
// every pass that can grow the code pays before it does.
type Budget struct {
	ctx   context.Context
	spent atomic.Int64
}

// NewBudget returns a full budget that also ends with ctx.
func NewBudget(ctx context.Context) *Budget { return &Budget{ctx: ctx} }

// Spend pays for n new instructions, or abandons the function with an error at loc.
// It also notices cancellation, so a long pass calls it now and then, if only with 0.
func (j *Job) Spend(loc ir.Loc, n uint64) {
	if n > MaxInstructions || j.Budget.spent.Add(int64(n)) > MaxInstructions {
		j.Fail(loc, "the code expands past the limit of %d instructions", MaxInstructions)
	}
	if j.Budget.ctx.Err() != nil {
		j.Fail(loc, "compilation stopped: %v", context.Cause(j.Budget.ctx))
	}
}
