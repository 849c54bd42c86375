import type { WindowChange, WindowId, WindowRecord } from '../windows.ts';

/** What a platform or a page can say about a window. */
export type WindowFacts = Partial<
  Pick<WindowRecord, 'title' | 'focused' | 'visibility' | 'width' | 'height' | 'scale'>
>;

const FIELDS = ['title', 'focused', 'primary', 'visibility', 'scale'] as const;

/** The records of the open windows, oldest first. */
export class WindowRegistry {
  readonly #records = new Map<WindowId, WindowRecord>();
  /** The windows that have had the focus, most recent last. */
  readonly #focusOrder = new Set<WindowId>();
  readonly #changed: (changes: readonly { change: WindowChange; record: WindowRecord }[]) => void;
  #nextId = 1;

  /** `changed` is called once for each operation that changes anything, when the registry is consistent again. */
  constructor(changed: (changes: readonly { change: WindowChange; record: WindowRecord }[]) => void) {
    this.#changed = changed;
  }

  get all(): WindowRecord[] {
    return [...this.#records.values()];
  }

  get primary(): WindowRecord | undefined {
    return this.all.find((record) => record.primary);
  }

  get(id: WindowId): WindowRecord | undefined {
    return this.#records.get(id);
  }

  /** A window's children and theirs, each before its parent, and then the window itself. */
  family(id: WindowId): WindowId[] {
    return [...this.all.filter(({ parent }) => parent === id).flatMap((child) => this.family(child.id)), id];
  }

  /** The record for a window that is about to open. The first window is the primary one. */
  draft(fields: Pick<WindowRecord, 'scene' | 'title' | 'parent' | 'width' | 'height'>): WindowRecord {
    return {
      ...fields,
      id: this.#nextId++,
      scale: 1,
      focused: false,
      primary: this.#records.size === 0,
      visibility: 'hidden',
    };
  }

  add(record: WindowRecord): void {
    this.#records.set(record.id, record);
    this.#changed([{ change: 'opened', record }]);
  }

  /** At most one window has the focus, whatever order the platform reports focus and blur in. */
  update(id: WindowId, facts: WindowFacts): void {
    if (!this.#records.has(id)) return;
    if (facts.focused) {
      this.#focusOrder.delete(id);
      this.#focusOrder.add(id);
    }
    this.#revise((record) => (record.id === id ? facts : facts.focused ? { focused: false } : {}));
  }

  setPrimary(id: WindowId): void {
    if (this.#records.has(id)) this.#revise((record) => ({ primary: record.id === id }));
  }

  /** The primary window's heir is the one without a parent that had the focus last, or else the oldest. */
  remove(id: WindowId): void {
    const record = this.#records.get(id);
    if (!record) return;
    this.#records.delete(id);
    this.#focusOrder.delete(id);
    const candidates = [...[...this.#focusOrder].reverse(), ...this.#records.keys()];
    const heir = candidates.find((each) => this.get(each)?.parent === undefined) ?? candidates[0];
    this.#revise((each) => (record.primary ? { primary: each.id === heir } : {}), [{ change: 'closed', record }]);
  }

  #revise(
    revision: (record: WindowRecord) => Partial<WindowRecord>,
    changes: { change: WindowChange; record: WindowRecord }[] = [],
  ): void {
    for (const before of this.all) {
      const record = { ...before, ...revision(before) };
      const changed: WindowChange[] = FIELDS.filter((field) => record[field] !== before[field]);
      if (record.width !== before.width || record.height !== before.height) changed.push('size');
      if (changed.length > 0) this.#records.set(record.id, record);
      changes.push(...changed.map((change) => ({ change, record })));
    }
    if (changes.length > 0) this.#changed(changes);
  }
}
