import type { Scene } from './app.ts';
import type { Size } from './geometry.ts';
import type { WindowId, WindowRequest } from './windows.ts';

export interface OpenOptions {
  /** Replaces the scene's title. A program's `title` replaces both. */
  readonly title?: string;
  /** Replaces the scene's size, and the size that the user last gave the scene. */
  readonly size?: Size;
  /** For a scene with `parent` or `modal`. The default is the window that asks, or else the primary one. */
  readonly parent?: WindowId;
}

/** The payload, which may be left out if the scene takes none, and the options. */
export type OpenArguments<Payload> = undefined extends Payload
  ? [payload?: Payload, options?: OpenOptions]
  : [payload: Payload, options?: OpenOptions];

/** Typed window requests. In a program each gives a ServiceTask, and in main a promise. */
export interface WindowActions<Pending> {
  open<Payload>(scene: Scene<Payload>, ...rest: OpenArguments<NoInfer<Payload>>): Pending;
  /** Brings the window to the front, and gives it the keyboard. */
  focus(window: WindowId): Pending;
  /** Closes the window and its children, unless a program holds the close. */
  close(window: WindowId): Pending;
  /** Sets the size of the content, within the scene's limits. */
  resize(window: WindowId, size: Size): Pending;
  minimize(window: WindowId): Pending;
  /** Brings back a window that is minimized. */
  show(window: WindowId): Pending;
  setPrimary(window: WindowId): Pending;
}

export function windowActions<Pending>(submit: (request: WindowRequest) => Pending): WindowActions<Pending> {
  return {
    open: (scene, ...[payload, options]) => submit({ ...options, type: 'open', scene: scene.id, payload }),
    focus: (window) => submit({ type: 'focus', window }),
    close: (window) => submit({ type: 'close', window }),
    resize: (window, size) => submit({ type: 'resize', window, size }),
    minimize: (window) => submit({ type: 'minimize', window }),
    show: (window) => submit({ type: 'show', window }),
    setPrimary: (window) => submit({ type: 'set-primary', window }),
  };
}
