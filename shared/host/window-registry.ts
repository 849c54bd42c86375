import type { WindowId, WindowRecord } from '../windows.ts';

/** The records of the open windows, oldest first. */
export class WindowRegistry {
  readonly #records = new Map<WindowId, WindowRecord>();
  #nextId = 1;

  get all(): WindowRecord[] {
    return [...this.#records.values()];
  }

  get(id: WindowId): WindowRecord | undefined {
    return this.#records.get(id);
  }

  add(scene: string, title: string): WindowRecord {
    const record = { id: this.#nextId++, scene, title, focused: false };
    this.#records.set(record.id, record);
    return record;
  }

  /** At most one window has the focus, whatever order the platform reports focus and blur in. */
  update(id: WindowId, change: Partial<Omit<WindowRecord, 'id' | 'scene'>>): void {
    const record = this.#records.get(id);
    if (!record) return;
    if (change.focused) for (const other of this.all) this.update(other.id, { focused: false });
    this.#records.set(id, { ...record, ...change });
  }

  remove(id: WindowId): void {
    this.#records.delete(id);
  }
}
