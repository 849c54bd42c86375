import type { HostEvent } from '../events.ts';
import type { ServiceName } from '../services.ts';
import type { WindowId } from '../windows.ts';
import type { Channel } from './channel.ts';
import type { ResolvedScene } from './window-scene-resolver.ts';

/** The host's side of one window's AppRuntime. */
export interface WindowRuntimeSlot extends ResolvedScene {
  readonly id: WindowId;
  /** Absent until the page connects, and replaced when it reloads. */
  channel?: Channel;
  closing?: boolean;
}

/** The slots of the open windows. */
export class WindowRuntimeSlots {
  readonly #slots = new Map<WindowId, WindowRuntimeSlot>();

  get(id: WindowId): WindowRuntimeSlot | undefined {
    return this.#slots.get(id);
  }

  add(slot: WindowRuntimeSlot): void {
    this.#slots.set(slot.id, slot);
  }

  remove(id: WindowId): void {
    this.#slots.delete(id);
  }

  /** The window that already shows this scene under the same key. */
  twinOf({ scene, key }: ResolvedScene): WindowRuntimeSlot | undefined {
    if (key === undefined) return undefined;
    return [...this.#slots.values()].find((slot) => slot.scene === scene && slot.key === key);
  }

  /** Sends an event to every window, or only to those whose scene lists `service`. */
  broadcast(event: HostEvent, service?: ServiceName): void {
    for (const { scene, channel } of this.#slots.values()) {
      if (!service || scene.services?.includes(service)) channel?.emit(event);
    }
  }
}
