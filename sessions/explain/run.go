package explain

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"wavebolt/compiler/interp"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/launch"
	"wavebolt/compiler/launch/argument"
	"wavebolt/compiler/verify"
	"wavebolt/sessions"
	"wavebolt/targets"
)

// The limits of a run in the page. The command line has wider ones.
const (
	maxRunBytes = 4 << 20
	maxRunSteps = 2_000_000
	maxShown    = 1024    // elements of one buffer
	dynamicLDS  = 4 << 10 // for external arrays of no length
)

// request is the form of the Run view. What is empty takes its default.
type request struct {
	Kernel, Groups, Size string
	Args, Types          map[string]string // by parameter: its spec, and the type to show its buffer in
	Group, Wave          int               // the wave to step through
}

// trial is a kernel that is ready to be launched.
type trial struct {
	request
	verify.Subject
	kernel *ir.Func
	grid   launch.Grid
	specs  []string
}

func newTrial(ctx context.Context, q *sessions.Question, r request) (*trial, error) {
	result := q.Compile(ctx, q.Target, nil)
	f, err := compiled(result, r.Kernel)
	if err != nil {
		return nil, err
	} else if !f.Source.IsKernel() {
		return nil, fmt.Errorf("@%s is not a kernel", r.Kernel)
	}
	m, _ := q.Parse()
	if globalBytes(m) > maxRunBytes {
		return nil, fmt.Errorf("the module's variables are past the limit of %d MiB", maxRunBytes>>20)
	}
	o, _ := q.Target.Options()
	emulator, platform, err := targets.Emulator(&o, m)
	if err != nil {
		return nil, err
	}
	t := &trial{request: r, Subject: verify.Subject{Module: m, Options: &o, Platform: platform}, kernel: f.Source}
	return t, t.Load(emulator, result)
}

func globalBytes(m *ir.Module) (total uint64) {
	for _, g := range m.Globals {
		total += min(ir.Layout{Types: m.Types}.Size(g.Type), launch.MaxMemory)
	}
	return total
}

// fill works out the grid and the arguments that the form leaves open.
func (t *trial) fill(ctx context.Context) (err error) {
	usual := argument.DefaultGrid(t.kernel)
	t.specs = t.defaults(usual)
	if t.grid, err = argument.ParseGrid(cmp.Or(t.Groups, "1"), cmp.Or(t.Size, extent(usual.Size))); err != nil {
		return err
	}
	if _, err := t.NewLaunch(ctx, t.kernel, t.grid); err != nil {
		return err
	}
	t.specs = t.defaults(t.grid)
	t.growDefaults(ctx)
	return nil
}

func (t *trial) defaults(g launch.Grid) []string {
	return argument.Defaults(ir.Layout{Types: t.Module.Types, NarrowPointers: t.Platform.R600}, t.kernel, g)
}

func extent(e [3]uint32) string {
	if e[1] == 1 && e[2] == 1 {
		return fmt.Sprint(e[0])
	}
	return fmt.Sprintf("%d,%d,%d", e[0], e[1], e[2])
}

// growDefaults enlarges each buffer that the user has not set, for as long as the kernel runs off its end.
func (t *trial) growDefaults(ctx context.Context) {
	const maxTries, maxProbeSteps, maxDefaultBytes = 16, 20_000, 64 << 10
	for range maxTries {
		l, buffers, err := t.launch(ctx)
		if buffers = slices.DeleteFunc(buffers, t.isSet); err != nil || len(buffers) == 0 {
			return
		}
		l.MaxSteps = maxProbeSteps
		_, err = interp.Expect(l, interp.Options{Mode: t.Options.FloatMode})
		missed, ok := errors.AsType[*interp.Inconclusive](err)
		if !ok || missed.Cause != interp.OutOfBounds || missed.Buffer == nil || missed.Start < 0 || missed.End > maxDefaultBytes {
			return
		}
		i := slices.IndexFunc(buffers, func(b argument.Buffer) bool { return b.Name == missed.Buffer.Name })
		if i < 0 {
			return
		}
		b := buffers[i]
		t.specs[b.Index] = argument.Enlarge(t.specs[b.Index], b.Elem, int(missed.End))
	}
}

func (t *trial) isSet(b argument.Buffer) bool { return t.Args[t.name(b.Index)] != "" }

func (t *trial) name(param int) string { return cmp.Or(t.kernel.Params[param].Name, fmt.Sprint(param)) }

func (t *trial) launch(ctx context.Context) (*launch.Launch, []argument.Buffer, error) {
	l, err := t.NewLaunch(ctx, t.kernel, t.grid)
	if err != nil {
		return nil, nil, err
	}
	l.MaxSteps, l.MaxMemory = maxRunSteps, maxRunBytes
	specs := make([]string, len(t.specs))
	for i, spec := range t.specs {
		specs[i] = cmp.Or(t.Args[t.name(i)], spec)
	}
	if slices.ContainsFunc(t.Module.Globals, func(g *ir.Variable) bool { return g.Space == ir.Local && l.Layout.Size(g.Type) == 0 }) {
		l.SetDynamicLDS(dynamicLDS)
	}
	buffers, err := argument.Bind(l, specs, nil)
	return l, buffers, err
}

// outcome is the answer of Run. A form that cannot be launched has an Invalid, and nothing after it.
type outcome struct {
	Size    string  `json:"size"` // the default
	Params  []param `json:"params"`
	Invalid string  `json:"invalid,omitempty"`

	Fault   *fault `json:"fault,omitempty"`
	Verdict string `json:"verdict,omitempty"` // of verify
	Reason  string `json:"reason,omitempty"`

	Buffers  []buffer    `json:"buffers,omitempty"`
	Units    []unitCount `json:"units,omitempty"`
	Lines    [][3]uint64 `json:"lines,omitempty"` // an index in the listing, its runs and its active lanes
	Groups   int         `json:"groups"`
	Waves    int         `json:"waves"` // in each group
	WaveSize int         `json:"waveSize"`
	Steps    int         `json:"steps"` // of the chosen wave
}

type param struct {
	Name    string `json:"name"`
	Type    string `json:"type"`
	Default string `json:"default"`
}

type fault struct {
	Message string `json:"message"`
	Line    int    `json:"line"` // of the assembly, from 1
}

type buffer struct {
	Param   string   `json:"param"`
	Type    string   `json:"type"`
	Length  int      `json:"length"`
	Values  []string `json:"values"`
	Changed []int    `json:"changed"` // indexes in Values
}

type unitCount struct {
	Name  string `json:"name"`
	Count uint64 `json:"count"`
}

// Kernels names the module's kernels.
func Kernels(_ context.Context, q *sessions.Question) (any, error) {
	names := []string{}
	if m, _ := q.Parse(); m != nil {
		for _, f := range m.Funcs {
			if f.IsKernel() {
				names = append(names, f.Name)
			}
		}
	}
	return names, nil
}

// Run runs a kernel on the emulator, and compares what it leaves with what the IR says.
func Run(ctx context.Context, q *sessions.Question) (any, error) {
	var r request
	if err := json.Unmarshal(q.Args, &r); err != nil {
		return nil, err
	}
	t, err := newTrial(ctx, q, r)
	if err != nil {
		return nil, err
	}
	out := &outcome{Size: extent(argument.DefaultGrid(t.kernel).Size), Params: []param{}, WaveSize: t.Platform.WaveSize}
	if err = t.fill(ctx); err == nil {
		err = t.run(ctx, out)
	}
	if err != nil {
		out.Invalid = err.Error()
	}
	for i, p := range t.kernel.Params {
		out.Params = append(out.Params, param{t.name(i), t.Module.Types.Format(p.Type), t.specs[i]})
	}
	return out, nil
}

func (t *trial) run(ctx context.Context, out *outcome) error {
	running, stop := withinShare(ctx)
	defer stop()
	l, buffers, err := t.launch(running)
	if err != nil {
		return err
	}
	inputs := make([][]byte, len(buffers))
	for i, b := range buffers {
		inputs[i] = bytes.Clone(b.Data)
	}
	l.Watch = &launch.Watch{Group: t.Group, Wave: t.Wave, Before: func(launch.Wave, int, uint64) error {
		out.Steps++
		return nil
	}}
	if err := t.Program.Run(l); err != nil {
		out.Fault = faultOf(err)
	} else {
		t.judge(ctx, out)
	}
	out.Groups, out.Waves = l.NumGroups(), (l.GroupSize()-1)/out.WaveSize+1
	for i, b := range buffers {
		if elem, ok := argument.LookupElem(t.Types[t.name(b.Index)]); ok {
			b.Elem = elem
		}
		out.Buffers = append(out.Buffers, tabulate(t.name(b.Index), b, inputs[i]))
	}
	out.count(&l.Counts)
	return nil
}

// withinShare ends when half of the time that is left has passed, so that a slow run still gets an answer.
func withinShare(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, time.Until(deadline)/2, errors.New("it takes too long for the page"))
}

func faultOf(err error) *fault {
	f, ok := errors.AsType[*launch.Fault](err)
	if !ok {
		return &fault{Message: err.Error()}
	}
	// The page marks the line, and shows no numbers for its lines.
	unplaced := *f
	unplaced.Line = 0
	return &fault{unplaced.Error(), f.Line}
}

func (t *trial) judge(ctx context.Context, out *outcome) {
	ctx, stop := withinShare(ctx)
	defer stop()
	report := verify.Report{Verdict: verify.Skipped}
	var l *launch.Launch
	if l, _, report.Err = t.launch(ctx); report.Err == nil {
		report = t.Compare(l)
	}
	if out.Verdict = report.Verdict.String(); report.Err != nil {
		out.Reason = report.Err.Error()
	}
}

func tabulate(name string, b argument.Buffer, input []byte) buffer {
	size := b.Elem.Size()
	length := len(b.Data) / size
	table := buffer{name, b.Elem.String(), length, b.Elem.Format(b.Data[:min(length, maxShown)*size]), []int{}}
	for i := range table.Values {
		if !bytes.Equal(b.Data[i*size:][:size], input[i*size:][:size]) {
			table.Changed = append(table.Changed, i)
		}
	}
	return table
}

func (out *outcome) count(c *launch.Counts) {
	for unit, n := range c.ByUnit {
		if n > 0 {
			out.Units = append(out.Units, unitCount{launch.Unit(unit).String(), n})
		}
	}
	for line, n := range c.ByLine {
		if n.Runs > 0 {
			out.Lines = append(out.Lines, [3]uint64{uint64(line - 1), n.Runs, n.Lanes})
		}
	}
}
