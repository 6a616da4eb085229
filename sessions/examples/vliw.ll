; redwood issues up to five operations at once; a * ends each
; group. Both kernels do four multiply-adds. The independent
; ones share a group, while each link of the chain needs its
; own, and reads the one before from PV.

define amdgpu_kernel void @independent(ptr addrspace(1) %data) {
  %x = load <4 x float>, ptr addrspace(1) %data
  %square = fmul <4 x float> %x, %x
  %less = fsub <4 x float> %square, %x
  store <4 x float> %less, ptr addrspace(1) %data
  ret void
}

define amdgpu_kernel void @chain(
    ptr addrspace(1) %data, float %k) {
  %x = load float, ptr addrspace(1) %data
  %a = fmul float %x, %x
  %b = fsub float %a, %k
  %c = fmul float %b, %b
  %d = fsub float %c, %k
  %e = fmul float %d, %d
  %f = fsub float %e, %k
  %g = fmul float %f, %f
  %h = fsub float %g, %k
  store float %h, ptr addrspace(1) %data
  ret void
}
