import type { Port } from '../../shared/protocol.ts';
import type { MethodInput, MethodName, MethodOutput } from '../../shared/services.ts';

const SERVICE_TASK = Symbol('ServiceTask');
declare const types: unique symbol;

/** Starts an instance of a worker, and gives its port. `crashed` is called if it cannot go on. */
export type WorkerSpawner = (crashed: (cause: string) => void) => Port;

/** A request to the host or to a worker. It is only data, and does nothing until `update` returns it or a task runs it. */
export interface ServiceTask<Value, Progress = unknown> {
  readonly type: typeof SERVICE_TASK;
  readonly worker?: WorkerSpawner;
  readonly method: string;
  readonly input: unknown;
  /** Only a type. */
  readonly [types]?: { readonly value: Value; readonly progress: Progress };
}

export function isServiceTask(value: unknown): value is ServiceTask<unknown> {
  return typeof value === 'object' && value !== null && 'type' in value && value.type === SERVICE_TASK;
}

export function hostTask<Name extends MethodName>(
  method: Name,
  input: MethodInput<Name>,
): ServiceTask<MethodOutput<Name>> {
  return { type: SERVICE_TASK, method, input };
}

/** A request to a method that is not in the table of services. */
export function methodTask<Value, Progress>(method: string, input: unknown): ServiceTask<Value, Progress> {
  return { type: SERVICE_TASK, method, input };
}

export function workerTask<Value, Progress>(
  worker: WorkerSpawner,
  method: string,
  input: unknown,
): ServiceTask<Value, Progress> {
  return { type: SERVICE_TASK, worker, method, input };
}

/** What asynchronous work can do, in a task or in a worker. */
export interface TaskScope {
  /** Aborts when the work is cancelled. */
  readonly signal: AbortSignal;
  /** The task's value. A failure is thrown as a ServiceError, and cancellation ends the work. */
  run<Value>(this: void, task: ServiceTask<Value>): Promise<Value>;
}
