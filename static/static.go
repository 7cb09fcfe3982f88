// Package static embeds the site's files.
package static

import "embed"

// Files holds pages/NAME.html, each a template that may call pages/layout.html, and dist/NAME.br: the scripts, styles
// and WebAssembly modules, compressed with Brotli. dist is empty until `make site` has run.
//
//go:embed pages all:dist
var Files embed.FS
