package modelfile

import (
	"fmt"
	"os"

	"github.com/edsrzf/mmap-go"
)

// Map maps a file for reading. If that is no regular file of at least so many bytes, the error says that it is not of its kind.
func Map(path string, least int64, kind string) (mmap.MMap, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() < least {
		return nil, fmt.Errorf("%s: not %s", path, kind)
	}
	data, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}
