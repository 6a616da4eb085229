import { diff } from "@codemirror/merge";

/** What stands side by side in a comparison. A side is missing where something was added or removed. */
export interface Pair<T> {
  before?: T;
  after?: T;
  same: boolean;
}

/** Items are equal if their keys are. */
export type Key<T> = (item: T) => string;

/** Past this, the diff settles for a rougher answer. */
const patienceMs = 100;
const firstSurrogate = 0xd800;

/** Lines up two lists by the first key, what is left between the matches by the next, and the rest in order. */
export function align<T>(before: T[], after: T[], key: Key<T>, ...looser: Key<T>[]): Pair<T>[] {
  const pairs: Pair<T>[] = [];
  const zip = (a: T[], b: T[]) => {
    for (let i = 0; i < Math.max(a.length, b.length); i++) {
      const [before, after] = [a[i], b[i]];
      pairs.push({ before, after, same: before !== undefined && after !== undefined && key(before) === key(after) });
    }
  };
  const match = (a: T[], b: T[], [by, ...rest]: Key<T>[]): void => {
    let [doneA, doneB] = [0, 0];
    for (const { fromA, toA, fromB, toB } of by && a.length && b.length ? changes(a, b, by) : []) {
      zip(a.slice(doneA, fromA), b.slice(doneB, fromB));
      match(a.slice(fromA, toA), b.slice(fromB, toB), rest);
      [doneA, doneB] = [toA, toB];
    }
    zip(a.slice(doneA), b.slice(doneB));
  };
  match(before, after, [key, ...looser]);
  return pairs;
}

/** The library compares characters, so each distinct key becomes one. Two that share one are merely paired. */
function changes<T>(before: T[], after: T[], key: Key<T>) {
  const letters = new Map<string, string>();
  const letter = (name: string) => {
    if (!letters.has(name)) letters.set(name, String.fromCharCode(letters.size % firstSurrogate));
    return letters.get(name);
  };
  const spell = (items: T[]) => items.map((item) => letter(key(item))).join("");
  return diff(spell(before), spell(after), { timeout: patienceMs });
}
