import type { Envelope, Port } from '../../shared/protocol.ts';

/** Calls that end even while a close is held: a dialog has an answer, and a held request is refused. A watch never ends. */
const FINITE_CALL = /^(windows\.request|dialogs\.|fileWrites\.|files\.(?!watch))/;

/** Follows a page's unanswered calls for windows, dialogs and files, as they pass through its port. */
export class FiniteCalls {
  readonly port: Port;
  readonly #unanswered = new Set<number>();
  readonly #listeners = new Set<() => void>();

  constructor(port: Port) {
    this.port = {
      post: (batch) => {
        port.post(batch);
        for (const envelope of batch) {
          if (envelope.kind === 'call' && FINITE_CALL.test(envelope.method)) this.#unanswered.add(envelope.id);
          else if (envelope.kind === 'cancel') this.#end(envelope.id);
        }
      },
      listen: (receive) =>
        port.listen((batch) => {
          // The host is trusted.
          for (const { kind, id } of batch as Envelope[]) if (kind === 'result') this.#end(id);
          receive(batch);
        }),
      close: () => port.close(),
    };
  }

  get areUnderWay(): boolean {
    return this.#unanswered.size > 0;
  }

  /** Calls back when the last call has ended. Returns a function that stops it. */
  whenDone(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #end(id: number): void {
    if (this.#unanswered.delete(id) && !this.areUnderWay) for (const listener of this.#listeners) listener();
  }
}
