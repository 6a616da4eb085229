package handlers

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"

	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/sessions"
	"wavebolt/targets/chip"
)

// sourceName is what clients expect diagnostics to call the user's text.
const sourceName = "<source>"

type compileRequest struct {
	Source  *string                 `json:"source"`
	Options orEmpty[compileOptions] `json:"options"`
}

type compileOptions struct {
	UserArguments string  `json:"userArguments"`
	Filters       filters `json:"filters"`
}

type compileResponse struct {
	Code             int            `json:"code"`
	Asm              []asmLine      `json:"asm"`
	LabelDefinitions map[string]int `json:"labelDefinitions"`
	Stdout           []outputLine   `json:"stdout"`
	Stderr           []outputLine   `json:"stderr"`
	InstructionSet   string         `json:"instructionSet"`
	OKToCache        bool           `json:"okToCache"`
	TimedOut         bool           `json:"timedOut"`
	Truncated        bool           `json:"truncated"`
	ExecTime         int64          `json:"execTime"`
}

type outputLine struct {
	Text string     `json:"text"`
	Tag  *outputTag `json:"tag,omitempty"`
}

type outputTag struct {
	Line     int           `json:"line"`
	Column   int           `json:"column"`
	Text     string        `json:"text"`
	Severity diag.Severity `json:"severity"`
}

// Compile compiles the request's source for the chip that its path names.
func Compile(w http.ResponseWriter, r *Request) error {
	if chip.Lookup(r.PathValue("chip")) == nil {
		return sessions.Refuse(sessions.NotFound, "there is no compiler %.40q; /api/compilers lists them", r.PathValue("chip"))
	}
	if err := r.Client.CountCompile(); err != nil {
		return err
	}
	return r.Client.Consume(r.Body, func(body []byte) error {
		source, options, err := readCompileRequest(r, body)
		if err != nil {
			return err
		}
		response, err := compile(r, source, options)
		if err != nil {
			return err
		}
		if r.prefersJSON() {
			return writeJSON(w, r, http.StatusOK, response)
		}
		return writeText(w, r, response.text())
	})
}

func readCompileRequest(r *Request, body []byte) (string, compileOptions, error) {
	if media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); media != "application/json" {
		return string(body), compileOptions{r.URL.Query().Get("options"), queryFilters(r)}, nil
	}
	request, err := decode[compileRequest](body)
	if err != nil {
		return "", compileOptions{}, err
	}
	if request.Source == nil {
		return "", compileOptions{}, sessions.Refuse(sessions.Invalid, "the request has no source")
	}
	return *request.Source, request.Options.value, nil
}

func queryFilters(r *Request) filters {
	f := filters{}
	if r.URL.Query().Has("filters") {
		f = filters{"labels": false, "directives": false, "commentOnly": false}
	}
	for _, name := range slices.Concat(r.list("filters"), r.list("addFilters")) {
		f[name] = true
	}
	for _, name := range r.list("removeFilters") {
		f[name] = false
	}
	return f
}

func compile(r *Request, source string, options compileOptions) (*compileResponse, error) {
	target := sessions.Target{Chip: r.PathValue("chip"), Flags: options.UserArguments}
	if err := (&sessions.State{Source: source, Panes: []sessions.Pane{{Target: target}}}).Check(); err != nil {
		return nil, err
	}
	start := time.Now()
	document := sessions.NewDocument(source)
	result, err := r.Client.Compile(r.Context(), document, target)
	refusal, _ := errors.AsType[*sessions.Refusal](err)
	timedOut := refusal != nil && refusal.Reason == sessions.TooSlow
	if timedOut {
		result = &compiler.Result{Diagnostics: diag.List{*diag.Errorf(0, "%v", err)}}
	} else if err != nil {
		return nil, err
	}

	diagnostics := result.Diagnostics
	if module, warnings := document.Parse(); module != nil {
		diagnostics = slices.Concat(warnings, diagnostics)
	}
	response := &compileResponse{
		Stdout: []outputLine{}, Stderr: stderrLines(diagnostics, source), LabelDefinitions: map[string]int{},
		InstructionSet: chip.Lookup(target.Chip).Arch(), OKToCache: !timedOut, TimedOut: timedOut,
		ExecTime: time.Since(start).Milliseconds(),
	}
	if diagnostics.HasErrors() {
		response.Code, response.Asm = 1, []asmLine{{Text: "<Compilation failed>", Labels: []labelUse{}}}
	} else {
		response.Asm, response.LabelDefinitions = filterAssembly(&result.Listing, options.Filters)
	}
	return response, nil
}

// stderrLines prints diagnostics as llc does, and tags the first line of each that has a place.
func stderrLines(diagnostics diag.List, source string) []outputLine {
	lines := []outputLine{}
	placed := slices.DeleteFunc(slices.Clone(diagnostics), func(d diag.Diagnostic) bool { return d.Line == 0 })
	for text := range strings.Lines(diagnostics.Render(sourceName, source)) {
		line := outputLine{Text: strings.TrimSuffix(text, "\n")}
		if len(placed) > 0 && strings.HasPrefix(text, fmt.Sprintf("%s:%d:", sourceName, placed[0].Line)) {
			d := placed[0]
			line.Tag, placed = &outputTag{d.Line, cmp.Or(d.Column, 1), d.Severity.String() + ": " + d.Message, d.Severity}, placed[1:]
		}
		lines = append(lines, line)
	}
	return lines
}

func (c *compileResponse) text() []byte {
	var text bytes.Buffer
	text.WriteString("# Compiled by wavebolt's own back end, not by LLVM\n")
	for _, line := range c.Asm {
		text.WriteString(line.Text)
		text.WriteByte('\n')
	}
	if c.Code != 0 {
		fmt.Fprintf(&text, "\n# Compiler exited with result code %d\n", c.Code)
	}
	if len(c.Stderr) > 0 {
		text.WriteString("Standard error:\n")
	}
	for _, line := range c.Stderr {
		text.WriteString(line.Text + "\n")
	}
	return text.Bytes()
}
