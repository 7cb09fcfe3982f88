package inbox

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"skillcube/internal/input"
)

// A checksum identifies the content of a copied file by size and SHA-256 hash.
type checksum struct {
	Size int    `json:"size"`
	Hash string `json:"hash"`
}

func computeChecksum(data []byte) checksum {
	return checksum{len(data), fmt.Sprintf("%x", sha256.Sum256(data))}
}

// matchesPrefix reports whether data starts with the content that c identifies.
func (c checksum) matchesPrefix(data []byte) bool {
	return c.Size <= len(data) && computeChecksum(data[:c.Size]) == c
}

func (c checksum) matchesFile(path string) bool {
	data, err := os.ReadFile(path)
	return err == nil && computeChecksum(data) == c
}

// buildOutputFile returns the sanitized file name and the content for a copy of item. A record becomes a text file.
func buildOutputFile(item input.Item) (name string, data []byte) {
	name, data = filepath.Base(item.ID), item.Data
	if item.Record != nil {
		name, data = item.ID+".txt", []byte(item.Original)
	}
	const maxNameBytes = 200 // in bytes; the suffix is kept because it has the extension
	name = strings.ToValidUTF8(name[max(0, len(name)-maxNameBytes):], "")
	return strings.TrimLeft(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name), ". "), data
}

// copyToDirectory writes data to outputDir and returns its path. It adds a numeric suffix to name if a file with
// different content already has that name.
func copyToDirectory(outputDir, name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	for n, path := 2, filepath.Join(outputDir, name); ; n++ {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, writeFileAtomically(path, data)
		} else if err != nil || computeChecksum(data).matchesFile(path) {
			return path, err
		}
		path = filepath.Join(outputDir, fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, extension), n, extension))
	}
}

// writeFileAtomically writes data to a temporary file and renames it to path.
func writeFileAtomically(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// The temporary name is derived from the content, so that a retry after a crash overwrites the leftover file.
	file, err := os.Create(filepath.Join(filepath.Dir(path), ".copying-"+computeChecksum(data).Hash[:16]))
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}
