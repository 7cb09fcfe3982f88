package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"skillcube/internal/resume/extract"
)

// WalkFiles yields root if it is a file, and otherwise every file under it in lexical order, except ignored system
// files. A directory that is unreadable or empty is yielded with an error.
func WalkFiles(root string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			yield(root, nil)
			return
		}
		more, found := true, false
		_ = fs.WalkDir(os.DirFS(root), ".", func(relative string, entry fs.DirEntry, err error) error { // errors are yielded
			switch ignored := extract.IsIgnoredName(filepath.Base(relative)); {
			case err == nil && ignored && entry.IsDir():
				return fs.SkipDir
			case err != nil || !ignored && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink):
				more, found = yield(filepath.Join(root, relative), err), true
			}
			if !more {
				return fs.SkipAll
			}
			return nil
		})
		if !found {
			yield(root, fmt.Errorf("%s %w", root, ErrNoFiles))
		}
	}
}

// ErrNoFiles reports an empty directory.
var ErrNoFiles = errors.New("has no files in it")

// TotalSize returns the combined size in bytes of the files under paths.
func TotalSize(paths []string) (size int64) {
	for _, root := range paths {
		for path, listErr := range WalkFiles(root) {
			if info, err := os.Stat(path); listErr == nil && err == nil {
				size += info.Size()
			}
		}
	}
	return size
}

// ComputeStamp returns the [Item.Stamp] of a file on disk.
func ComputeStamp(info fs.FileInfo) string { return fmt.Sprint(info.Size(), info.ModTime().UnixNano()) }

func newErrorLoader(id string, err error) loader {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%s cannot be opened: %w", id, pathErr.Err)
	}
	return func() (Item, error) { return Item{ID: id}, err }
}

// A source yields loaders. Its methods return false once the consumer has stopped iterating.
type source struct {
	yield   func(loader) bool
	isKnown func(id, stamp string) bool
}

func iterateLoaders(paths []string, stdin io.Reader, isKnown func(id, stamp string) bool) iter.Seq[loader] {
	if isKnown == nil {
		isKnown = func(string, string) bool { return false }
	}
	return func(yield func(loader) bool) {
		s := source{yield, isKnown}
		for _, path := range paths {
			if path == "-" && !s.yieldStream(stdin) || path != "-" && !s.yieldTree(path) {
				return
			}
		}
	}
}

func (s source) yieldTree(root string) bool {
	for path, err := range WalkFiles(root) {
		if err != nil && !s.yield(newErrorLoader(path, err)) || err == nil && !s.yieldFile(path) {
			return false
		}
	}
	return true
}

func (s source) yieldFile(path string) bool {
	if !isRecordFile(path) && !extract.IsZip(path) {
		return s.yield(func() (Item, error) { return s.loadFile(path) })
	}
	file, err := os.Open(path)
	if err != nil {
		return s.yield(newErrorLoader(path, err))
	}
	defer file.Close()
	if extract.IsZip(path) {
		return s.yieldZip(path, file)
	}
	return s.yieldRecordFile(path, file)
}

func (s source) loadFile(path string) (Item, error) {
	info, err := os.Stat(path)
	if err != nil {
		return newErrorLoader(path, err)()
	}
	item := Item{ID: path, Stamp: ComputeStamp(info), size: info.Size()}
	if s.isKnown(item.ID, item.Stamp) {
		return item, ErrUnchanged
	}
	file, err := os.Open(path)
	if err != nil {
		return newErrorLoader(path, err)()
	}
	defer file.Close()
	return readAll(item, path, file)
}

func (s source) yieldZip(path string, file *os.File) bool {
	size, err := file.Seek(0, io.SeekEnd)
	var members []extract.Member
	if err == nil {
		members, err = extract.Unzip(path, file, size)
	}
	if err != nil {
		return s.yield(newErrorLoader(path, err))
	}
	for _, member := range members {
		if isRecordFile(member.ID) {
			if !s.yieldZippedRecords(member) {
				return false
			}
			continue
		}
		item, err := Item{ID: member.ID, Stamp: fmt.Sprint(member.UncompressedSize64, member.CRC32), size: int64(member.CompressedSize64)}, ErrUnchanged
		if !s.isKnown(item.ID, item.Stamp) {
			item.Data, err = member.ReadBytes()
		}
		if !s.yield(func() (Item, error) {
			if err == nil {
				item.File, err = Read(item.ID, item.Data)
			}
			return item, err
		}) {
			return false
		}
	}
	return true
}

func (s source) yieldZippedRecords(member extract.Member) bool {
	data, err := member.ReadBytes()
	if err != nil {
		return s.yield(newErrorLoader(member.ID, err))
	}
	return s.yieldRecordFile(member.ID, bytes.NewReader(data))
}

func readAll(item Item, name string, r io.Reader) (_ Item, err error) {
	if item.Data, err = io.ReadAll(io.LimitReader(r, extract.MaxBytes+1)); err != nil {
		return newErrorLoader(item.ID, err)()
	}
	item.File, err = Read(name, item.Data)
	return item, err
}
