import type { PageMethods, WindowState } from '../../shared/automation/protocol.ts';
import { splitPort } from '../../shared/automation/split-port.ts';
import { ServiceError } from '../../shared/errors.ts';
import { type Client, clientOf } from '../../shared/host/automation/serve.ts';
import { Channel } from '../../shared/host/channel.ts';
import type { PlatformWindow } from '../../shared/host/platform.ts';
import type { WindowOwners } from '../../shared/host/window-host.ts';
import type { WindowId } from '../../shared/windows.ts';

/** A channel to each window's page, in one lane of its port. */
export class PageLinks<Methods = PageMethods> {
  readonly #owners: WindowOwners<PlatformWindow>;
  readonly #links = new Map<WindowId, { readonly page: number; readonly call: Client<Methods> }>();
  readonly #listeners = new Set<() => void>();
  #pageCount = 0;

  constructor(owners: WindowOwners<PlatformWindow>, lane?: string) {
    this.#owners = owners;
    owners.events.listen('windows', () => this.#changed());
    const { tap } = owners.bridge;
    owners.bridge.tap = (port, window) => {
      const { bridge, automation, onClose } = splitPort(tap(port, window), lane);
      const channel = new Channel(automation, {});
      this.#links.set(window, { page: ++this.#pageCount, call: clientOf(channel) });
      onClose(() => {
        this.#links.delete(window);
        channel.close({ code: 'no-window', message: `The page of window ${window} has gone.` });
        this.#changed();
      });
      this.#changed();
      return bridge;
    };
  }

  get windows(): WindowState[] {
    return this.#owners.registry.all.map((record) => ({ ...record, page: this.#links.get(record.id)?.page }));
  }

  callerOf(window: WindowId): Client<Methods> {
    const link = this.#links.get(window);
    if (!link) throw new ServiceError('no-window', `Window ${window} is not open.`);
    return link.call;
  }

  /** Calls back whenever `windows` may have changed. Returns a function that stops it. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
