import type { Envelope, Port } from '../protocol.ts';

/** Carries automation calls beside the bridge's on one port. The bridge's side can be split again, for another lane. */
export function splitPort(
  port: Port,
  lane = 'automation',
): {
  readonly bridge: Port;
  readonly automation: Port;
  onClose(this: void, listener: () => void): void;
} {
  const listeners: { bridge?: (batch: unknown) => void; automation?: (batch: unknown) => void; closed?: () => void } =
    {};
  port.listen((message) => {
    const automation = (message as Readonly<Record<string, unknown>> | undefined)?.[lane];
    if (Array.isArray(automation)) listeners.automation?.(automation);
    else listeners.bridge?.(message);
  });
  return {
    bridge: {
      post: (batch) => port.post(batch),
      listen: (receive) => void (listeners.bridge = receive),
      close() {
        listeners.closed?.();
        port.close();
      },
    },
    automation: {
      // A port copies whatever it is given.
      post: (automation) => port.post({ [lane]: automation } as unknown as Envelope[]),
      listen: (receive) => void (listeners.automation = receive),
      close() {},
    },
    onClose: (listener) => void (listeners.closed = listener),
  };
}
