package freedict

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/ulikunitz/xz"

	"medtolk/format"
)

// readArchive reads a release, in memory: a folder with the TEI file or the two dictd files, among licences and schemas.
func readArchive(file format.File) (dictionary, error) {
	packed, err := xz.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		return dictionary{}, damaged(file, err)
	}
	// Read to its end, as the checksum comes after the last member.
	whole, err := readUnpacked(file.Name, packed)
	if err != nil {
		return dictionary{}, err
	}
	members := map[string]format.File{}
	for archive := tar.NewReader(bytes.NewReader(whole.Data)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return dictionary{}, damaged(file, err)
		}
		name := path.Base(header.Name)
		_, suffix := cutSuffix(name)
		if suffix = strings.TrimSuffix(suffix, ".dz"); suffix == "" || header.Typeflag != tar.TypeReg || strings.HasPrefix(name, ".") {
			continue
		}
		if _, ok := members[suffix]; ok {
			return dictionary{}, fmt.Errorf("%s: the archive holds several dictionaries; unpack it and name one", file.Name)
		}
		if members[suffix], err = readUnpacked(file.Name+"["+name+"]", archive); err != nil {
			return dictionary{}, err
		}
	}
	switch {
	case members[".tei"].Name != "":
		return readTEI(members[".tei"])
	case members[".dict"].Name != "" && members[".index"].Name != "":
		return readDictd(members[".dict"], members[".index"])
	}
	return dictionary{}, fmt.Errorf("%s: the archive holds no TEI or dictd dictionary; take FreeDict's .src.tar.xz or .dictd.tar.xz", file.Name)
}

func readUnpacked(name string, packed io.Reader) (format.File, error) {
	file, err := format.Read(name, packed, "")
	if err != nil && file.Name != "" { // the refusal of too large a file comes with none
		err = damaged(file, err)
	}
	return file, err
}

func damaged(file format.File, cause error) error {
	return fmt.Errorf("%s: the file is damaged or cut short; fetch it again: %w", file.Name, cause)
}
