package dat

import "pegsolitaire/src/pc/vga"

// planarShape lays a picture out as mode 12h does, eight pixels to a byte: a
// row is its line of plane 0, then its line of plane 1, and so on.
type planarShape struct{ width, height, planes int }

func (s planarShape) lineSize() int { return (s.width + 7) / 8 }
func (s planarShape) rowSize() int  { return s.lineSize() * s.planes }

// split turns pixels into planar rows.
func (s planarShape) split(pix []vga.Color) []byte {
	rows := make([]byte, s.rowSize()*s.height)
	for i, c := range pix {
		x, y := i%s.width, i/s.width
		for plane := range s.planes {
			rows[y*s.rowSize()+plane*s.lineSize()+x/8] |= (c >> plane & 1) << (7 - x%8)
		}
	}
	return rows
}

// spread gives each bit of a plane's byte a byte of its own, leftmost pixel
// lowest, so that eight pixels are merged at a time.
var spread = func() (table [256]uint64) {
	for bits := range table {
		for x := range 8 {
			table[bits] |= uint64(bits>>(7-x)&1) << (8 * x)
		}
	}
	return table
}()

// merge turns planar rows into pixels.
func (s planarShape) merge(rows []byte) []vga.Color {
	size, n := s.width*s.height, s.lineSize()
	// A row's padding spills into the next row, which then overwrites it.
	pix := make([]vga.Color, size+7)
	for y := range s.height {
		row, out := rows[y*s.rowSize():], pix[y*s.width:][:8*n]
		p0, p1, p2, p3 := row[:n], row[n:][:n], row[2*n:][:n], row[3*n:][:n]
		for i := range p0 {
			le.PutUint64(out[8*i:8*i+8], spread[p0[i]]|spread[p1[i]]<<1|spread[p2[i]]<<2|spread[p3[i]]<<3)
		}
		if s.planes == maskedPlanes {
			applyMask(out, row[colorPlanes*n:][:n])
		}
	}
	return pix[:size]
}

func applyMask(pix []vga.Color, mask []byte) {
	for i, bits := range mask {
		eight, hidden := pix[8*i:8*i+8], spread[bits]
		le.PutUint64(eight, le.Uint64(eight)&^(hidden*0xFF)|hidden*uint64(vga.Transparent))
	}
}
