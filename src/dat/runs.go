package dat

// A run's control byte has its type in the top two bits and its length, less
// one, in the rest. Runs that copy from a row above are what make dithering
// and wood grain small: they repeat downwards far more than sideways.
const (
	runLiteral   = 0x00 // the bytes follow
	runFill      = 0x40 // the byte to repeat follows
	runCopy      = 0x80 // from as many rows above as the last copy
	runNewCopy   = 0xC0 // the number of rows above follows
	runTypeMask  = 0xC0
	maxRunLength = 64

	firstDistance = 1
	maxDistance   = 255
)

// operandSize is the number of bytes that follow a control byte.
func operandSize(runType byte, length int) int {
	switch runType {
	case runLiteral:
		return length
	case runCopy:
		return 0
	}
	return 1
}

// expandRuns decodes exactly height rows from exactly the bytes of coded.
func expandRuns(coded []byte, rowSize, height int) ([]byte, error) {
	rows := make([]byte, rowSize*height)
	distance := firstDistance
	for y := range height {
		for at, rowEnd := y*rowSize, (y+1)*rowSize; at < rowEnd; {
			if len(coded) == 0 {
				return nil, formatErrorf("the data ends in row %d", y)
			}
			runType, length := coded[0]&runTypeMask, int(coded[0]&^runTypeMask)+1
			size := 1 + operandSize(runType, length)
			if size > len(coded) {
				return nil, formatErrorf("the data ends in a run of row %d", y)
			}
			if at+length > rowEnd {
				return nil, formatErrorf("a run passes the end of row %d", y)
			}
			out := rows[at : at+length]
			switch runType {
			case runLiteral:
				copy(out, coded[1:])
			case runFill:
				value := coded[1]
				for i := range out {
					out[i] = value
				}
			case runNewCopy:
				distance = int(coded[1])
				fallthrough
			case runCopy:
				if distance == 0 || distance > y {
					return nil, formatErrorf("row %d copies from %d rows above it", y, distance)
				}
				copy(out, rows[at-distance*rowSize:])
			}
			at, coded = at+length, coded[size:]
		}
	}
	if len(coded) > 0 {
		return nil, FormatError("there is data after the last row")
	}
	return rows, nil
}
