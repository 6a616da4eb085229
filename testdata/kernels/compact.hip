// Packs each wave's multiples of three to the front, by a ballot.
// launch: 2 128 zero:1024 zero:16 i32[256]<100
#include "hip.h"

__global__ void compact(int *out, int *counts, const int *in) {
  unsigned i = block() * blockSize() + thread();
  bool keep = in[i] % 3 == 0;
  unsigned long votes = __builtin_amdgcn_ballot_w64(keep);
  unsigned before = __builtin_amdgcn_mbcnt_hi(votes >> 32, __builtin_amdgcn_mbcnt_lo(votes, 0));
  int first = __builtin_amdgcn_readfirstlane(in[i]);
  if (keep)
    out[(i & ~63u) + before] = in[i] - first;
  if (i % 64 == 0)
    counts[i / 64] = __builtin_popcountl(votes);
}
