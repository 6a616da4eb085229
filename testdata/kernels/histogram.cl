// Counts bytes in LDS, then adds each group's counts to the totals.
// launch: 2 128 zero:256 u8[1000]<256 i32:1000
kernel void histogram(global uint *totals, global const uchar *data, int n) {
  local uint bins[64];
  int id = get_local_id(0);
  if (id < 64)
    bins[id] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < n; i += get_global_size(0))
    atomic_inc(&bins[data[i] >> 2]);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (id < 64)
    atomic_add(&totals[id], bins[id]);
}
