package reader

import (
	"slices"
	"strings"

	"wavebolt/compiler/diag"
)

// fileSignatures are the first bytes of files that are not text we can read.
var fileSignatures = [...]struct{ magic, what, hint string }{
	{"BC\xc0\xde", "LLVM bitcode", disassemble},
	{"BC\ufffd", "LLVM bitcode", disassemble},
	{"BCÀÞ", "LLVM bitcode", disassemble},
	{"\xde\xc0\x17\x0b", "LLVM bitcode", disassemble},
	{"\x7fELF", "an ELF object file", emitLLVM},
	{"\x03\x02\x23\x07", "SPIR-V", "convert it with llvm-spirv -r, then llvm-dis"},
	{"\xff\xfe", "UTF-16 text", "save it as UTF-8"},
	{"\xfe\xff", "UTF-16 text", "save it as UTF-8"},
}

const (
	disassemble = "turn it into text with llvm-dis"
	emitLLVM    = "make IR from the source with clang -target amdgcn-amd-amdhsa -nogpulib -O2 -S -emit-llvm"
)

// languages are the kinds of text that get pasted by mistake, each with ways that its lines start.
var languages = [...]struct {
	what, hint string
	holdsIR    bool
	starts     []string
}{
	{"a diff", "paste the file itself, without the + and - columns", true,
		[]string{"diff --git ", "@@ -", "+++ ", "+define ", "-define "}},
	{"Markdown", "remove the ``` lines and the text outside them", true, []string{"```"}},
	{"LLVM's machine IR (MIR)", "paste the IR that it was made from", true, []string{"--- |", "body: "}},
	{"C, OpenCL or HIP source", emitLLVM, false, []string{
		"#include", "#define", "#pragma", "__kernel ", "kernel void ", "__global__ ", "__device__ ",
		`extern "C"`, "typedef ", "template <", "template<", "int ", "void ", "return "}},
	{"assembly", "paste the IR that it was made from", false,
		[]string{"s_endpgm", "s_waitcnt ", "s_load_dword", "v_mov_b32", ".amdgcn_target", ".globl"}},
}

// refuse returns the reason not to start reading, if there is one.
func refuse(source string) *diag.Diagnostic {
	for _, s := range fileSignatures {
		if strings.HasPrefix(source, s.magic) {
			return &diag.Diagnostic{Severity: diag.Error, Line: 1, Message: "this is " + s.what + ", and wavebolt reads LLVM IR as UTF-8 text", Hint: s.hint}
		}
	}
	if len(source) > MaxSourceBytes {
		return diag.Errorf(0, "the source is larger than the limit of %d MiB", MaxSourceBytes>>20)
	}
	return nil
}

// recognize says what a text that failed to parse is, if it is plainly not IR.
func recognize(source string) *diag.Diagnostic {
	hasIR := strings.HasPrefix(source, "define ") || strings.Contains(source, "\ndefine ")
	for _, language := range languages {
		if hasIR && !language.holdsIR {
			continue
		}
		number := 0
		for line := range strings.Lines(source) {
			number++
			line = strings.TrimLeft(line, " \t")
			if slices.ContainsFunc(language.starts, func(start string) bool { return strings.HasPrefix(line, start) }) {
				d := diag.Errorf(number, "this looks like %s, not LLVM IR", language.what)
				d.Hint = language.hint
				return d
			}
		}
	}
	return nil
}
