import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import * as z from 'zod';

const ANSWER_TIMEOUT_MS = 60_000;

const incoming = z.object({
  id: z.number().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
});

/**
 * The DevTools protocol over `--remote-debugging-pipe`. An automation library would enable domains and inject scripts
 * that cost CPU in the processes being measured. Events are emitted under their protocol names.
 */
export class DevToolsPipe extends EventEmitter {
  readonly #output: Writable;
  readonly #pending = new Map<number, (result: unknown, failure?: string) => void>();
  #lastId = 0;
  #closed = false;

  constructor(output: Writable, input: Readable) {
    super();
    this.#output = output;
    let partial = '';
    input.setEncoding('utf8').on('data', (chunk: string) => {
      const messages = chunk.split('\0');
      messages[0] = partial + messages[0];
      partial = messages.pop() ?? '';
      for (const message of messages) this.#receive(message);
    });
    input.on('close', () => this.#close());
    for (const stream of [input, output]) stream.on('error', () => this.#close());
  }

  send(method: string, params: object = {}, sessionId?: string): Promise<unknown> {
    if (this.#closed) return Promise.reject(new Error(`${method}: the app has exited.`));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const settle = (result: unknown, failure?: string): void => {
        clearTimeout(timer);
        this.#pending.delete(id);
        if (failure === undefined) resolve(result);
        else reject(new Error(`${method}: ${failure}`));
      };
      const timer = setTimeout(() => settle(undefined, 'the app did not answer.'), ANSWER_TIMEOUT_MS);
      this.#pending.set(id, settle);
      this.#output.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }

  #receive(text: string): void {
    const { id, result, error, method, params } = incoming.parse(JSON.parse(text));
    if (id !== undefined) this.#pending.get(id)?.(result, error?.message);
    else if (method !== undefined) this.emit(method, params);
  }

  #close(): void {
    this.#closed = true;
    for (const settle of this.#pending.values()) settle(undefined, 'the app has exited.');
  }
}
