package format

import (
	"encoding/json"
	"io"
)

// JSONLines returns an encoder that writes a value a line, and leaves "<" and "&" as they are.
func JSONLines(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}
