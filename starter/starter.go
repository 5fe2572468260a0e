package starter

import (
	"medtolk/catalog"
	"medtolk/format"
)

func Phrasebook(catalog.Language) ([]format.File, error) { return nil, nil }
