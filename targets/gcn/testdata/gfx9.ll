; What only GFX9 has.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; CHECK-LABEL: {{^}}replicate:
; CHECK: s_bitreplicate_b64_b32
define amdgpu_kernel void @replicate(ptr addrspace(1) %out, i32 %s) "amdgpu-flat-work-group-size"="1,64" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x = mul i32 %id, 2654435761
  %o = getelementptr [32 x i8], ptr addrspace(1) %out, i32 %id
  %r = call i64 @llvm.amdgcn.s.bitreplicate(i32 %s)
  store i64 %r, ptr addrspace(1) %o
  ret void
}
