// C = αAB + βC, by tiles.
// launch: 2,2 8,8 f32[256] f32[384] f32[384] i32:16 i32:24 f32:0.5 f32:2
kernel __attribute__((reqd_work_group_size(8, 8, 1)))
void gemm(global float *c, global const float *restrict a, global const float *restrict b, int n, int depth, float alpha, float beta) {
  local float left[8][8], right[8][9];
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int first = 0; first < depth; first += 8) {
    left[y][x] = a[row * depth + first + x];
    right[y][x] = b[(first + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 8; k++)
      sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = alpha * sum + beta * c[row * n + column];
}
