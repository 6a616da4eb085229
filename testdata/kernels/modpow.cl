// Modular powers and greatest common divisors: 64-bit division in divergent loops.
// launch: 1 66 zero:1056 u64[66]<4611686018427387904 u32[66]<5000 u32:4294967291
static ulong divisor(ulong a, ulong b) {
  for (int step = 0; b != 0 && step < 12; step++) {
    ulong rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

kernel void modpow(global ulong2 *out, global const ulong *bases, global const uint *exponents, uint modulus) {
  size_t id = get_global_id(0);
  ulong power = 1, base = bases[id] % modulus;
  for (uint e = exponents[id]; e != 0; e >>= 1) {
    if (e & 1)
      power = power * base % modulus;
    base = base * base % modulus;
  }
  out[id] = (ulong2)(power, divisor(bases[id] / 1000, exponents[id]) + mul_hi(bases[id], power));
}
