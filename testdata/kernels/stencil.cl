// One step of heat diffusion on a plate, through a tile with a halo.
// launch: 2,2 16,8 zero:2048 f32[512] f32[512] i32:32 i32:16 f32:0.125
kernel void stencil(global float *next, global const float *heat, global const float *power, int width, int height, float rate) {
  local float tile[10][18];
  int x = get_global_id(0), y = get_global_id(1), lx = get_local_id(0), ly = get_local_id(1);
  for (int k = ly * 16 + lx; k < 10 * 18; k += 128) {
    int sx = clamp(x - lx + k % 18 - 1, 0, width - 1), sy = clamp(y - ly + k / 18 - 1, 0, height - 1);
    tile[k / 18][k % 18] = heat[sy * width + sx];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  float here = tile[ly + 1][lx + 1];
  float flow = tile[ly][lx + 1] + tile[ly + 2][lx + 1] + tile[ly + 1][lx] + tile[ly + 1][lx + 2] - 4 * here;
  next[y * width + x] = here + rate * (flow + power[y * width + x]);
}
