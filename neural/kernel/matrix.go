package kernel

// A Matrix is a view of rows in memory. With Transposed, a product takes its rows as columns.
type Matrix struct {
	Rows, Cols, Stride int
	Data               []float32
	Transposed         bool
}

// Dense views rows that lie end to end.
func Dense(rows, cols int, data []float32) Matrix {
	return Matrix{rows, cols, cols, data[:rows*cols], false}
}

// Row returns a stored row.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols] }

// T is the transposed view.
func (m Matrix) T() Matrix {
	m.Transposed = !m.Transposed
	return m
}

// Shape is that of the view: transposed, if the view is.
func (m Matrix) Shape() (rows, cols int) {
	if m.Transposed {
		return m.Cols, m.Rows
	}
	return m.Rows, m.Cols
}

// Block is a part of the view, from a row and a column. It ends at the view's edges.
func (m Matrix) Block(row, col, rows, cols int) Matrix {
	if m.Transposed {
		row, col, rows, cols = col, row, cols, rows
	}
	return Matrix{min(rows, m.Rows-row), min(cols, m.Cols-col), m.Stride, m.Data[row*m.Stride+col:], m.Transposed}
}
