; 256 lanes sum their values in the local data share, halving
; the lanes at work each round. s_waitcnt lgkmcnt waits for LDS,
; and vmcnt for global memory. Before gfx900, LDS needs m0 set.

@tile = internal addrspace(3) global [256 x float] poison

define amdgpu_kernel void @sum(
    ptr addrspace(1) %out,
    ptr addrspace(1) %in) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %lane
  %x = load float, ptr addrspace(1) %p
  %mine = getelementptr float, ptr addrspace(3) @tile, i32 %lane
  store float %x, ptr addrspace(3) %mine
  br label %round

round:
  %stride = phi i32 [ 128, %entry ], [ %narrower, %next ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %working = icmp ult i32 %lane, %stride
  br i1 %working, label %add, label %next

add:
  %theirs = getelementptr float, ptr addrspace(3) %mine, i32 %stride
  %a = load float, ptr addrspace(3) %mine
  %b = load float, ptr addrspace(3) %theirs
  %both = fadd float %a, %b
  store float %both, ptr addrspace(3) %mine
  br label %next

next:
  %narrower = lshr i32 %stride, 1
  %more = icmp ne i32 %narrower, 0
  br i1 %more, label %round, label %finish

finish:
  %leader = icmp eq i32 %lane, 0
  br i1 %leader, label %write, label %done

write:
  %total = load float, ptr addrspace(3) @tile
  store float %total, ptr addrspace(1) %out
  br label %done

done:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.s.barrier()
