// What the pointer learns in a pane: a word's meaning, a literal's values, a register's other uses.

import { type Child, el } from "../dom";
import type { Spot } from "../listing";
import type { Pane } from "../pane";
import type { Workbench } from "../workbench";
import { asDouble, asFloat, asHalf, hex, registersIn } from "./registers";

const delayMs = 300;
const margin = 8;
const registerTokens = ".tok-vector, .tok-scalar";

const tip = el("div", { class: "tip", role: "tooltip", popover: "manual" });
const known = new Map<string, string>();
let pending = new AbortController();

export function attachHelp(workbench: Workbench, pane: Pane): void {
  const { listing } = pane;
  let named = new Set<string>();
  let home: Spot["row"]["section"] | undefined;
  let drawn: Spot[] = [];
  let cursor: Spot | undefined;

  const lightUses = () => {
    for (const { element, row } of drawn) {
      for (const token of element.querySelectorAll(registerTokens)) {
        const overlaps = row.section === home && registersIn(token.textContent).some((name) => named.has(name));
        token.classList.toggle("use", overlaps);
      }
    }
  };

  const meaning = async (word: string, signal: AbortSignal) => {
    const key = `${pane.state.chip} ${pane.state.flags} ${word}`;
    if (!known.has(key)) known.set(key, await workbench.connection.ask<string>("help", pane.target, word, signal));
    return known.get(key);
  };

  const describe = async (token: Element, line: string, signal: AbortSignal): Promise<Child> => {
    const word = token.textContent;
    const heading = el("code", { class: token.classList[0] }, word);
    if (token.matches(".tok-number")) return literal(word, line);
    const isNumbered = /^[vsT]\[?\d/.test(word);
    const text =
      !isNumbered && !token.matches(".tok-comment, .tok-label, .tok-string") && (await meaning(word, signal));
    return text && el("div", {}, heading, el("p", {}, text));
  };

  const explain = (tokens: Element[], { row }: Spot, delay: number) => {
    const { signal } = pending;
    const show = async () => {
      const entries = (await Promise.all(tokens.map((token) => describe(token, row.text, signal)))).filter(Boolean);
      if (!signal.aborted && entries.length && tokens[0]?.isConnected) showTip(entries, tokens[0]);
    };
    // Help that the server cannot give just now is not worth an error.
    setTimeout(() => signal.aborted || show().catch(() => {}), delay);
  };

  listing.hovered.on((spot) => {
    hideTip();
    const before = home;
    const isRegister = spot?.token?.matches(registerTokens);
    named = new Set(isRegister ? registersIn(spot?.token?.textContent ?? "") : []);
    home = isRegister ? spot?.row.section : undefined;
    if (home || before) lightUses();
    if (spot?.token) explain([spot.token], spot, delayMs);
  });
  listing.painted.on((spots) => {
    drawn = spots;
    if (home) lightUses();
  });
  listing.cursorMoved.on((spot) => {
    cursor = spot;
  });
  listing.element.addEventListener("keydown", ({ key }) => {
    hideTip();
    if (key === "?" && cursor) explain([...cursor.element.querySelectorAll("code span")], cursor, 0);
  });
  for (const type of ["scroll", "blur"]) listing.element.addEventListener(type, hideTip);
  pane.updated.on(hideTip);
  listing.draw();

  // The pointer came before this module did.
  listing.element.querySelector("code span:hover")?.dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
}

function hideTip(): void {
  pending.abort();
  pending = new AbortController();
  tip.remove();
}

function showTip(entries: Child[], anchor: Element): void {
  tip.replaceChildren(...(entries as Node[]));
  document.body.append(tip);
  tip.showPopover();
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const below = bottom + tip.offsetHeight + 2 * margin < innerHeight;
  tip.style.left = `${Math.max(margin, Math.min(left - margin, innerWidth - tip.offsetWidth - margin))}px`;
  tip.style.top = `${below ? bottom + margin : top - margin - tip.offsetHeight}px`;
}

/** A number's bits, read as integers and as the float that the line's mnemonic takes. */
function literal(text: string, line: string): Child {
  const source = line.match(/\w+/)?.[0].match(/_f(16|32|64)(?:_e32|_e64|_sdwa|_dpp)?$/)?.[1];
  const value = text.startsWith("-") ? -Number(text.slice(1)) : Number(text);
  const isFloat = !/^-?(?:0x[\da-f]+|\d+)$/i.test(text);
  if (Number.isNaN(value) || (!isFloat && Math.abs(value) >= 2 ** 32)) return undefined;
  const bits = isFloat ? bitsOf(value, source) : value >>> 0;

  const rows = [[source === "64" && isFloat ? "high bits" : "bits", hex(bits, source === "16" ? 4 : 8)]];
  rows.push(["integer", bits >>> 31 ? `${bits | 0}, or ${bits} unsigned` : `${bits}`]);
  if (source === "16") rows.push(["half", asHalf(bits) + (bits >>> 16 ? `, and ${asHalf(bits >>> 16)} above` : "")]);
  // An inline integer is sign-extended to 64 bits, and is not a double's high dword.
  else if (source === "64" && (isFloat || text.includes("x"))) rows.push(["double", isFloat ? text : asDouble(bits)]);
  else if (source !== "64") rows.push(["float", asFloat(bits)]);
  return el("dl", {}, ...rows.flatMap(([name, shown]) => [el("dt", {}, name), el("dd", {}, shown)]));
}

function bitsOf(value: number, width: string | undefined): number {
  if (width === "16") return new Uint16Array(Float16Array.of(value).buffer)[0] ?? 0;
  return new Uint32Array((width === "64" ? Float64Array : Float32Array).of(value).buffer).at(-1) ?? 0;
}
