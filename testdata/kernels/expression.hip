// Evaluates expression trees by recursion, through a table of function pointers.
// launch: 1 70 zero:280 i32[1120]<1000
#include "hip.h"

__device__ int plus(int a, int b) { return a + b; }
__device__ int product(int a, int b) { return a * b % 1009; }
__device__ int larger(int a, int b) { return a > b ? a : b; }
__device__ int (*const operations[])(int, int) = {plus, product, larger};

__device__ int evaluate(const int *tree, int node) {
  if (node >= 8 || tree[node] % 7 == 0)
    return tree[node];
  return operations[tree[node] % 3](evaluate(tree, 2 * node), evaluate(tree, 2 * node + 1));
}

__global__ void expression(int *out, const int *trees) { out[thread()] = evaluate(trees + 16 * thread(), 1); }
