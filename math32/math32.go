// Package math32 has the functions of math that scores need, rounded to float32.
package math32

import "math"

// Log is the natural logarithm.
func Log(x float32) float32 { return float32(math.Log(float64(x))) }

// Exp is e to the power of x.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }
