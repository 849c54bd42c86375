import type { Scene } from '../app.ts';
import type { WindowId, WindowRecord } from '../windows.ts';
import type { Channel } from './channel.ts';

/** The host's side of one window's AppRuntime. */
export interface WindowRuntimeSlot {
  /** Kept equal to the registry's. */
  record: WindowRecord;
  readonly scene: Scene;
  key: string | undefined;
  /** Absent for a window that was restored from a checkpoint. */
  payload: { readonly value: unknown } | undefined;
  /** Absent while no page is connected. */
  channel?: Channel;
  /** Each is called once, when a page connects or the window closes. */
  readonly awaitingPage: (() => void)[];
  /** Whether the present page has shown that it can use the checkpoint, by writing one. */
  hasCheckpointed?: boolean;
  /** When the page last started, and how many before it crashed soon after starting. */
  startedAt: number;
  crashes: number;
  /** How many pages the window has had before the present one. */
  earlierPages?: number;
  closing?: boolean;
}

/** The slots of the open windows. */
export class WindowRuntimeSlots {
  readonly #slots = new Map<WindowId, WindowRuntimeSlot>();

  get all(): WindowRuntimeSlot[] {
    return [...this.#slots.values()];
  }

  get(id: WindowId | undefined): WindowRuntimeSlot | undefined {
    return id === undefined ? undefined : this.#slots.get(id);
  }

  add(slot: WindowRuntimeSlot): void {
    this.#slots.set(slot.record.id, slot);
  }

  sync(record: WindowRecord): void {
    const slot = this.#slots.get(record.id);
    if (slot) slot.record = record;
  }

  remove(id: WindowId): void {
    for (const resume of this.#slots.get(id)?.awaitingPage.splice(0) ?? []) resume();
    this.#slots.delete(id);
  }

  /** The window that shows this scene under this key. */
  find(scene: Scene, key: string | undefined): WindowRuntimeSlot | undefined {
    return key === undefined ? undefined : this.all.find((slot) => slot.scene === scene && slot.key === key);
  }
}
