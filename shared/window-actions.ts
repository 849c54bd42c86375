import type { PayloadArgument, Scene } from './app.ts';
import type { WindowId, WindowRequest } from './windows.ts';

/** Typed window requests. In a program each gives a ServiceTask, and in main a promise. */
export interface WindowActions<Pending> {
  open<Payload>(scene: Scene<Payload>, ...payload: PayloadArgument<NoInfer<Payload>>): Pending;
  focus(window: WindowId): Pending;
  close(window: WindowId): Pending;
}

export function windowActions<Pending>(submit: (request: WindowRequest) => Pending): WindowActions<Pending> {
  return {
    open: (scene, ...[payload]) => submit({ type: 'open', scene: scene.id, payload }),
    focus: (window) => submit({ type: 'focus', window }),
    close: (window) => submit({ type: 'close', window }),
  };
}
