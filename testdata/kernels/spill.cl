// Mixes 288 words that are all live at once, which is more than a GCN lane has registers.
// launch: 1 24 u32[6912]<4294967296 i32:3
#define EACH(f) f(0, 1) f(1, 2) f(2, 3) f(3, 4) f(4, 5) f(5, 6) f(6, 7) f(7, 8) f(8, 9) f(9, 10) f(10, 11) \
  f(11, 12) f(12, 13) f(13, 14) f(14, 15) f(15, 16) f(16, 17) f(17, 0)
#define LOAD(a, b) uint16 v##a = mine[a];
#define MIX(a, b) v##a += v##b.s123456789abcdef0 ^ v##a >> 3;
#define STORE(a, b) mine[a] = v##a;

kernel void spill(global uint16 *state, int rounds) {
  global uint16 *mine = state + 18 * get_global_id(0);
  EACH(LOAD)
  for (int r = 0; r < rounds + (get_global_id(0) & 1); r++) {
    EACH(MIX)
  }
  EACH(STORE)
}
