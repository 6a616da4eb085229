; Registers are 32 bits wide, so an i64 takes two. A sum passes
; its carry through vcc, and a product is built from partial ones.

define i64 @sum(i64 %a, i64 %b) {
  %r = add i64 %a, %b
  ret i64 %r
}

define i64 @product(i64 %a, i64 %b) {
  %r = mul i64 %a, %b
  ret i64 %r
}

; A shift by 32 only moves a register.
define i64 @high(i64 %a) {
  %r = lshr i64 %a, 32
  ret i64 %r
}
