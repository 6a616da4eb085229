package llir_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"wavebolt/compiler"
	"wavebolt/compiler/listing"
	"wavebolt/compiler/llir"
	"wavebolt/targets"
)

func ExampleCompile() {
	m := ir.NewModule()
	x, y := ir.NewParam("x", types.Float), ir.NewParam("y", types.Float)
	entry := m.NewFunc("negated_product", types.Float, x, y).NewBlock("entry")
	entry.NewRet(entry.NewFMul(entry.NewFNeg(x), y))

	options := &compiler.Options{Chip: "gfx900"}
	target, err := targets.Lookup(options)
	if err != nil {
		log.Fatal(err)
	}
	result := llir.Compile(context.Background(), m, target, options)
	if result.Diagnostics.HasErrors() {
		log.Fatal(result.Diagnostics.Render("module", m.String()))
	}
	for i, line := range result.Lines {
		if line.Kind == listing.Instruction {
			fmt.Println(strings.TrimSpace(string(result.LineText(i))))
		}
	}
	// Output:
	// s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	// v_mul_f32_e64 v0, -v0, v1
	// s_setpc_b64 s[30:31]
}
