package dat

import (
	"bytes"
	"hash/crc32"
	"strings"
)

// Parse checks a bundle's directory and every checksum. The Bundle refers to
// data, which must not change afterwards.
func Parse(data []byte) (*Bundle, error) {
	directory, err := parseHeader(data)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(directory)/recordSize)
	offset := directoryEnd(len(entries))
	for i := range entries {
		entry, err := parseEntry(directory[i*recordSize:], data, offset)
		if err != nil {
			return nil, err
		}
		if i > 0 && entry.Name <= entries[i-1].Name {
			return nil, formatErrorf("corrupt: %s is repeated or out of order in the directory", entry.Name)
		}
		entries[i] = entry
		offset += len(entry.Data)
	}
	if offset != len(data) {
		return nil, formatErrorf("corrupt: %d bytes long, but the last entry ends at %d", len(data), offset)
	}
	return &Bundle{entries: entries}, nil
}

// parseHeader returns the directory records, once their checksum holds.
func parseHeader(data []byte) ([]byte, error) {
	if !strings.HasPrefix(signature, string(data[:min(len(data), len(signature))])) {
		return nil, FormatError("not a Peg Solitaire bundle: it does not begin with PEGDAT")
	}
	if err := checkSize(int64(len(data)), MaxFileSize); err != nil {
		return nil, err
	}
	if len(data) < headerSize {
		return nil, cutOff(data, "the header")
	}
	if data[versionAt] != version {
		return nil, VersionError(data[versionAt])
	}
	count := int(le.Uint16(data[countAt:]))
	if err := checkEntryCount(count); err != nil {
		return nil, err
	}
	if len(data) < directoryEnd(count) {
		return nil, cutOff(data, "the directory")
	}
	recordsEnd := directoryEnd(count) - checksumSize
	if crc32.ChecksumIEEE(data[:recordsEnd]) != le.Uint32(data[recordsEnd:]) {
		return nil, FormatError("corrupt: the directory fails its checksum")
	}
	return data[headerSize:recordsEnd], nil
}

// parseEntry reads a directory record whose data must begin at offset.
func parseEntry(record, data []byte, offset int) (Entry, error) {
	entry := Entry{
		Name: string(bytes.TrimRight(record[:kindAt], "\x00")),
		Kind: Kind(record[kindAt]),
	}
	if err := entry.checkLabel(); err != nil {
		return Entry{}, err
	}
	if stated := le.Uint32(record[offsetAt:]); stated != uint32(offset) {
		return Entry{}, formatErrorf("corrupt: %s is at offset %d, not %d", entry.Name, stated, offset)
	}
	size := le.Uint32(record[sizeAt:])
	if size > uint32(len(data)-offset) {
		return Entry{}, cutOff(data, entry.Name)
	}
	end := offset + int(size)
	entry.Data = data[offset:end:end]
	if crc32.ChecksumIEEE(entry.Data) != le.Uint32(record[checksumAt:]) {
		return Entry{}, formatErrorf("corrupt: %s fails its checksum", entry.Name)
	}
	return entry, nil
}

func cutOff(data []byte, part string) error {
	return formatErrorf("cut off after %d bytes, in %s", len(data), part)
}
