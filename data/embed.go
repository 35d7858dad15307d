// Package data holds the packed bundles that are built into the game. Their
// editable sources lie beside them; `make data` packs them again.
package data

import "embed"

// Bundles holds the .DAT files, for dat.Load.
//
//go:embed *.DAT
var Bundles embed.FS
