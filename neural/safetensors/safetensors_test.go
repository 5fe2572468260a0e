package safetensors

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func file(header, data string) string {
	return string(binary.LittleEndian.AppendUint64(nil, uint64(len(header)))) + header + data
}

func tensor(name, dtype, shape, offsets string) string {
	return fmt.Sprintf(`%q:{"dtype":%q,"shape":[%s],"data_offsets":[%s]}`, name, dtype, shape, offsets)
}

func tensors(data string, entries ...string) string {
	return file("{"+strings.Join(entries, ",")+"}", data)
}

// read prints the tensor "a", or the error.
func read(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "model.safetensors")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	f, err := Open(path)
	if err != nil {
		return err.Error()
	}
	defer f.Close()
	data, shape, err := f.Tensor("a")
	if err != nil {
		return fmt.Sprint(err, "; has: ", f.Has("a"))
	}
	return fmt.Sprint(shape, data)
}

const oneAndMinusTwo = "\x00\x00\x80\x3f\x00\x00\x00\xc0"

func TestValuesAtEveryAlignment(t *testing.T) {
	for _, c := range []struct{ entry, data, want string }{
		{tensor("a", "F32", "1,2", "0,8"), oneAndMinusTwo, "[1 2] [1 -2]"},
		{tensor("a", "F32", "", "0,4"), oneAndMinusTwo[:4], "[] [1]"},
		{tensor("a", "F32", "0,3", "0,0"), "", "[0 3] []"},
		{tensor("a", "BF16", "2", "0,4"), "\x80\x3f\x20\xc0", "[2] [1 -2.5]"},
		{tensor("a", "F16", "6", "0,12"), "\x00\x3c\xff\xfb\x01\x00\x00\x80\x00\xfc\x00\x7e", "[6] [1 -65504 5.9604645e-08 -0 -Inf NaN]"},
	} {
		for padding := range 4 {
			if got := read(t, file(`{"__metadata__":{"format":"pt"},`+c.entry+"}"+"   "[:padding], c.data)); got != c.want {
				t.Errorf("%s: got %s, want %s", c.entry, got, c.want)
			}
		}
	}
}

func TestFilesThatLie(t *testing.T) {
	const data = oneAndMinusTwo
	whole := tensor("a", "F32", "2", "0,8")
	for _, c := range []struct{ content, want string }{
		{"version https://git-lfs.github.com/spec/v1", "not a safetensors file"},
		{file(`{"a":`, ""), "not JSON"},
		{file("{\"\xff\":1}", ""), "not JSON"},
		{tensors("", `"__metadata__":{"a":1}`), "metadata"},
		{tensors(data, `"a":{"dtype":"F64","data_offsets":[0,8]}`), "no shape"},
		{tensors(data, whole, whole), "listed twice"},
		{tensors(data+"!", whole), "1 bytes belong to no tensor"},
		{tensors(data, whole, tensor("b", "F32", "1", "4,8")), "should start at 8"},
		{tensors(data, tensor("a", "F32", "1", "4,8")), "should start at 0"},
		{tensors(data, tensor("a", "F32", "3", "0,8")), "does not take 8 bytes"},
		{tensors(data, tensor("a", "F32", "3", "0,12")), "cut short"},
		{tensors(data, tensor("a", "F32", "-1,-2", "0,8")), "impossible shape"},
		{tensors(data, tensor("a", "F32", "4611686018427387906", "0,8")), "impossible shape"},
		{tensors(data, tensor("a", "F32", "2", "8,0")), "impossible offsets"},
		{tensors(data, tensor("a", "F32", "2", "8")), "impossible offsets"},
		{tensors(data, tensor("a", "F31", "2", "0,8")), "unknown type"},
		{tensors(data, tensor("a", "I64", "1", "0,8")), "is I64; medtolk reads F32, F16 and BF16; has: true"},
		{tensors(data, tensor("b", "I64", "1", "0,8")), `no tensor "a"; has: false`},
	} {
		if got := read(t, c.content); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.content, got, c.want)
		}
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	content := tensors(oneAndMinusTwo, tensor("a", "F32", "2", "0,8"))
	for n := range len(content) {
		if got := read(t, content[:n]); !strings.Contains(got, "cut short") && !strings.Contains(got, "not a safetensors file") {
			t.Errorf("%d bytes: got %s", n, got)
		}
	}
}

func FuzzTensorsFillTheirShapes(f *testing.F) {
	f.Add("{"+tensor("a", "F32", "1,2", "0,8")+`,"__metadata__":{"k":"v"}}`, oneAndMinusTwo)
	f.Add("{"+tensor("a", "F16", "1", "0,2")+","+tensor("b", "BF16", "3", "2,8")+"}", oneAndMinusTwo)
	f.Fuzz(func(t *testing.T, header, data string) {
		entries, body, _ := readHeader([]byte(file(header, data)))
		for name := range entries {
			values, shape, err := (&File{tensors: entries, data: body}).Tensor(name)
			count := 1
			for _, n := range shape {
				count *= n
			}
			if err == nil && len(values) != count {
				t.Errorf("%d values have the shape %v", len(values), shape)
			}
		}
	})
}
