package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"unsafe"

	"wavebolt/compiler"
	"wavebolt/compiler/diag"
	"wavebolt/compiler/ir"
	"wavebolt/compiler/reader"
	"wavebolt/targets"
)

// input is a file of IR that has been read.
type input struct {
	name, source string
	module       *ir.Module
}

// loadModule reads a file of IR, or standard input for "-", and prints what is wrong with it.
func loadModule(path string, stdin io.Reader, stderr io.Writer) (in input, ok bool) {
	source, err := readSource(path, stdin)
	if err != nil {
		fail(stderr, err)
		return in, false
	}
	if path == "-" {
		path = stdinName
	}
	return parseModule(path, source, stderr)
}

const stdinName = "<stdin>"

func parseModule(name, source string, stderr io.Writer) (in input, ok bool) {
	module, diagnostics := reader.Read(source)
	return input{name, source, module}, report(stderr, diagnostics, name, source)
}

// readSource returns a file's text, or enough of it for the reader to refuse as too large.
func readSource(path string, stdin io.Reader) (string, error) {
	var text bytes.Buffer
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			text = *bytes.NewBuffer(make([]byte, 0, min(info.Size(), reader.MaxSourceBytes)+bytes.MinRead))
		}
		stdin = file
	}
	_, err := text.ReadFrom(io.LimitReader(stdin, reader.MaxSourceBytes+1))
	return unsafe.String(unsafe.SliceData(text.Bytes()), text.Len()), err
}

// compile compiles the module for the chip that the options or else the module name, and prints its diagnostics.
func (in input) compile(o *compiler.Options, stderr io.Writer) (*compiler.Result, bool) {
	target, err := lookUpTarget(o, in.module)
	if err != nil {
		fail(stderr, err)
		return nil, false
	}
	result := compiler.Compile(context.Background(), in.module, target, o)
	for _, f := range result.Functions {
		for _, snapshot := range f.Passes {
			fmt.Fprintf(stderr, "; *** %s after %s ***\n%s\n", f.Source.Name, snapshot.Pass, snapshot.Text)
		}
	}
	return result, report(stderr, result.Diagnostics, in.name, in.source)
}

// lookUpTarget finds the chip that the options name, or else the module.
func lookUpTarget(o *compiler.Options, m *ir.Module) (compiler.Target, error) {
	targets.Infer(o, m)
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
