import { messageOf, resultOfThrow, ServiceError, unwrap } from '../../shared/errors.ts';
import { type CallOptions, Channel } from '../../shared/host/channel.ts';
import type { Envelope } from '../../shared/protocol.ts';
import type { AppMessage } from '../../shared/embedded/from-app.ts';
import { type EmbedderMessage, headingOf, parseEmbedderMessage } from '../../shared/embedded/from-embedder.ts';
import { WIRE_VERSION } from '../../shared/embedded/parts.ts';

/** Carries strings between an app and the program that holds it, in order. */
export interface EmbedderTransport {
  send(text: string): void;
  /** Called once. `receive` checks whatever it is given. */
  listen(receive: (data: unknown) => void): void;
}

/** The messages that are for an app that runs, and are not answers to its requests. */
export type EmbedderCommand = Exclude<EmbedderMessage, { readonly type: 'start' | 'response' | 'item' }>;

/** The app's end of the wire. It checks all that arrives, and puts a Channel's calls into the wire's form. */
export class EmbedderLink {
  readonly #transport: EmbedderTransport;
  readonly #channel: Channel;
  /** The requests that the embedder has been sent and may still answer. */
  readonly #open = new Set<number>();
  #deliver: (batch: readonly Envelope[]) => void = () => {};
  readonly #log: (line: string) => void;
  readonly #early: EmbedderCommand[] = [];
  #handle = (command: EmbedderCommand): void => void this.#early.push(command);
  /** Present until the embedder has started the app. */
  #start: (() => void) | undefined;
  #isClosed = false;

  constructor(transport: EmbedderTransport, log: (line: string) => void) {
    this.#log = log;
    this.#transport = transport;
    this.#channel = new Channel(
      { post: (batch) => this.#post(batch), listen: (deliver) => void (this.#deliver = deliver), close: () => {} },
      {},
    );
  }

  /** Says that the app is ready, and resolves when the embedder starts it. */
  open(): Promise<void> {
    return new Promise((start) => {
      this.#start = start;
      // A transport that answers from within `send` would otherwise enter the runtime in the middle of a frame.
      this.#transport.listen((data) => queueMicrotask(() => this.#read(data)));
      // A transport that cannot send this fails the start.
      this.#transport.send(JSON.stringify({ type: 'ready', version: WIRE_VERSION } satisfies AppMessage));
    });
  }

  /** Hands over the commands that came while the app was starting, and all later ones. `handle` throws to refuse one. */
  serve(handle: (command: EmbedderCommand) => void): void {
    this.#handle = handle;
    for (const command of this.#early.splice(0)) this.#receive(command);
  }

  send(message: AppMessage): void {
    if (!this.#isClosed) this.#write(message);
  }

  /** Gives the embedder's answer, which has yet to be checked, or throws as a handler does. */
  async request(method: string, input: unknown, options: CallOptions): Promise<unknown> {
    requireJson(input);
    return unwrap(await this.#channel.call(method, input, options));
  }

  /** Cancels the requests that are pending. Whatever arrives later is refused. */
  close(): void {
    this.#channel.close();
    for (const id of this.#open) this.send({ type: 'cancel', id });
    this.#open.clear();
    this.#isClosed = true;
  }

  /** Closes, and tells the embedder that the page may go. */
  dispose(error?: string): void {
    this.close();
    this.#write({ type: 'disposed', error });
  }

  #read(data: unknown): void {
    try {
      this.#receive(parseEmbedderMessage(data));
    } catch (error) {
      const heading = headingOf(data);
      this.#refuse(heading, error);
      const id = heading?.type === 'response' || heading?.type === 'item' ? heading.id : undefined;
      // The program would otherwise wait for an answer that has come and gone, or miss an item with no word.
      if (id === undefined || !this.#open.delete(id)) return;
      this.send({ type: 'cancel', id });
      const message = `The embedder's answer was refused. ${messageOf(error)}`;
      this.#deliver([{ kind: 'result', id, result: { status: 'failure', error: { code: 'failed', message } } }]);
    }
  }

  #receive(message: EmbedderMessage): void {
    try {
      if (this.#isClosed) throw new ServiceError('no-window', 'The app has ended.');
      if (message.type === 'start') {
        if (!this.#start) throw new ServiceError('invalid', 'The app has already been started.');
        this.#start();
        this.#start = undefined;
      } else if (this.#start && message.type === 'dispose') this.dispose();
      else if (this.#start) throw new ServiceError('invalid', 'The first message must be `start`.');
      else if (message.type === 'response' || message.type === 'item') this.#answer(message);
      else this.#handle(message);
    } catch (error) {
      this.#refuse(message, error);
    }
  }

  #refuse(refused: { readonly type: string; readonly id?: number } | undefined, error: unknown): void {
    const { type: of, id } = refused ?? {};
    if (error instanceof ServiceError)
      return this.#write({ type: 'refused', of, id, code: error.code, message: error.message });
    // A stray exception may quote what the user has typed.
    this.#write({ type: 'refused', of, id, code: 'failed', message: "The page's log has the cause." });
    this.#log(messageOf(error));
  }

  /** A native bridge throws once its other end has gone, which must not cut short a frame or the app's ending. */
  #write(message: AppMessage): void {
    try {
      this.#transport.send(JSON.stringify(message));
    } catch (error) {
      this.#log(`A \`${message.type}\` message did not reach the embedder: ${messageOf(error)}`);
    }
  }

  #answer(message: Extract<EmbedderMessage, { readonly type: 'response' | 'item' }>): void {
    const { id } = message;
    if (!this.#open.has(id))
      throw new ServiceError('not-found', `Request ${id} is not pending: it has ended, or was never made.`);
    if (message.type === 'item') return this.#deliver([{ kind: 'progress', id, value: message.value }]);
    this.#open.delete(id);
    const { result } = message;
    this.#deliver([
      { kind: 'result', id, result: result.status === 'success' ? { ...result, value: result.value } : result },
    ]);
  }

  #post(batch: readonly Envelope[]): void {
    for (const envelope of batch) {
      const { id } = envelope;
      if (envelope.kind === 'cancel' && this.#open.delete(id)) this.send({ type: 'cancel', id });
      if (envelope.kind !== 'call') continue;
      this.#open.add(id);
      try {
        const request: AppMessage = { type: 'request', id, method: envelope.method, input: envelope.input };
        this.#transport.send(JSON.stringify(request));
      } catch (error) {
        // Thrown on, it would have the Channel send the batch's earlier requests a second time.
        this.#open.delete(id);
        this.#deliver([{ kind: 'result', id, result: resultOfThrow(error) }]);
      }
    }
  }
}

/** Throws for what JSON would change without a word, as it turns a Map into `{}` and NaN into `null`. */
export function requireJson(value: unknown): void {
  JSON.stringify(value, onlyJson);
}

function onlyJson(this: Readonly<Record<string, unknown>>, key: string, value: unknown): unknown {
  const given = this[key];
  // An object loses nothing when a field without a value is left out.
  if (given === undefined ? !Array.isArray(this) : isJson(given)) return value;
  throw new ServiceError('invalid', `An embedder takes only JSON, which ${key ? `"${key}"` : 'the value'} is not.`);
}

function isJson(value: unknown): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  return (
    value === null || Array.isArray(value) || (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype
  );
}
