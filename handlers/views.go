package handlers

import (
	"wavebolt/sessions"
	"wavebolt/sessions/explain"
)

// views is the table of what the page's views may ask the server. ViewContext.ask, in
// web/client/extension.ts, calls a row by its name.
var views = []sessions.View{
	{Name: "checks", Answer: explain.Checks},
	{Name: "write checks", Answer: explain.WriteChecks},
	{Name: "kernels", Answer: explain.Kernels},
	{Name: "run", Answer: explain.Run},
	{Name: "step", Answer: explain.Step},
	{Name: "passes", Answer: explain.Passes},
	{Name: "graph", Answer: explain.Graph},
	{Name: "pressure", Answer: explain.Pressure},
	{Name: "help", Answer: explain.Help},
}
