package ribbon

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"sync"
)

const (
	// keysPerShard balances the cost of a shard's offset against the spare
	// room that a longer band needs.
	keysPerShard = 2048
	// A shard's first try has one spare bit for this many keys.
	keysPerSpareBit = 48
)

type entry struct {
	hash uint64
	bit  bool
}

// Build makes a table from distinct keys and their bits, which it reads twice.
// The result does not depend on their order.
func Build(pairs iter.Seq2[uint64, bool]) []byte {
	keys := 0
	for range pairs {
		keys++
	}
	entries := make([][]entry, keys/keysPerShard+1)
	for i := range entries {
		entries[i] = make([]entry, 0, keysPerShard*9/8)
	}
	for key, bit := range pairs {
		hash := mix(key)
		i := shardOf(hash, len(entries))
		entries[i] = append(entries[i], entry{hash, bit})
	}

	shards := make([][]byte, len(entries))
	var group sync.WaitGroup
	for i := range shards {
		group.Go(func() { shards[i] = solveShard(entries[i]) })
	}
	group.Wait()

	head := binary.LittleEndian.AppendUint32(nil, uint32(len(shards)))
	var body []byte
	for _, shard := range shards {
		head = binary.LittleEndian.AppendUint32(head, uint32(len(body)))
		body = append(body, shard...)
	}
	return append(binary.LittleEndian.AppendUint32(head, uint32(len(body))), body...)
}

// solveShard grows a shard until its equations have a solution.
func solveShard(entries []entry) []byte {
	var rows band
	for size := max(windowBytes, (len(entries)+len(entries)/keysPerSpareBit)/8); ; size++ {
		rows = append(rows[:0], make(band, size*8)...)
		if rows.addAll(entries) {
			return rows.solution()
		}
	}
}

// band is a system of equations in echelon form: row i, if it has any taps, starts at bit i.
type band []row

type row struct {
	taps   uint64
	parity bool
}

// addAll reports whether the entries' equations agree with each other.
func (b band) addAll(entries []entry) bool {
	for _, e := range entries {
		start, taps := equation(e.hash, len(b)/8)
		if !b.add(start, row{taps, e.bit}) {
			return false
		}
	}
	return true
}

func (b band) add(start int, r row) bool {
	for b[start].taps != 0 {
		r = row{r.taps ^ b[start].taps, r.parity != b[start].parity}
		if r.taps == 0 {
			return !r.parity
		}
		shift := bits.TrailingZeros64(r.taps)
		start, r.taps = start+shift, r.taps>>shift
	}
	b[start] = r
	return true
}

// solution substitutes backwards, leaving the free bits 0.
func (b band) solution() []byte {
	shard := make([]byte, len(b)/8)
	var window uint64
	for i := len(b) - 1; i >= 0; i-- {
		window <<= 1
		if (bits.OnesCount64(window&b[i].taps)%2 == 1) != b[i].parity {
			window |= 1
			shard[i/8] |= 1 << (i % 8)
		}
	}
	return shard
}
