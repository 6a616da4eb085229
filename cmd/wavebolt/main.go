// Command wavebolt compiles LLVM IR for AMD GPUs, and serves the playground.
package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wavebolt/compiler/diag"
	"wavebolt/sessions"
)

// command is a subcommand. Its function returns the exit code.
type command struct {
	name, summary string
	run           func(args []string, stdin io.Reader, stdout, stderr io.Writer) int
}

var commands = [...]command{
	{"serve", "serve the playground", runServe},
	{"llc", "compile IR to assembly, with llc's flags", runLLC},
	{"as", "assemble a file into an object", runAs},
	{"objdump", "print an object or a code object as assembly", runObjdump},
	{"filecheck", "match CHECK lines, with FileCheck's flags", runFileCheck},
	{"test", "run the RUN lines of .ll files", runTest},
	{"run", "run a kernel on an emulator", runRun},
	{"verify", "check that the assembly computes what the IR says", runVerify},
	{"render", "write IR beside its assembly as self-contained HTML", runRender},
}

func main() {
	args := os.Args[1:]
	if name := impersonated(os.Args[0]); name != "" {
		args = append([]string{name}, args...)
	}
	if len(args) > 0 && slices.Contains(briefCommands, args[0]) {
		prepareBriefRun()
	}
	os.Exit(dispatch(args, os.Stdin, os.Stdout, os.Stderr))
}

// impersonated returns the subcommand that a binary named llc, llc-22 or FileCheck stands for.
func impersonated(path string) string {
	name, _, _ := strings.Cut(strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".exe"), "-")
	if name == "llc" || name == "filecheck" {
		return name
	}
	return ""
}

func dispatch(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		usage(stderr)
		return 2
	}
	var names []string
	for _, c := range commands {
		if c.name == args[0] {
			return c.run(args[1:], stdin, stdout, stderr)
		}
		names = append(names, c.name)
	}
	switch strings.TrimLeft(args[0], "-") {
	case "help", "h":
		usage(stdout)
	case "version":
		fmt.Fprintln(stdout, "wavebolt", sessions.Version())
	default:
		fmt.Fprintln(stderr, strings.TrimSuffix("wavebolt: unknown command '"+args[0]+"'; "+diag.DidYouMean(args[0], names), "; "))
		usage(stderr)
		return 2
	}
	return 0
}

func usage(w io.Writer) {
	fmt.Fprint(w, "usage: wavebolt COMMAND [flags]\n\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-10s %s\n", c.name, c.summary)
	}
	fmt.Fprint(w, "\nEach command lists its flags under -help.\n")
}
