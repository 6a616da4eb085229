; Each generation reaches memory in its own way. tahiti builds a
; buffer descriptor. tonga's flat instructions take a whole
; address in two VGPRs, and no offset. gfx900's global ones add
; a scalar base, a lane's offset and a constant.

define amdgpu_kernel void @difference(
    ptr addrspace(1) noalias %out,
    ptr addrspace(1) noalias %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %here = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  %below = getelementptr i32, ptr addrspace(1) %here, i32 64
  %a = load i32, ptr addrspace(1) %here
  %b = load i32, ptr addrspace(1) %below
  %change = sub i32 %b, %a
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %change, ptr addrspace(1) %p
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
