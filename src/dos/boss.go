package dos

import (
	"fmt"
	"image"
	"time"

	"pegsolitaire/src/pc/vga"
)

// bossScreen is a DOS prompt after a DIR. It has a clock of its own, since the game's stops.
type bossScreen struct {
	clock
	text  *vga.Text
	lines []string
}

type officeFile struct {
	name, extension string
	size            int // 0 for a directory
	daysOld         int
	hour, minute    int
}

// officeFiles are as many as fill the screen.
var officeFiles = []officeFile{
	{".", "", 0, 58, 8, 41},
	{"..", "", 0, 58, 8, 41},
	{"ARCHIVE", "", 0, 44, 16, 52},
	{"BUDGET", "WK1", 48213, 1, 15, 27},
	{"FORECAST", "WK1", 71904, 2, 11, 6},
	{"PAYROLL", "DBF", 186370, 6, 9, 14},
	{"PAYROLL", "NDX", 22528, 6, 9, 15},
	{"INVOICES", "DBF", 304618, 1, 16, 48},
	{"VENDORS", "DBF", 57442, 15, 13, 33},
	{"MINUTES", "WP5", 14877, 8, 10, 2},
	{"MEMO-114", "WP5", 5291, 3, 14, 19},
	{"AUDIT", "TXT", 9736, 22, 12, 40},
	{"EXPENSES", "WK1", 31058, 4, 17, 5},
	{"STOCK", "PRN", 66125, 10, 8, 57},
	{"BUDGET", "BAK", 47786, 2, 16, 36},
}

const (
	bossPrompt = `C:\OFFICE\ACCOUNTS>`
	bytesFree  = 41_877_504
)

func newBossScreen(text *vga.Text, today time.Time) *bossScreen {
	lines := []string{
		bossPrompt + "dir",
		"",
		" Volume in drive C is FINANCE",
		" Volume Serial Number is 1C47-5A0E",
		` Directory of C:\OFFICE\ACCOUNTS`,
		"",
	}
	total := 0
	for _, f := range officeFiles {
		lines = append(lines, f.row(today))
		total += f.size
	}
	lines = append(lines,
		fmt.Sprintf("%9d file(s)%11d bytes", len(officeFiles), total),
		fmt.Sprintf("%28d bytes free", bytesFree),
		"",
		bossPrompt)
	return &bossScreen{text: text, lines: lines}
}

func (f officeFile) row(today time.Time) string {
	size := fmt.Sprintf("%10d", f.size)
	if f.size == 0 {
		size = " <DIR>    "
	}
	day := today.AddDate(0, 0, -f.daysOld)
	for day.Weekday() == time.Saturday || day.Weekday() == time.Sunday {
		day = day.AddDate(0, 0, -1)
	}
	return fmt.Sprintf("%-8s %-3s%s %s  %2d:%02d%c",
		f.name, f.extension, size, day.Format("01-02-06"), (f.hour+11)%12+1, f.minute, "ap"[f.hour/12])
}

func (b *bossScreen) draw() vga.Screen {
	grey := vga.Ink(vga.LightGrey, vga.Black)
	b.text.Clear(grey)
	for y, line := range b.lines {
		b.text.Print(0, y, line, grey)
	}
	if b.CursorLit() {
		b.text.ShowCursor(image.Pt(len(bossPrompt), len(b.lines)-1))
	}
	return b.text
}
