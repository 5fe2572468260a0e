package kernel

import "golang.org/x/sys/cpu"

func assemblyMachines() []machine {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	avx2 := machine{
		name: "avx2", tiles: [precisions][]tileKernel{Float32: {tileFloat32AVX2}, Int16: {tileInt16AVX2}, Int8: {tileInt8AVX2}},
		int8Steps: avx2Steps, transpose: transposeAVX2,
		vectorKernels: vectorKernels{
			scaleAVX2, combineAVX2, mulAVX2, mulAddAVX2, mulQuadraticAVX2, sumAVX2, dotAVX2, maxAVX2,
			expAVX2, sigmoidAVX2, geluAVX2, geluSlopeAVX2, dropAVX2, adamAVX2,
			pairAVX2, narrowAVX2, narrowEachAVX2, quantizeAVX2, dequantizeAVX2,
		},
	}
	if !cpu.X86.HasAVX512F || !cpu.X86.HasBMI2 {
		return []machine{avx2}
	}
	avx512 := avx2
	avx512.name, avx512.tiles[Float32] = "avx512", []tileKernel{tileFloat32x1, tileFloat32x2, tileFloat32x3, tileFloat32x4}
	avx512.tiles[Int16] = nil // no faster than float32 at twice the width
	if cpu.X86.HasAVX512VNNI {
		avx512.tiles[Int8], avx512.int8Steps = []tileKernel{tileInt8x1, tileInt8x2, tileInt8x3, tileInt8x4}, 255
	}
	if cpu.X86.HasAVX512BF16 {
		avx512.tiles[BFloat16] = []tileKernel{tileBFloat16x1, tileBFloat16x2, tileBFloat16x3, tileBFloat16x4}
	}
	return []machine{avx512, avx2}
}
