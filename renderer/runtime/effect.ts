import type { ServiceResult } from '../../shared/errors.ts';
import type { Point } from '../../shared/geometry.ts';
import type { ServiceTask, TaskScope } from './service-task.ts';

/** What the body of a `task` can do. */
export interface TaskContext<Msg> extends TaskScope {
  /** Does nothing once the task has been cancelled. */
  send(this: void, message: Msg): void;
}

export interface PerformOptions<Value, Progress, Msg> {
  /** Starting another task with this key cancels this one, and its result is dropped. */
  readonly key?: string;
  onResult(this: void, result: ServiceResult<Value>): Msg;
  onProgress?(this: void, progress: Progress): Msg;
}

/** An effect on the retained tree, which waits until the view for the new model is built. */
export type ViewEffect =
  | { readonly type: 'focus'; readonly id: string }
  | { readonly type: 'scroll'; readonly id: string; readonly offset: Partial<Point> };

/** Something for the runtime to do after an `update`. A bare ServiceTask runs, and only its failure is logged. */
export type Effect<Msg> =
  | { readonly type: 'send'; readonly message: Msg }
  | { readonly type: 'batch'; readonly effects: readonly Effect<Msg>[] }
  | { readonly type: 'task'; readonly key: string; body(this: void, context: TaskContext<Msg>): Promise<void> }
  | ({ readonly type: 'perform'; readonly task: ServiceTask<unknown> } & PerformOptions<unknown, unknown, Msg>)
  | { readonly type: 'cancel'; readonly key: string }
  | { readonly type: 'answer-close'; readonly agrees: boolean; readonly ifCalledOff?: Msg }
  | ViewEffect
  | ServiceTask<unknown>;

/** Queues another message. */
export function send<const Msg>(message: Msg): Effect<Msg> {
  return { type: 'send', message };
}

/** Several effects as one, run in order. */
export function batch<Msg>(effects: readonly Effect<Msg>[]): Effect<Msg> {
  return { type: 'batch', effects };
}

/** Runs a ServiceTask, and turns its result into a message. */
export function perform<Value, Progress, const Msg>(
  service: ServiceTask<Value, Progress>,
  options: PerformOptions<Value, Progress, Msg> | ((result: ServiceResult<Value>) => Msg),
): Effect<Msg> {
  return { type: 'perform', task: service, ...(typeof options === 'function' ? { onResult: options } : options) };
}

/** Runs asynchronous work. Reusing the key or closing the window cancels it. If it throws, the error panel shows. */
export function task<Msg>(key: string, body: (context: TaskContext<Msg>) => Promise<void>): Effect<Msg> {
  return { type: 'task', key, body };
}

/** Cancels the task with this key, if one is running. */
export function cancel(key: string): Effect<never> {
  return { type: 'cancel', key };
}

/**
 * Lets a held close go ahead. If it is part of quitting, the window stays until every other has agreed too, and gets
 * `ifCalledOff` if one does not.
 */
export function allowClose<const Msg = never>(ifCalledOff?: Msg): Effect<NoInfer<Msg>> {
  return { type: 'answer-close', agrees: true, ifCalledOff };
}

/** Calls off a held close, and the quit that it is part of. */
export function cancelClose(): Effect<never> {
  return { type: 'answer-close', agrees: false };
}

/** Moves the keyboard focus to the view with this id. */
export function focus(id: string): Effect<never> {
  return { type: 'focus', id };
}

/** Scrolls the view with this id. */
export function scrollTo(id: string, offset: Partial<Point>): Effect<never> {
  return { type: 'scroll', id, offset };
}
