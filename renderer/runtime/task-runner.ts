import { Cancelled, type Failure, type ServiceResult, unwrap } from '../../shared/errors.ts';
import { type CallOptions, Channel } from '../../shared/host/channel.ts';
import { PendingQueue } from '../../shared/host/pending-queue.ts';
import type { Effect, ViewEffect } from './effect.ts';
import { hostTask, isServiceTask, type ServiceTask, type WorkerSpawner } from './service-task.ts';

interface TaskRunnerHost {
  readonly bridge: Channel;
  send(this: void, message: unknown): void;
  fail(this: void, error: unknown): void;
  applyToView(this: void, effect: ViewEffect): void;
  answerClose(this: void, agrees: boolean, ifCalledOff: unknown): void;
  /** A line as it may be logged. */
  conceal(this: void, text: string): string;
  taskEnded(this: void): void;
}

const MAX_LOG_LENGTH = 16_000;

/** Runs one window's effects, and owns its tasks and workers. */
export class TaskRunner {
  readonly #host: TaskRunnerHost;
  readonly #tasks = new PendingQueue<string | symbol>();
  readonly #workers = new Map<WorkerSpawner, Channel>();
  #lastFailure: string | undefined;
  /** How many streams have been started. */
  streamCount = 0;

  constructor(host: TaskRunnerHost) {
    this.#host = host;
  }

  get isIdle(): boolean {
    return this.#tasks.size === 0;
  }

  run(effect: Effect<unknown>): void {
    const { send, applyToView } = this.#host;
    if (isServiceTask(effect)) return void this.#start(undefined, (signal) => this.#callLogged(effect, { signal }));
    switch (effect.type) {
      case 'send':
        return send(effect.message);
      case 'batch':
        return effect.effects.forEach((each) => this.run(each));
      case 'cancel':
        return this.#cancel(effect.key);
      case 'answer-close':
        return this.#host.answerClose(effect.agrees, effect.ifCalledOff);
      case 'focus':
      case 'scroll':
        return applyToView(effect);
      case 'task':
        return void this.#start(effect.key, (signal) =>
          effect.body({
            signal,
            send: (message) => (signal.aborted ? undefined : send(message)),
            run: async (task) => unwrap(await this.#call(task, { signal })),
          }),
        );
      case 'perform':
        return void this.#start(effect.key, async (signal) => {
          const { onProgress, onResult } = effect;
          const result = await this.#call(effect.task, {
            signal,
            onProgress:
              onProgress &&
              ((progress) => {
                // This runs within the bridge, which has other calls to serve.
                try {
                  send(onProgress(progress));
                } catch (error) {
                  this.#host.fail(error);
                }
              }),
          });
          if (!signal.aborted) send(onResult(result));
        });
    }
  }

  /** Runs a task for a widget, and returns a function that cancels it. A failure also shows the error panel. */
  load(task: ServiceTask<unknown>, done: (result: ServiceResult<unknown>) => void): () => void {
    return this.#start(undefined, async (signal) => {
      const result = await this.#call(task, { signal });
      if (!signal.aborted) done(result);
      unwrap(result);
    });
  }

  /** Runs a task that never ends, and returns a function that stops it. It does not count as work in progress. */
  stream(task: ServiceTask<never>, emit: (value: never) => void, failed: (failure: Failure) => void): () => void {
    const stopping = new AbortController();
    this.streamCount++;
    // What a stream reports is fixed by the method that it calls.
    void this.#call(task, { signal: stopping.signal, onProgress: (value) => emit(value as never) }).then((result) => {
      if (result.status === 'failure') failed(result.error);
    });
    return () => stopping.abort();
  }

  /** Tells the host something. It does not count as work in progress. */
  post(task: ServiceTask<unknown>): void {
    void this.#callLogged(task, {});
  }

  log(line: string): void {
    void this.#call(hostTask('page.log', this.#host.conceal(line).slice(0, MAX_LOG_LENGTH)), {});
  }

  dispose(): void {
    this.#tasks.cancelAll();
    for (const worker of this.#workers.values()) worker.close();
  }

  #start(key: string | undefined, work: (signal: AbortSignal) => Promise<void>): () => void {
    const id = key ?? Symbol();
    this.#tasks.start(
      id,
      async ({ signal }) => {
        try {
          await work(signal);
        } catch (error) {
          if (!signal.aborted && !(error instanceof Cancelled)) this.#host.fail(error);
        }
      },
      this.#host.taskEnded,
    );
    return () => this.#cancel(id);
  }

  #cancel(id: string | symbol): void {
    this.#tasks.cancel(id);
    this.#host.taskEnded();
  }

  async #callLogged(task: ServiceTask<unknown>, options: CallOptions): Promise<void> {
    const result = await this.#call(task, options);
    const failure = result.status === 'failure' ? `${task.method} failed: ${result.error.message}` : undefined;
    // A refused flood would otherwise become a flood of lines.
    if (failure !== undefined && failure !== this.#lastFailure) this.log(failure);
    this.#lastFailure = failure;
  }

  #call<Value>({ worker, method, input }: ServiceTask<Value>, options: CallOptions): Promise<ServiceResult<Value>> {
    const channel = worker ? this.#channelTo(worker) : this.#host.bridge;
    // The task's type comes from the same table, or the same worker, as the handler that answers it.
    return channel.call(method, input, options) as Promise<ServiceResult<Value>>;
  }

  /** A worker starts on first use. Its own service calls pass through this window, and so have the window's rights. */
  #channelTo(spawn: WorkerSpawner): Channel {
    const running = this.#workers.get(spawn);
    if (running) return running;
    const port = spawn((cause) => {
      this.#workers.delete(spawn);
      channel.close({ code: 'failed', message: `A background worker stopped: ${cause}` });
    });
    const channel = new Channel(port, {
      answer: async ({ method, input, pending }) => unwrap(await this.#host.bridge.call(method, input, pending)),
    });
    this.#workers.set(spawn, channel);
    return channel;
  }
}
