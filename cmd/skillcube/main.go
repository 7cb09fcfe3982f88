// Skillcube serves the site, and does on the command line what its pages do.
package main

import (
	"skillcube/internal/cli"
	"skillcube/static"
)

// version is set by the Makefile.
var version = "unknown"

func main() { cli.Run(version, static.Files) }
