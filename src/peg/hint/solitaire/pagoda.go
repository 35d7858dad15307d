package solitaire

// pagoda weighs holes so that no jump raises the total weight of the pegs. A
// position that weighs less than a peg on d4 can therefore never become that.
type pagoda struct {
	// Holes weigh 1 for each plus that holds them, and -1 if minus does.
	plus, plusAgain, minus board
}

const centreBit board = 1 << (3*rowStride + 3)

// The boards are written a row to a byte.
var pagodas = [...]pagoda{
	{plus: 0x00_1C_2A_3E_2A_1C_00, plusAgain: centreBit, minus: 0x14_00_41_00_41_00_14},
	{plus: 0x00_08_00_2A_00_08_00},
	{plus: 0x00_08_2A_00_2A_08_00, minus: 0x00_00_41_00_41_00_00},
	{plus: 0x00_14_00_36_00_14_00, minus: 0x14_00_00_00_00_00_14},
}

func (p *pagoda) weigh(b board) int {
	return (b & p.plus).pegs() + (b & p.plusAgain).pegs() - (b & p.minus).pegs()
}

// mayLeaveOne is false only if a position of two pegs or more cannot finish with one.
// It is enough to ask about d4: any other last jump could have gone the other way, to d4.
func mayLeaveOne(b board) bool {
	for i := range pagodas {
		if p := &pagodas[i]; p.weigh(b) < p.weigh(centreBit) {
			return false
		}
	}
	return true
}
