// Sorts each group's 64-bit keys.
// launch: 1 128 i64[128]<4000000000000
kernel void bitonic(global long *keys) {
  local long sorted[128];
  uint id = get_local_id(0);
  sorted[id] = keys[get_global_id(0)] - 2000000000000;
  for (uint size = 2; size <= 128; size *= 2)
    for (uint stride = size / 2; stride > 0; stride /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      uint other = id ^ stride;
      if (other > id && (sorted[id] > sorted[other]) == !(id & size)) {
        long mine = sorted[id];
        sorted[id] = sorted[other];
        sorted[other] = mine;
      }
    }
  barrier(CLK_LOCAL_MEM_FENCE);
  keys[get_global_id(0)] = sorted[id];
}
