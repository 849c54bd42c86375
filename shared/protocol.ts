import type { ServiceResult } from './errors.ts';

/** The message by which a page hands its port to the preload script, and the IPC channel that takes it on to main. */
export const CONNECT = 'casement:connect';

/** The message by which main, through the preload script, has a closing page free its renderer session. */
export const DISPOSE = 'casement:dispose';

/** The IPC channel on which the preload script trades dropped paths for grants, and the message that brings those to the page. */
export const FILE_DROP = 'casement:file-drop';

/** The fragment of a page's URL while it waits, hidden, to become the next window. */
export const SPARE = '#spare';

/**
 * The calls that a host makes to a page. `mayClose` answers with a boolean, and reports progress if it holds the close.
 * `stayOpen` follows if another window then refuses. `command` takes the id of a menu item, and answers whether the browser must carry it out.
 */
export const PAGE_CALLS = { ping: 'ping', mayClose: 'mayClose', stayOpen: 'stayOpen', command: 'command' } as const;

/** The call, with the id of a call that is being answered, that ends once all of that one's progress has been handled. */
export const DRAIN = 'casement:drain';

/** No call that waits for an answer has this id. It carries a notice, or the refusal of what has no id of its own. */
export const NO_CALL = 0;

export interface CloseQuestion {
  /** The page has already agreed to this close, and need only think again if the user has worked in it since. */
  readonly hasAgreed: boolean;
}

/** One entry of a batch. Each end numbers its own calls. */
export type Envelope =
  | { readonly kind: 'call'; readonly id: number; readonly method: string; readonly input?: unknown }
  | { readonly kind: 'cancel'; readonly id: number }
  | { readonly kind: 'progress'; readonly id: number; readonly value?: unknown }
  | { readonly kind: 'result'; readonly id: number; readonly result: ServiceResult<unknown> };

/** One end of an ordered link that copies what it carries. */
export interface Port {
  post(batch: readonly Envelope[]): void;
  listen(receive: (batch: unknown) => void): void;
  close(): void;
}

/** What a MessagePort and a Worker have in common. */
export interface MessageTarget {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
}

/** Two ports joined within one thread. Like real ones, they copy what they carry and deliver it later. */
export function linkedPorts(): [Port, Port] {
  const listeners: ((batch: unknown) => void)[] = [];
  const end = (own: number): Port => ({
    post(batch) {
      const copy = structuredClone(batch);
      queueMicrotask(() => listeners[1 - own]?.(copy));
    },
    listen: (receive) => void (listeners[own] = receive),
    close: () => void (listeners[own] = () => {}),
  });
  return [end(0), end(1)];
}

export function portOf(target: MessageTarget, close: () => void): Port {
  return {
    post: (batch) => target.postMessage(batch),
    listen: (receive) => target.addEventListener('message', (event) => receive(event.data)),
    close,
  };
}
