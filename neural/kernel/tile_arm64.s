#include "textflag.h"

// ROW adds the panel's row, in V24 to V27, times the next element of a row of a.
#define ROW(a, x, s0, s1, s2, s3) \
	VLD1R.P 4(a), [x.S4]        \
	VFMLA   V24.S4, x.S4, s0.S4 \
	VFMLA   V25.S4, x.S4, s1.S4 \
	VFMLA   V26.S4, x.S4, s2.S4 \
	VFMLA   V27.S4, x.S4, s3.S4

// func sumsNEON(a *[6]*uint32, b *uint32, depth int, sums *[6][16]float32)
TEXT ·sumsNEON(SB), NOSPLIT, $0-32
	MOVD a+0(FP), R0
	MOVD b+8(FP), R7
	MOVD depth+16(FP), R8
	MOVD sums+24(FP), R9
	LDP  16(R0), (R3, R4)
	LDP  32(R0), (R5, R6)
	LDP  (R0), (R1, R2)
	MOVD R9, R10
	VLD1.P 64(R10), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P 64(R10), [V4.S4, V5.S4, V6.S4, V7.S4]
	VLD1.P 64(R10), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1.P 64(R10), [V12.S4, V13.S4, V14.S4, V15.S4]
	VLD1.P 64(R10), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1.P 64(R10), [V20.S4, V21.S4, V22.S4, V23.S4]

step:
	VLD1.P 64(R7), [V24.S4, V25.S4, V26.S4, V27.S4]
	ROW(R1, V28, V0, V1, V2, V3)
	ROW(R2, V29, V4, V5, V6, V7)
	ROW(R3, V30, V8, V9, V10, V11)
	ROW(R4, V31, V12, V13, V14, V15)
	ROW(R5, V28, V16, V17, V18, V19)
	ROW(R6, V29, V20, V21, V22, V23)
	SUBS $1, R8
	BNE  step

	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R9)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R9)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(R9)
	VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(R9)
	VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(R9)
	VST1.P [V20.S4, V21.S4, V22.S4, V23.S4], 64(R9)
	RET
