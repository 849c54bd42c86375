import { Cancelled, ServiceError, unwrap } from '../../shared/errors.ts';
import { Channel } from '../../shared/host/channel.ts';
import { linkedPorts, type Port } from '../../shared/protocol.ts';
import { nextTurn } from './next-turn.ts';
import { type ServiceTask, type TaskScope, type WorkerSpawner, workerTask } from './service-task.ts';

/** What a worker's handler can do. */
export interface WorkerContext<Progress = never> extends TaskScope {
  progress(this: void, progress: Progress): void;
  /**
   * Lets the worker take other calls if this one has run for a while, and ends this one if it was cancelled.
   * Await it often in a long loop. It is cheap when it has nothing to do.
   */
  pause(this: void): Promise<void>;
}

type Handlers = Record<string, (input: never, context: WorkerContext<unknown>) => unknown>;

type ProgressOf<Handler> = Handler extends (input: never, context: WorkerContext<infer P>) => unknown ? P : never;

/** A worker, as a program sees it. Each window that uses it gets an instance of its own. */
export interface TypedWorker<H extends Handlers> {
  task<Name extends keyof H & string>(
    name: Name,
    input: Parameters<H[Name]>[0],
  ): ServiceTask<Awaited<ReturnType<H[Name]>>, ProgressOf<H[Name]>>;
  /** Answers tasks on a port. The build calls this in the worker's thread. */
  serve?(port: Port): void;
}

const TIME_SLICE_MS = 10;

/**
 * Declares work that runs off the window's thread. It must be the default export of a `*.worker.ts` file, which the
 * build turns into a Web Worker. `create` runs once per instance, so its closure can hold the worker's state.
 */
export function defineWorker<H extends Handlers>(create: () => H): TypedWorker<H> {
  const serve = (port: Port): void => answerTasks(create(), port);
  // Without a build, as in a headless test, the worker shares the caller's thread.
  const inThread = spawnedWorker<H>(() => {
    const [near, far] = linkedPorts();
    serve(far);
    return near;
  });
  return { ...inThread, serve };
}

export function spawnedWorker<H extends Handlers>(spawn: WorkerSpawner): TypedWorker<H> {
  return { task: (name, input) => workerTask(spawn, name, input) };
}

function answerTasks(handlers: Handlers, port: Port): void {
  const channel: Channel = new Channel(port, {
    answer({ method, input, pending: { signal }, progress }) {
      const handler = Object.hasOwn(handlers, method) ? handlers[method] : undefined;
      if (!handler) throw new ServiceError('unknown-service', `The worker has no task "${method}".`);
      let sliceStart = performance.now();
      return handler(input as never, {
        signal,
        progress,
        run: async <Value>(task: ServiceTask<Value>) => {
          if (task.worker) throw new ServiceError('invalid', "A worker cannot run another worker's task.");
          return unwrap(await channel.call(task.method, task.input, { signal })) as Value;
        },
        async pause() {
          if (performance.now() - sliceStart > TIME_SLICE_MS) {
            await nextTurn();
            sliceStart = performance.now();
          }
          if (signal.aborted) throw new Cancelled();
        },
      });
    },
  });
}
