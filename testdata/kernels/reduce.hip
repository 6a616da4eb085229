// Sums floats through dynamic LDS, and adds each block's sum atomically.
// launch: 3 128 zero:4 f32[700]<10 i32:700
#include "hip.h"

__global__ void reduce(float *total, const float *in, int n) {
  extern __shared__ float partial[];
  float sum = 0;
  for (int i = block() * blockSize() + thread(); i < n; i += 3 * blockSize())
    sum += in[i];
  partial[thread()] = sum;
  for (unsigned half = blockSize() / 2; half > 0; half /= 2) {
    __syncthreads();
    if (thread() < half)
      partial[thread()] += partial[thread() + half];
  }
  if (thread() == 0)
    atomicAdd(total, partial[0]);
}
