// Registers and numbers as the assembly spells them.

/** The 32-bit registers that a token names, as the emulators call them: v[0:1] is v0 and v1. */
export function registersIn(token: string): string[] {
  const [, file, first, last = first] = token.match(/^(v|s|ttmp)\[?(\d+)(?::(\d+))?\]?$/) ?? [];
  if (file) return Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => `${file}${Number(first) + i}`);
  const [, gpr, channels = "XYZW"] = token.match(/^(T\d+)(?:\.(\w+))?$/) ?? [];
  if (gpr) return [...channels].map((channel) => `${gpr}.${channel}`);
  return /^(?:vcc|exec|flat_scratch)$/.test(token) ? [`${token}_lo`, `${token}_hi`] : [token];
}

export function hex(bits: number | bigint, digits = 8): string {
  return `0x${bits.toString(16).padStart(digits, "0")}`;
}

/** The fewest digits that round to the same float. */
function shortest(value: number, round: (x: number) => number): string {
  if (Object.is(value, -0)) return "-0.0";
  if (!Number.isFinite(value)) return `${value}`;
  let digits = 1;
  while (round(Number(value.toPrecision(digits))) !== value) digits++;
  const number = Number(value.toPrecision(digits));
  return Math.abs(number) >= 1e9 ? number.toExponential() : `${number}`.replace(/^-?\d+$/, "$&.0");
}

export function asFloat(bits: number): string {
  return shortest(new Float32Array(Uint32Array.of(bits).buffer)[0] ?? 0, Math.fround);
}

export function asHalf(bits: number): string {
  return shortest(new Float16Array(Uint16Array.of(bits).buffer)[0] ?? 0, Math.f16round);
}

/** A double's literal gives its high dword. */
export function asDouble(high: number): string {
  return shortest(new Float64Array(Uint32Array.of(0, high).buffer)[0] ?? 0, (x) => x);
}
