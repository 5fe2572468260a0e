// Package hub gets pretrained models from the Hugging Face hub, and keeps them in the cache that huggingface_hub uses:
//
//	models--OWNER--NAME/blobs/ETAG                 a file's content, named by its checksum
//	models--OWNER--NAME/snapshots/COMMIT/FILE      a link to a blob, or the file itself where there are no links
//	models--OWNER--NAME/refs/main                  the commit of the main branch
//	models--OWNER--NAME/.no_exist/COMMIT/FILE      marks a file that the model does not have
//	.locks/models--OWNER--NAME/ETAG.lock           held while a blob is written
//
// A name is a known model, or else a folder, or else OWNER/NAME on the hub. Only Fetch opens a connection.
package hub

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// ErrOffline is the cause when a model must be downloaded and the user has ruled that out.
var ErrOffline = errors.New("HF_HUB_OFFLINE is set")

var (
	required = []string{"config.json", "tokenizer.json", "model.safetensors"}
	optional = []string{"1_Pooling/config.json", "sentence_bert_config.json"}
	hubID    = regexp.MustCompile(`^\w[\w.-]{0,95}/\w[\w.-]{0,95}$`)
)

// Find returns the folder of a model that is on this machine. Unlike Fetch, it does not always verify the content.
func Find(name string) (folder string, ok bool) {
	m, pinned := known(name)
	switch {
	case pinned:
		name = m.Name
	case isFolder(name):
		if lacks(name) != "" {
			return "", false
		}
		return name, true
	}
	c, err := openCache(name)
	if err != nil {
		return "", false
	}
	main := c.main()
	switch {
	case pinned && m.in(c.snapshot(m.revision), file.checkSize):
		return c.snapshot(m.revision), true
	case main == "" || lacks(c.snapshot(main)) != "":
		return "", false
	case pinned && !m.in(c.snapshot(main), file.check): // a later commit may well have the same files
		return "", false
	}
	return c.snapshot(main), true
}

// Fetch returns the folder of a model, and first downloads whatever is missing or, in a known model, damaged.
// It calls progress, which may be nil, only while it downloads.
func Fetch(ctx context.Context, name string, progress func(file string, done float64)) (folder string, err error) {
	folder, found := Find(name)
	m, pinned := known(name)
	switch {
	case pinned && found && m.in(folder, file.check), !pinned && found && folder == name:
		return folder, nil
	case pinned:
		name = m.Name
	case isFolder(name):
		return "", fmt.Errorf("the folder %s is no pretrained model: it lacks %s", name, lacks(name))
	}
	c, err := openCache(name)
	if err != nil {
		return "", err
	}
	from, wanted := newRemote(name), m.release
	if !pinned {
		if found && c.settled() {
			return folder, nil
		}
		if wanted, err = from.latest(ctx); err != nil && found && ctx.Err() == nil {
			return folder, nil // it lacks only optional files
		} else if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
	}
	if folder, err = c.install(ctx, wanted, from.source(wanted.revision), progress); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return folder, nil
}

// lacks returns the first required file that is not in folder.
func lacks(folder string) string {
	for _, name := range required {
		if !isFile(filepath.Join(folder, name)) {
			return name
		}
	}
	return ""
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func offline() bool {
	return slices.Contains([]string{"1", "ON", "YES", "TRUE"}, strings.ToUpper(os.Getenv("HF_HUB_OFFLINE")))
}
