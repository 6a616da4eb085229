// A work-efficient exclusive prefix sum of each group's elements.
// launch: 2 128 zero:2048 zero:8 u32[512]<1000 lds:1024
kernel void scan(global uint *out, global uint *totals, global const uint *in, local uint *tree) {
  uint id = get_local_id(0), n = 2 * get_local_size(0), base = get_group_id(0) * n, step = 1;
  tree[2 * id] = in[base + 2 * id];
  tree[2 * id + 1] = in[base + 2 * id + 1];
  for (uint active = n / 2; active > 0; active /= 2, step *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < active)
      tree[step * (2 * id + 2) - 1] += tree[step * (2 * id + 1) - 1];
  }
  if (id == 0) {
    totals[get_group_id(0)] = tree[n - 1];
    tree[n - 1] = 0;
  }
  for (uint active = 1; active < n; active *= 2) {
    step /= 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < active) {
      uint left = step * (2 * id + 1) - 1, right = left + step, carried = tree[left];
      tree[left] = tree[right];
      tree[right] += carried;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[base + 2 * id] = tree[2 * id];
  out[base + 2 * id + 1] = tree[2 * id + 1];
}
