// Assigns points to their nearest centre. The shape is a struct, passed by value.
// launch: 2 64 i32:100,5,3 zero:400 zero:20 f32[300]<30 f32[15]<30
#include "hip.h"

struct Shape {
  int points, centres, dimensions;
};

struct Nearest {
  int index;
  float distance;
};

__device__ __attribute__((noinline)) Nearest nearest(const Shape &shape, const float *point, const float *centres) {
  Nearest best{-1, 1e30f};
  for (int c = 0; c < shape.centres; c++) {
    float distance = 0;
    for (int d = 0; d < shape.dimensions; d++) {
      float gap = point[d] - centres[c * shape.dimensions + d];
      distance += gap * gap;
    }
    if (distance < best.distance)
      best = {c, distance};
  }
  return best;
}

__global__ void kmeans(Shape shape, int *membership, int *sizes, const float *points, const float *centres) {
  int i = block() * blockSize() + thread();
  if (i >= shape.points)
    return;
  membership[i] = nearest(shape, points + i * shape.dimensions, centres).index;
  atomicAdd(sizes + membership[i], 1);
}
