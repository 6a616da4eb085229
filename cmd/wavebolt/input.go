package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unsafe"

	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/reader"
	"wavebolt/sessions"
	"wavebolt/targets"
)

// input is a file of IR that has been read.
type input struct {
	name, source string
	module       *ir.Module
}

// loadModule reads a file of IR, bitcode, OpenCL C or HIP, or standard input for "-", and prints what is wrong with it.
func loadModule(path string, o *compiler.Options, stdin io.Reader, stderr io.Writer) (in input, ok bool) {
	source, err := readSource(path, stdin)
	if err == nil {
		source, err = fromBitcode(source)
	}
	if err != nil {
		fail(stderr, err)
		return in, false
	}
	if path == "-" {
		path = stdinName
	}
	if languageOf(path) != sessions.IR {
		return translate(path, source, o, stderr)
	}
	return parseModule(path, source, stderr)
}

const stdinName = "<stdin>"

func parseModule(name, source string, stderr io.Writer) (in input, ok bool) {
	module, diagnostics := reader.Read(source)
	return input{name, source, module}, report(stderr, diagnostics, name, source)
}

// readSource returns a file's text.
func readSource(path string, stdin io.Reader) (_ string, err error) {
	var text []byte
	if path == "-" {
		text, err = io.ReadAll(stdin)
	} else {
		text, err = os.ReadFile(path)
	}
	return reader.Decode(unsafe.String(unsafe.SliceData(text), len(text))), err
}

// compile compiles the module for the chip that the options or else the module name, and prints its diagnostics.
func (in input) compile(o *compiler.Options, stderr io.Writer) (*compiler.Result, bool) {
	return in.compileBy(compiler.Compile, o, stderr)
}

// stream is compile for a command that only writes the output.
func (in input) stream(o *compiler.Options, stderr io.Writer) (output io.WriterTo, ok bool) {
	_, ok = in.compileBy(func(ctx context.Context, m *ir.Module, t compiler.Target, o *compiler.Options) (result *compiler.Result) {
		result, output = compiler.Stream(ctx, m, t, o)
		return result
	}, o, stderr)
	return output, ok
}

type compileFunc func(context.Context, *ir.Module, compiler.Target, *compiler.Options) *compiler.Result

func (in input) compileBy(compile compileFunc, o *compiler.Options, stderr io.Writer) (*compiler.Result, bool) {
	target, err := lookUpTarget(o, in.module)
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Line != 0 {
		return nil, report(stderr, diag.List{*d}, in.name, in.source)
	} else if err != nil {
		fail(stderr, err)
		return nil, false
	}
	result := compile(context.Background(), in.module, target, o)
	if o.Trace {
		printPasses(stderr, result, o.PrintAfter)
	}
	return result, report(stderr, result.Diagnostics, in.name, in.source)
}

// printPasses prints each function after the passes in a list, or after all if it is empty.
func printPasses(w io.Writer, result *compiler.Result, list string) {
	wanted := strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	var known []string
	for _, f := range result.Functions {
		for _, snapshot := range f.Passes {
			name := strings.ReplaceAll(snapshot.Pass, " ", "-")
			if !slices.Contains(known, name) {
				known = append(known, name)
			}
			if list == "" || slices.Contains(wanted, name) {
				fmt.Fprintf(w, "; *** %s after %s ***\n%s\n", f.Source.Name, snapshot.Pass, snapshot.Text)
			}
		}
	}
	for _, name := range wanted {
		if len(known) > 0 && !slices.Contains(known, name) {
			hint := strings.TrimSpace(diag.DidYouMean(name, known) + " The passes are " + strings.Join(known, ", ") + ".")
			report(w, diag.List{{Severity: diag.Warning, Message: "-print-after: there is no pass '" + name + "'", Hint: hint}}, "wavebolt", "")
		}
	}
}

// lookUpTarget finds the chip that the options name, or else the module.
func lookUpTarget(o *compiler.Options, m *ir.Module) (compiler.Target, error) {
	if err := targets.Infer(o, m); err != nil {
		return nil, err
	}
	return targets.Lookup(o)
}

// report prints diagnostics, and returns whether they are free of errors.
func report(stderr io.Writer, diagnostics diag.List, name, source string) bool {
	if len(diagnostics) > 0 {
		fmt.Fprint(stderr, diagnostics.Render(name, source))
	}
	return !diagnostics.HasErrors()
}

// fail prints an error that concerns no line, and returns the exit code for it.
func fail(stderr io.Writer, err error) int {
	d, ok := errors.AsType[*diag.Diagnostic](err)
	if !ok {
		d = diag.Errorf(0, "%v", err)
	}
	report(stderr, diag.List{*d}, "wavebolt", "")
	return 1
}
