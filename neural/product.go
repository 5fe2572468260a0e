package neural

import "medtolk/neural/kernel"

// A product is c = a·b, cut into blocks of c for the workers.
type product struct {
	c, a  kernel.Matrix
	b     *kernel.Packed
	add   bool
	width int // of a block
	// finish works on a part of a row of c, from a column on, while that is still in the cache.
	finish func(n *node, row, col int, part []float32)

	source kernel.Matrix // what is being packed into b
	spare  kernel.Packed
}

// packWidth is how many columns one task packs.
const packWidth = 8 * kernel.PanelWidth

func (g *Graph) pack(to *kernel.Packed, precision kernel.Precision, m kernel.Matrix) *kernel.Packed {
	to.Reset(precision, m)
	g.product.b, g.product.source = to, m
	g.each(nil, (to.Cols+packWidth-1)/packWidth, packWidth*to.Rows, func(g *Graph, _ *node, w *worker, i int) {
		g.product.b.Pack(g.product.source, i*packWidth, packWidth, &w.Scratch)
	})
	return to
}

func (g *Graph) multiply(c, a kernel.Matrix, b *kernel.Packed, add bool, n *node, finish func(n *node, row, col int, part []float32)) {
	const tileWidth = 4 * kernel.PanelWidth
	rowBlocks := (c.Rows + kernel.BlockRows - 1) / kernel.BlockRows
	// Each block packs its rows of a, so columns are shared out only where rows are few.
	colBlocks := 1
	if rowBlocks < 4*cores {
		colBlocks = max(1, min(cores, c.Cols/tileWidth))
	}
	p := &g.product
	p.c, p.a, p.b, p.add, p.finish, p.width = c, a, b, add, finish, (c.Cols+colBlocks*tileWidth-1)/(colBlocks*tileWidth)*tileWidth
	g.each(n, rowBlocks*((c.Cols+p.width-1)/p.width), p.width*b.Rows, func(g *Graph, n *node, w *worker, i int) {
		p := &g.product
		colBlocks := (p.c.Cols + p.width - 1) / p.width
		row, col := i/colBlocks*kernel.BlockRows, i%colBlocks*p.width
		block := p.c.Block(row, col, kernel.BlockRows, p.width)
		kernel.Multiply(block, p.a.Block(row, 0, kernel.BlockRows, p.b.Rows), p.b, col, p.add, &w.Scratch)
		for r := 0; p.finish != nil && r < block.Rows; r++ {
			p.finish(n, row+r, col, block.Row(r))
		}
	})
}

// multiply is for the small products within one task.
func (w *worker) multiply(c, a, b kernel.Matrix, add bool) {
	w.multiplyIn(kernel.Float32, c, a, b, add)
}

func (w *worker) multiplyIn(precision kernel.Precision, c, a, b kernel.Matrix, add bool) {
	w.packed.Reset(precision, b)
	w.packed.Pack(b, 0, c.Cols, &w.Scratch)
	kernel.Multiply(c, a, &w.packed, 0, add, &w.Scratch)
}

// Multiply returns x times a matrix that is no parameter, with no gradient.
func (g *Graph) Multiply(x *Tensor, by *kernel.Packed) *Tensor {
	result := g.New(x.Rows, by.Cols)
	g.multiply(result.matrix(), x.matrix(), by, false, nil, nil)
	return result
}
