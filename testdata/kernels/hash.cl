// A block hash in the manner of SHA-2: a rolling schedule in a private array, rotations, and a constant table.
// launch: 1 70 zero:2240 u32[1120]<4294967296
constant uint hash_rounds[8] = {0x9e3779b9, 0x7f4a7c15, 0xf39cc060, 0x5cedc834, 0x1082276b, 0xf3a27251, 0xf86c6a11, 0xd0c18e95};

kernel void hash(global uint *digests, global const uint *blocks) {
  uint w[16], s[8], id = get_global_id(0);
  for (int i = 0; i < 16; i++)
    w[i] = as_uint(as_uchar4(blocks[16 * id + i]).wzyx);
  for (int i = 0; i < 8; i++)
    s[i] = hash_rounds[i];
  for (int r = 0; r < 24; r++) {
    uint far = w[(r + 1) % 16], near = w[(r + 14) % 16];
    if (r >= 16)
      w[r % 16] += (rotate(far, 25u) ^ far >> 3) + w[(r + 9) % 16] + (rotate(near, 13u) ^ near >> 10);
    uint t = s[7] + (rotate(s[4], 26u) ^ rotate(s[4], 7u)) + bitselect(s[6], s[5], s[4]) + hash_rounds[r % 8] + w[r % 16];
    uint u = rotate(s[0], 30u) + (s[0] & s[1] | s[2] & (s[0] | s[1]));
    for (int i = 7; i > 0; i--)
      s[i] = s[i - 1];
    s[4] += t;
    s[0] = t + u;
  }
  for (int i = 0; i < 8; i++)
    digests[8 * id + i] = s[i];
}
