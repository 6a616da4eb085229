package passes

import (
	"context"
	"sync"
	"sync/atomic"

	"wavebolt/compiler/ir"
)

// An instruction takes about a kilobyte while its function is being compiled, and a tenth of that afterwards.
const (
	// MaxInstructions is how many instructions all the passes of one compile may create.
	MaxInstructions = 1_000_000

	// MaxGrowth is how many of them may be in one function.
	MaxGrowth = 150_000

	// MaxSteps bounds the work of one compile that creates no instructions, such as walking a large type.
	MaxSteps = 4_000_000

	// Functions that have grown by more than this are compiled one at a time.
	largeGrowth = MaxGrowth / 10
)

// Budget bounds one compile. Go cannot recover from running out of memory, so
// every pass that can grow the code pays before it does.
type Budget struct {
	ctx          context.Context
	spent, steps atomic.Int64
	large        sync.Mutex
}

// NewBudget returns a full budget that also ends with ctx.
func NewBudget(ctx context.Context) *Budget { return &Budget{ctx: ctx} }

// Spend pays for n new instructions, or abandons the function with an error at loc.
// It also notices cancellation, so a long pass calls it now and then, if only with 0.
func (j *Job) Spend(loc ir.Loc, n uint64) {
	if n > MaxGrowth-j.grown {
		j.Fail(loc, "the function expands past the limit of %d instructions", MaxGrowth)
	}
	if j.grown <= largeGrowth && j.grown+n > largeGrowth {
		j.Budget.large.Lock()
	}
	if j.grown += n; n > 0 && j.Budget.spent.Add(int64(n)) > MaxInstructions {
		j.Fail(loc, "the module expands past the limit of %d instructions", MaxInstructions)
	}
	if j.Budget.ctx.Err() != nil {
		j.Fail(loc, "compilation stopped: %v", context.Cause(j.Budget.ctx))
	}
}

// Work is Spend for n steps that create no instructions.
func (j *Job) Work(loc ir.Loc, n uint64) {
	if n > MaxSteps || j.Budget.steps.Add(int64(n)) > MaxSteps {
		j.Fail(loc, "the code takes more than the limit of %d steps to expand", MaxSteps)
	}
	j.Spend(loc, 0)
}

// Settle closes the account of a function that is done or abandoned. It reports
// whether that grew so large that the job's storage is better dropped than kept.
func (j *Job) Settle() (large bool) {
	if large = j.grown > largeGrowth; large {
		j.Budget.large.Unlock()
	}
	j.grown = 0
	return large
}
