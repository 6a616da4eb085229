; y[i] = a * x[i] + y[i], one element for each lane.
; Edit anything, or point at a line to find its code.

define amdgpu_kernel void @saxpy(
    ptr addrspace(1) noalias %y,
    ptr addrspace(1) noalias %x,
    float %a,
    i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = shl i32 %group, 6
  %i = add i32 %first, %lane
  %inside = icmp ult i32 %i, %n
  br i1 %inside, label %body, label %done

body:
  %px = getelementptr float, ptr addrspace(1) %x, i32 %i
  %py = getelementptr float, ptr addrspace(1) %y, i32 %i
  %xi = load float, ptr addrspace(1) %px
  %yi = load float, ptr addrspace(1) %py
  %ax = fmul float %a, %xi
  %sum = fadd float %ax, %yi
  store float %sum, ptr addrspace(1) %py
  br label %done

done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workgroup.id.x()
