// Package ribbon stores one bit for each key of a fixed set in little more
// than one bit of space, by not storing the keys. A key outside the set gets
// an arbitrary answer.
//
// Each key names a few bits within a 64-bit window of the table, and its answer
// is their parity. Building the table is solving those equations, which is quick
// because the windows make the matrix a narrow band. PEG.DAT-spec.md has the layout.
package ribbon

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

const (
	// windowBytes is the width of the band.
	windowBytes = 8
	numberBytes = 4
)

// ErrLayout means that the bytes are not a table.
var ErrLayout = errors.New("its shards do not fit its size")

// Table answers for the keys that it was built from.
type Table struct {
	shards int
	bounds []byte // where each shard starts in body, and last where body ends
	body   []byte
}

// Open reads a table in place, without copying it.
func Open(data []byte) (Table, error) {
	if len(data) < numberBytes {
		return Table{}, ErrLayout
	}
	shards := uint64(binary.LittleEndian.Uint32(data))
	bodyStart := (shards + 2) * numberBytes
	if shards == 0 || bodyStart > uint64(len(data)) {
		return Table{}, ErrLayout
	}
	t := Table{shards: int(shards), bounds: data[numberBytes:bodyStart], body: data[bodyStart:]}
	if t.bound(0) != 0 || t.bound(t.shards) != uint64(len(t.body)) {
		return Table{}, ErrLayout
	}
	for i := range t.shards {
		if t.bound(i+1) < t.bound(i)+windowBytes {
			return Table{}, ErrLayout
		}
	}
	return t, nil
}

func (t *Table) bound(shard int) uint64 {
	return uint64(binary.LittleEndian.Uint32(t.bounds[shard*numberBytes:]))
}

// Bit is the bit that was stored for key.
func (t *Table) Bit(key uint64) bool {
	hash := mix(key)
	i := shardOf(hash, t.shards)
	shard := t.body[t.bound(i):t.bound(i+1)]
	start, taps := equation(hash, len(shard))
	window := binary.LittleEndian.Uint64(shard[start/8:]) >> (start % 8)
	if start%8 != 0 {
		window |= uint64(shard[start/8+windowBytes]) << (64 - start%8)
	}
	return bits.OnesCount64(window&taps)%2 == 1
}

// mix is the finalizer of SplitMix64. It is one to one, so keys never collide.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// scale maps a hash evenly to 0..n-1.
func scale(hash uint32, n int) int { return int(uint64(hash) * uint64(n) >> 32) }

func shardOf(hash uint64, shards int) int { return scale(uint32(hash>>32), shards) }

// equation gives a key's window and the bits that count in it. The shard's size
// is the seed, so that a shard with no solution gets new equations as it grows.
func equation(hash uint64, shardBytes int) (start int, taps uint64) {
	seeded := mix(hash + uint64(shardBytes))
	return scale(uint32(seeded>>32), (shardBytes-windowBytes)*8+1), mix(seeded) | 1
}
