package diag

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	known := []string{"tahiti", "tonga", "gfx900", "gfx902", "a"}
	for name, want := range map[string]string{"tnoga": "tonga", "TAHITI": "tahiti", "gfx9000": "gfx900", "navi": "", "b": "", "": ""} {
		if got := Nearest(name, known); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestRender(t *testing.T) {
	long := strings.Repeat("x", 1000)
	got := List{
		{Severity: Warning, Message: "no \x1bline"},
		{Severity: Note, Line: 1, Message: "whole line", Hint: "mend"},
		{Severity: Error, Line: 2, Column: 1001, Length: 2, Message: "far"},
	}.Render("f", "\ufeff\té\r\n"+long+"ab")
	want := "f: warning: no  line\nf:1:1: note: whole line\n é\nhint: mend\n" +
		"f:2:1001: error: far\n" + long[:120] + "ab\n" + strings.Repeat(" ", 120) + "^~\n"
	if got != want {
		t.Errorf("got\n%s", got)
	}
}
