// The pull of every body on each, a tile at a time.
// launch: 2 32 zero:1024 f32[256] i32:64 f32:0.25
kernel void nbody(global float4 *pull, global const float4 *bodies, int n, float softening) {
  local float4 tile[32];
  float4 me = bodies[get_global_id(0)];
  float3 sum = 0;
  for (int first = 0; first < n; first += 32) {
    tile[get_local_id(0)] = bodies[first + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 32; k++) {
      float3 d = tile[k].xyz - me.xyz;
      float inverse = 1 / native_sqrt(d.x * d.x + d.y * d.y + d.z * d.z + softening);
      sum += d * (tile[k].w * inverse * inverse * inverse);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  pull[get_global_id(0)] = (float4)(sum, 0);
}
