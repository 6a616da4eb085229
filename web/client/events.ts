/** A set of hooks, each of which stays until its signal aborts. */
export class Hooks<Hook> extends Set<Hook> {
  on(hook: Hook, until?: AbortSignal): void {
    if (until?.aborted) return;
    this.add(hook);
    until?.addEventListener("abort", () => this.delete(hook));
  }
}

export class Emitter<T = void> extends Hooks<(value: T) => void> {
  emit(value: T): void {
    for (const listener of this) listener(value);
  }
}

/** Returns a function that asks for one call of draw before the next paint, however often it is called. */
export function oncePerFrame(draw: () => void): () => void {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}
