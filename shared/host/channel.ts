import { Cancelled, type Failure, messageOf, resultOfThrow, type ServiceResult } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { DRAIN, type Envelope, type Port } from '../protocol.ts';
import { type Pending, PendingQueue } from './pending-queue.ts';

/** A call from the other end, while it is being answered. */
export interface IncomingCall {
  readonly method: string;
  readonly input: unknown;
  readonly pending: Pending;
  progress(this: void, value: unknown): void;
  /** Resolves once the other end has handled all the progress so far. Throws `Cancelled` if the call has ended. */
  drain(this: void): Promise<void>;
}

export interface ChannelOptions {
  /** Answers a call from the other end. What it returns or throws becomes the result. */
  answer?(call: IncomingCall): unknown;

  /** Picks the well-formed envelopes out of a batch, and may refuse others. An end that trusts the other leaves it out. */
  accept?(batch: unknown, refuse: (id: number, error: Failure) => void): readonly Envelope[];

  /** The bytes in an outgoing call's input. If it throws, the call fails before anything has been copied. */
  sizeOf?(input: unknown): number;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  onProgress?(this: void, value: unknown): void;
  /** For an end that passes the progress on: resolves once that has been handled there too. */
  onDrain?(this: void): Promise<void>;
}

interface OutgoingCall {
  readonly onProgress: CallOptions['onProgress'];
  readonly onDrain: CallOptions['onDrain'];
  /** The unanswered calls that share this one's signal. */
  readonly group: Set<number> | undefined;
  resolve(result: ServiceResult<unknown>): void;
}

/** A message that holds this much goes at once, so that many large calls never become one huge copy. */
const FULL_BYTES = 16 * 1024 * 1024;

/**
 * Calls in both directions over one port: between a page and main, or a page and a worker.
 * All that is sent in one tick travels as one message, up to the length that a message may have.
 */
export class Channel {
  readonly #port: Port;
  readonly #options: ChannelOptions;
  readonly #incoming = new PendingQueue<number>();
  readonly #outgoing = new Map<number, OutgoingCall>();
  readonly #groups = new WeakMap<AbortSignal, Set<number>>();
  #outbox: Envelope[] = [];
  #outboxBytes = 0;
  #isFlushDue = false;
  #nextId = 1;
  #closed: ServiceResult<never> | undefined;

  constructor(port: Port, options: ChannelOptions) {
    this.#port = port;
    this.#options = options;
    const refuse = (id: number, error: Failure): void => {
      // The refusal is this id's one answer.
      this.#incoming.cancel(id);
      this.#send({ kind: 'result', id, result: { status: 'failure', error } });
    };
    port.listen((batch) => {
      // The answers that are ready when the batch has been read go back at once, with no microtask.
      this.#isFlushDue = true;
      try {
        for (const envelope of options.accept?.(batch, refuse) ?? (batch as Envelope[])) this.#receive(envelope);
      } finally {
        this.#flushDue();
      }
    });
  }

  /** Never rejects: an aborted call ends as `cancelled`. */
  call(
    method: string,
    input: unknown,
    { signal, onProgress, onDrain }: CallOptions = {},
  ): Promise<ServiceResult<unknown>> {
    if (this.#closed) return Promise.resolve(this.#closed);
    if (signal?.aborted) return Promise.resolve({ status: 'cancelled' });
    try {
      this.#outboxBytes += this.#options.sizeOf?.(input) ?? 0;
    } catch (error) {
      return Promise.resolve(resultOfThrow(error));
    }
    const id = this.#nextId++;
    return new Promise((resolve) => {
      const group = signal && this.#groupOf(signal).add(id);
      this.#outgoing.set(id, { onProgress, onDrain, resolve, group });
      this.#send({ kind: 'call', id, method, input });
    });
  }

  /** How many calls this end is answering. */
  get incomingCount(): number {
    return this.#incoming.size;
  }

  /** Cancels the calls that this end is answering. */
  cancelIncoming(): void {
    this.#incoming.cancelAll();
  }

  /** Stops answering. Calls that are under way, and later ones, end with the failure or else as `cancelled`. */
  close(error?: Failure): void {
    if (this.#closed) return;
    this.#flush();
    this.#closed = error ? { status: 'failure', error } : { status: 'cancelled' };
    this.cancelIncoming();
    for (const id of this.#outgoing.keys()) this.#settle(id, this.#closed);
    this.#port.close();
  }

  /** One listener for each signal: adding one for each call takes time that grows with the square of a burst. */
  #groupOf(signal: AbortSignal): Set<number> {
    const known = this.#groups.get(signal);
    if (known) return known;
    const group = new Set<number>();
    this.#groups.set(signal, group);
    const cancel = (): void => {
      for (const id of group) {
        this.#send({ kind: 'cancel', id });
        this.#settle(id, { status: 'cancelled' });
      }
    };
    signal.addEventListener('abort', cancel, { once: true });
    return group;
  }

  #settle(id: number, result: ServiceResult<unknown>): void {
    const call = this.#outgoing.get(id);
    if (!call) return;
    this.#outgoing.delete(id);
    call.group?.delete(id);
    call.resolve(result);
  }

  #receive(envelope: Envelope): void {
    if (this.#closed) return;
    switch (envelope.kind) {
      case 'call':
        return this.#answer(envelope.id, envelope.method, envelope.input);
      case 'cancel':
        return this.#incoming.cancel(envelope.id);
      case 'progress':
        return this.#outgoing.get(envelope.id)?.onProgress?.(envelope.value);
      case 'result':
        return this.#settle(envelope.id, envelope.result);
    }
  }

  #answer(id: number, method: string, input: unknown): void {
    this.#incoming.start(
      id,
      (pending, live) => {
        // A port keeps its order, so the progress that came before this has been handled.
        if (method === DRAIN) return this.#outgoing.get(input as number)?.onDrain?.();
        const progress = (value: unknown): void => {
          if (!live()) return;
          // Sent at once, because the work that reports it may not end its tick for a long time.
          this.#outbox.push({ kind: 'progress', id, value });
          this.#flush();
        };
        const drain = async (): Promise<void> => {
          await this.call(DRAIN, id);
          // A loop that does not look at its signal would otherwise never end.
          if (!live()) throw new Cancelled();
        };
        return this.#options.answer?.({ method, input, pending, progress, drain });
      },
      (result) => this.#send({ kind: 'result', id, result }),
    );
  }

  #send(envelope: Envelope): void {
    const length = this.#outbox.push(envelope);
    // A full message goes at once, so that the other end works on it while this one makes the next.
    if (length >= LIMITS.entriesPerMessage || this.#outboxBytes >= FULL_BYTES) this.#flush();
    else if (!this.#isFlushDue) {
      this.#isFlushDue = true;
      void Promise.resolve().then(this.#flushDue);
    }
  }

  readonly #flushDue = (): void => {
    this.#isFlushDue = false;
    this.#flush();
  };

  #flush(): void {
    const batch = this.#outbox;
    if (batch.length === 0) return;
    this.#outbox = [];
    this.#outboxBytes = 0;
    if (!this.#closed) this.#post(batch);
  }

  /** A value that cannot be copied, such as a function, fails its own call and no other in the batch. */
  #post(batch: readonly Envelope[]): void {
    try {
      this.#port.post(batch);
    } catch (cause) {
      if (batch.length > 1) return batch.forEach((envelope) => this.#post([envelope]));
      const [envelope] = batch;
      const message = `Only plain data can be sent. ${messageOf(cause)}`;
      const result = { status: 'failure', error: { code: 'invalid', message } } as const;
      if (envelope?.kind === 'call') this.#settle(envelope.id, result);
      else if (envelope?.kind === 'result') this.#port.post([{ ...envelope, result }]);
      else if (envelope) {
        this.#incoming.cancel(envelope.id);
        this.#port.post([{ kind: 'result', id: envelope.id, result }]);
      }
    }
  }
}
