// Highlighting for IR and assembly. No token of either spans lines, so a line is coloured alone,
// and only when it comes into view.

export interface Grammar {
  pattern: RegExp;
  classes: string[];
}

/** The first rule that matches at a position wins. A rule has no capturing groups of its own. */
function grammar(rules: [kind: string, pattern: RegExp][]): Grammar {
  return {
    pattern: new RegExp(rules.map(([, pattern]) => `(${pattern.source})`).join("|"), "g"),
    classes: rules.map(([kind]) => `tok-${kind}`),
  };
}

const number = /-?\b(?:0x[\dA-Za-z]+|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)\b/;

export const irGrammar = grammar([
  ["comment", /;.*/],
  ["label", /^[\w.$-]+:/],
  ["string", /c?"[^"]*"/],
  ["value", /%(?:[\w.$-]+|"[^"]*")/],
  ["symbol", /@(?:[\w.$-]+|"[^"]*")/],
  ["modifier", /[!#][\w.]+/],
  ["type", /\b(?:i\d+|half|bfloat|float|double|ptr|void|label|metadata|addrspace|x)\b/],
  ["number", new RegExp(`${number.source}|\\b(?:true|false|null|undef|poison|zeroinitializer)\\b`)],
  ["opcode", /\b(?=[a-z])(?<=^\s{0,16}|= )[\w.]+/],
  ["modifier", /[A-Za-z_][\w.]*/],
]);

export const assemblyGrammar = grammar([
  ["comment", /;.*/],
  ["label", /^[^\s;]+:|\.LBB\w+/],
  ["string", /"[^"]*"/],
  ["directive", /(?<=^\s{0,16})\.[\w.]+/],
  ["scalar", /\b(?:(?:s|ttmp)(?:\d+\b|\[[\d:]+\])|(?:vcc|exec|flat_scratch)(?:_lo|_hi)?\b|(?:m0|scc)\b)/],
  ["scalar", /\bKC\d\[\d+\]\.[XYZW]/],
  ["vector", /\b(?:v(?:\d+\b|\[[\d:]+\])|(?:T\d+|PV)(?:\.[XYZW01_]+)?\b|PS\b)/],
  ["opcode", /\b(?<=^\s{0,16})[A-Za-z]\w*/],
  ["number", number],
  ["modifier", /[A-Za-z_][\w.$@]*/],
]);

const maxColoured = 2000;

export function tokenize(line: string, syntax: Grammar, token: (from: number, to: number, name: string) => void): void {
  for (const match of line.slice(0, maxColoured).matchAll(syntax.pattern)) {
    const rule = match.indexOf(match[0], 1) - 1;
    token(match.index, match.index + match[0].length, syntax.classes[rule] ?? "");
  }
}

/** Returns a line as text and spans of class tok-KIND. */
export function highlight(line: string, syntax: Grammar): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let end = 0;
  tokenize(line, syntax, (from, to, name) => {
    const span = document.createElement("span");
    span.className = name;
    span.textContent = line.slice(from, to);
    if (from > end) parts.push(line.slice(end, from));
    parts.push(span);
    end = to;
  });
  if (end < line.length) parts.push(line.slice(end));
  return parts;
}

/** The same for assembly, without the padding that would push a comment out of a narrow pane. */
export function highlightAssembly(line: string): (Node | string)[] {
  return highlight(line.replace(/^([^";]*[^"; ])? {3,};/, "$1  ;"), assemblyGrammar);
}

/** The class that tints an IR line and the assembly that came from it. */
export function tint(line: number): string {
  return `tint tint-${line % 6}`;
}
