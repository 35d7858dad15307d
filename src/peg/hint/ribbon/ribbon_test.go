package ribbon

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"testing"
)

func randomBits(n int) map[uint64]bool {
	random, bits := rand.New(rand.NewPCG(1, 2)), make(map[uint64]bool)
	for len(bits) < n {
		bits[random.Uint64N(1<<24)] = random.IntN(2) == 0
	}
	return bits
}

func TestEveryKeyGetsItsBitBack(t *testing.T) {
	for _, n := range []int{0, 1, 64, keysPerShard, 100_000} {
		bits := randomBits(n)
		table, err := Open(Build(maps.All(bits)))
		if err != nil {
			t.Fatalf("%d keys: %v", n, err)
		}
		for key, want := range bits {
			if table.Bit(key) != want {
				t.Fatalf("%d keys: key %d lost its bit", n, key)
			}
		}
	}
}

func TestTableIsSmallAndIgnoresTheOrderOfKeys(t *testing.T) {
	bits := randomBits(100_000)
	table := Build(maps.All(bits))
	if perKey := float64(8*len(table)) / float64(len(bits)); perKey > 1.06 {
		t.Errorf("the table takes %.3f bits a key", perKey)
	}
	// Each pass over a map has its own order.
	if !bytes.Equal(table, Build(maps.All(bits))) {
		t.Error("two builds differ")
	}
}

func FuzzOpen(f *testing.F) {
	table := Build(maps.All(randomBits(keysPerShard)))
	f.Add(table, uint64(1))
	f.Add(table[:len(table)-1], uint64(2))
	f.Add([]byte{0xFF, 0xFF, 0xFF, 0xFF}, uint64(3))
	f.Fuzz(func(t *testing.T, data []byte, key uint64) {
		table, err := Open(data)
		if err != nil {
			return
		}
		table.Bit(key)
		if size := numberBytes + len(table.bounds) + len(table.body); size != len(data) {
			t.Errorf("the table covers %d bytes of %d", size, len(data))
		}
	})
}
