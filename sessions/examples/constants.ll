; The integers -16 to 64 and a few floats (0.5, 1.0, 2.0, 4.0 and
; their negatives) fit in an operand. Any other constant is a
; literal, which takes four more bytes. Change one, and watch the
; size in the footer.

define float @inline(float %x) {
  %y = fmul float %x, 4.0
  ret float %y
}

define float @literal(float %x) {
  %y = fmul float %x, 5.0
  ret float %y
}

; A vector instruction can read only one literal or SGPR, so the
; other constant has to be moved to a VGPR first.

define float @two(float %x) {
  %y = call float @llvm.fma.f32(float %x, float 5.0, float 7.0)
  ret float %y
}

declare float @llvm.fma.f32(float, float, float)
