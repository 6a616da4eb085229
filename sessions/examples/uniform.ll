; A value that is the same in all 64 lanes is computed once, on
; the scalar unit (s_), and the rest on the vector unit (v_).
; Change %group to %lane in %row, and watch the code move over.

define amdgpu_kernel void @rows(ptr addrspace(1) %out, i32 %pitch) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %row = mul i32 %group, %pitch
  %high = lshr i32 %row, 7
  %hash = xor i32 %row, %high
  %value = add i32 %hash, %lane
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %p
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workgroup.id.x()
