import type { Store } from '../../shared/app.ts';
import { hostTask, type ServiceTask } from '../runtime/service-task.ts';
import { type Subscription, subscription } from '../runtime/subscription.ts';

/** The cause of the state that a program is hearing. The host counts the actions that answer it, to stop a loop. */
let hearing: number | undefined;

/** The task behind `env.stores.dispatch`. */
export function dispatchTo<Action>(store: Store<unknown, Action>, action: NoInfer<Action>): ServiceTask<void> {
  return hostTask('stores.dispatch', { store: store.id, action, answers: hearing });
}

/** Sends a message with a store's current state, and then with each later one. */
export function watchStore<State, const Msg>(
  store: Store<State>,
  toMessage: (state: State) => Msg | undefined,
): Subscription<Msg> {
  return subscription<State, Msg>(
    `store:${store.id}`,
    (emit, { stream }) =>
      stream(hostTask('stores.watch', store.id), ({ state, cause }: { state: State; cause?: number }) => {
        hearing = cause;
        emit(state);
        hearing = undefined;
      }),
    toMessage,
  );
}
