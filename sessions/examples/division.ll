; There is no divide instruction. Put the cursor in each function
; and compare the counts in the footer.

; By a constant: a multiplication by its scaled reciprocal.
define i32 @by_ten(i32 %x) {
  %q = udiv i32 %x, 10
  ret i32 %q
}

; By a variable: a float estimate, then corrections.
define i32 @by_variable(i32 %x, i32 %y) {
  %q = udiv i32 %x, %y
  ret i32 %q
}

; Correctly rounded: scale, refine, and fix up the special cases.
define float @exact(float %x, float %y) {
  %q = fdiv float %x, %y
  ret float %q
}

; With leave to approximate: a reciprocal and a product.
define float @approximate(float %x, float %y) {
  %q = fdiv afn float %x, %y
  ret float %q
}
