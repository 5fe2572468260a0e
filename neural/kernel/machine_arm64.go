package kernel

import "unsafe"

func assemblyMachines() []machine {
	return []machine{{name: "neon", tiles: [precisions][]tileKernel{Float32: {tileFloat32NEON}}, int8Steps: 255}}
}

// sumsNEON multiplies the six rows of a by one panel.
//
//go:noescape
func sumsNEON(a *[tileRows]*uint32, b *uint32, depth int, sums *[tileRows][PanelWidth]float32)

func tileFloat32NEON(a *uint32, aStride int, b *uint32, depth int, c *float32, cStride, rows, cols int, add bool) {
	var starts [tileRows]*uint32
	var sums [tileRows][PanelWidth]float32
	for row := range starts { // a row past the last repeats it
		starts[row] = (*uint32)(unsafe.Add(unsafe.Pointer(a), 4*aStride*min(row, rows-1)))
	}
	sumsNEON(&starts, b, depth, &sums)
	storeTile(&sums, c, cStride, rows, cols, add)
}
