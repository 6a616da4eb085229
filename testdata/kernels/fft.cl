// A radix-2 transform of 64 points in LDS, with its twiddles in a table.
// launch: 2 32 f32[256] f32[64]
static float2 times(float2 a, float2 b) { return (float2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

static uint reversed(uint i) {
  uint r = 0;
  for (int bit = 0; bit < 6; bit++)
    r |= (i >> bit & 1) << (5 - bit);
  return r;
}

kernel void fft(global float2 *signal, constant float2 *twiddles) {
  local float2 points[64];
  uint id = get_local_id(0);
  signal += 64 * get_group_id(0);
  points[reversed(id)] = signal[id];
  points[reversed(id + 32)] = signal[id + 32];
  for (uint span = 1; span < 64; span *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    uint k = id % span, low = id / span * 2 * span + k;
    float2 even = points[low], odd = times(points[low + span], twiddles[k * (32 / span)]);
    points[low] = even + odd;
    points[low + span] = even - odd;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  signal[id] = points[id];
  signal[id + 32] = points[id + 32];
}
