package handlers

import "wavebolt/sessions"

// views is the table of what the page's views may ask the server. ViewContext.ask, in
// web/client/extension.ts, calls a row by its name.
var views = []sessions.View{}
