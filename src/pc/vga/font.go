package vga

import (
	_ "embed"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// LineHeight is the height of the ROM font, in pixels.
const LineHeight = 16

// romFont is the VGA's 256 glyphs in code page 437 order, 16 bytes each. They
// are in the public domain, and come from SeaBIOS.
//
//go:embed font8x16.bin
var romFont string

// lowGlyphs are the pictures that the VGA shows where ASCII has control codes.
var lowGlyphs = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

func glyphRows(code byte) string { return romFont[int(code)*LineHeight:][:LineHeight] }

// spreadDots gives each dot of a glyph's row a byte of its own, 0 or 1, the leftmost lowest.
func spreadDots(row byte) uint64 { return uint64(row) * 0x8040201008040201 >> 7 & eachByte }

// encode gives the glyph for r, or a question mark if the font has none.
func encode(r rune) byte {
	if r >= 0 && r < utf8.RuneSelf { // the same in both, and the table's search is slow
		return byte(r)
	}
	if code, ok := charmap.CodePage437.EncodeRune(r); ok {
		return code
	}
	if code := slices.Index(lowGlyphs, r); code >= 0 {
		return byte(code)
	}
	return '?'
}

func decode(code byte) rune {
	if int(code) < len(lowGlyphs) {
		return lowGlyphs[code]
	}
	return charmap.CodePage437.DecodeByte(code)
}

// Typeable reports whether r is a printing character of code page 437.
func Typeable(r rune) bool {
	code, ok := charmap.CodePage437.EncodeRune(r)
	return ok && code >= ' ' && code != 0x7F
}

// Wrap breaks text at spaces into lines that measure no more than width. A
// word that is wider stands alone on its line.
func Wrap(text string, width int, measure func(string) int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		for measure(paragraph) > width {
			cut := lastBreak(paragraph, width, measure)
			if cut < 0 {
				break
			}
			lines = append(lines, paragraph[:cut])
			paragraph = strings.TrimLeft(paragraph[cut:], " ")
		}
		lines = append(lines, paragraph)
	}
	return lines
}

func lastBreak(text string, width int, measure func(string) int) int {
	cut := -1
	for i, r := range text {
		if r != ' ' {
			continue
		}
		if cut > 0 && measure(text[:i]) > width {
			break
		}
		cut = i
	}
	return cut
}
