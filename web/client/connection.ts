// The socket. sessions/protocol.go describes the messages.

import { Emitter } from "./events";
import type { Diagnostic, LineRange, Output, Section } from "./types";

export interface Target {
  id: number;
  chip: string;
  flags: string;
}

/** New text for a run of lines. */
export interface Splice extends LineRange {
  text: string;
}

interface Update {
  pane: number;
  order: number[];
  fresh: Section[];
  bases: number[];
  diagnostics: Diagnostic[];
  failed?: boolean;
}

export interface Parse {
  diagnostics: Diagnostic[];
  failed?: boolean;
}

interface Reply {
  seq?: number;
  parse?: Parse;
  update?: Update;
  refusal?: { message: string; retry?: boolean };
  answer?: { id: number; result?: unknown; error?: string };
}

interface Question {
  ask: { id: number; view: string; pane: Target; args: unknown };
  resolve(result: unknown): void;
  reject(error: Error): void;
}

interface Subject {
  source(): string;
  targets(): Target[];
}

const firstRetryMs = 250;
const lastRetryMs = 5000;

/** Keeps the server's copy of the text current, and emits only what answers the newest edit. */
export class Connection {
  readonly parsed = new Emitter<Parse>();
  readonly compiled = new Emitter<{ pane: number; output: Output }>();
  readonly refused = new Emitter<string>();
  readonly online = new Emitter<boolean>();

  private socket?: WebSocket;
  private seq = 0;
  private synced = false;
  private retryMs = firstRetryMs;
  private lastQuestion = 0;
  private readonly questions = new Map<number, Question>();
  /** The sections that the server knows each pane to hold, whether or not they were shown. */
  private readonly held = new Map<number, Section[]>();

  constructor(private readonly subject: Subject) {}

  open(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/live`);
    socket.onopen = () => {
      this.socket = socket;
      this.synced = false;
      this.held.clear();
      this.online.emit(true);
      this.sendEdit();
      for (const { ask } of this.questions.values()) this.send({ ask });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.socket = undefined;
      this.online.emit(false);
      setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random()));
      this.retryMs = Math.min(this.retryMs * 2, lastRetryMs);
    };
  }

  /** Reports a change of the text or, without a splice, of the panes. */
  edit(splice?: Splice): void {
    this.dropQuestions();
    this.sendEdit(splice);
  }

  /** Reports a change that is not to be sent. The next edit carries the whole text. */
  skip(): void {
    this.dropQuestions();
    this.seq++;
    this.synced = false;
  }

  /** Calls a row of the server's table of views. The next edit, like the signal, rejects it with an AbortError. */
  ask<Result>(view: string, pane: Target, args: unknown = null, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const ask = { id: ++this.lastQuestion, view, pane, args };
      this.questions.set(ask.id, { ask, resolve: resolve as Question["resolve"], reject });
      this.send({ ask });
      signal?.addEventListener("abort", () => {
        if (this.questions.delete(ask.id)) this.send({ cancel: ask.id });
        reject(signal.reason);
      });
    });
  }

  private dropQuestions(): void {
    for (const question of this.questions.values()) question.reject(new DOMException("edited", "AbortError"));
    this.questions.clear();
  }

  private sendEdit(splice?: Splice): void {
    const text = this.synced ? { splice } : { source: this.subject.source().toWellFormed() };
    const panes = this.subject.targets();
    for (const id of this.held.keys()) if (!panes.some((pane) => pane.id === id)) this.held.delete(id);
    this.send({ edit: { seq: ++this.seq, panes, ...text } });
    this.synced = true;
  }

  private send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  private receive({ seq, parse, update, refusal, answer }: Reply): void {
    if (answer) {
      const question = this.questions.get(answer.id);
      this.questions.delete(answer.id);
      if (answer.error) question?.reject(new Error(answer.error));
      else question?.resolve(answer.result);
    }
    const compiled = update && { pane: update.pane, output: this.assemble(update) };
    if (refusal) this.synced = false;
    if (seq !== this.seq) return;
    if (parse) {
      this.retryMs = firstRetryMs;
      this.parsed.emit(parse);
    }
    if (compiled) this.compiled.emit(compiled);
    if (refusal) this.refused.emit(refusal.message);
    if (refusal?.retry) setTimeout(() => seq === this.seq && this.edit(), 1000);
  }

  private assemble({ pane, order, fresh, bases, diagnostics, failed }: Update): Output {
    const held = this.held.get(pane) ?? [];
    let next = 0;
    const sections = order.flatMap((i) => (i < 0 ? fresh[next++] : held[i]) ?? []);
    if (!failed) this.held.set(pane, sections);
    return { sections, bases, diagnostics, failed };
  }
}
