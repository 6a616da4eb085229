// Package llir compiles modules that Go programs build with github.com/llir/llvm.
package llir

import (
	"context"

	llvm "github.com/llir/llvm/ir"

	"wavebolt/compiler"
	"wavebolt/compiler/reader"
)

// Compile compiles a module for a target. The lines of the result's diagnostics and
// of its listing's sources are those of m.String(), which is what the compiler reads.
func Compile(ctx context.Context, m *llvm.Module, t compiler.Target, o *compiler.Options) *compiler.Result {
	module, diagnostics := reader.Read(m.String())
	if module == nil {
		return &compiler.Result{Diagnostics: diagnostics}
	}
	result := compiler.Compile(ctx, module, t, o)
	result.Diagnostics = append(result.Diagnostics, diagnostics...)
	result.Diagnostics.Sort()
	return result
}
