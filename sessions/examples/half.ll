; Two halves in one register. tahiti has no f16 arithmetic and
; widens each to f32. tonga has it, for one half at a time.
; gfx900 does both in one packed instruction.

define amdgpu_kernel void @halves(
    ptr addrspace(1) %data,
    <2 x half> %scale) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x half>, ptr addrspace(1) %data, i32 %lane
  %x = load <2 x half>, ptr addrspace(1) %p
  %scaled = fmul <2 x half> %x, %scale
  store <2 x half> %scaled, ptr addrspace(1) %p
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
