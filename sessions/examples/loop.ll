; Each lane counts the Collatz steps from its own number. A lane
; that reaches 1 drops out of exec, and the wave goes round
; until the last has done so.

define amdgpu_kernel void @collatz(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %start = add i32 %lane, 2
  br label %step

step:
  %n = phi i32 [ %start, %entry ], [ %next, %step ]
  %count = phi i32 [ 0, %entry ], [ %steps, %step ]
  %bit = and i32 %n, 1
  %is.even = icmp eq i32 %bit, 0
  %halved = lshr i32 %n, 1
  %tripled = mul i32 %n, 3
  %raised = add i32 %tripled, 1
  %next = select i1 %is.even, i32 %halved, i32 %raised
  %steps = add i32 %count, 1
  %arrived = icmp eq i32 %next, 1
  br i1 %arrived, label %done, label %step

done:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %steps, ptr addrspace(1) %p
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
