// y = a·x + y, four elements at a time, with a ragged end.
// launch: 2 64 f32[512] f32[512] f32:1.5 i32:101
kernel void saxpy(global float4 *y, global const float4 *x, float a, int n) {
  int i = get_global_id(0);
  if (i < n)
    y[i] = a * x[i] + y[i];
}
