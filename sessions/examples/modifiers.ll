; A float operand can be negated, made absolute, or both, as it
; is read. Point at the floor's instruction: three lines light up.

define amdgpu_kernel void @modifiers(ptr addrspace(1) %data, float %k) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %data, i32 %lane
  %x = load float, ptr addrspace(1) %p
  %abs = call float @llvm.fabs.f32(float %x)
  %neg = fneg float %abs
  %floor = call float @llvm.floor.f32(float %neg)
  %minus.k = fneg float %k
  %scaled = fmul float %floor, %minus.k
  store float %scaled, ptr addrspace(1) %p
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare float @llvm.fabs.f32(float)
declare float @llvm.floor.f32(float)
