import { applyPatches, diff, type Patch } from '../patch.ts';
import type { Checkpoint, SavedWindow } from '../saved-window.ts';
import type { WindowId } from '../windows.ts';
import type { WindowStorage } from './platform.ts';

/** What becomes of a window's stored data when it closes. */
export type Fate = 'keep' | 'forget' | 'set-aside' | 'leave-untouched';

interface Entry {
  saved: SavedWindow;
  /** A window that needs a payload can come back only from a checkpoint, so until it has one it is not stored. */
  readonly needsPayload: boolean;
}

/** What the next launch needs to bring back the open windows. It also brings back a page that has crashed. */
export class WindowSession {
  readonly #storage: WindowStorage;
  readonly #entries = new Map<WindowId, Entry>();
  /** Windows with a key that have closed in this launch, but are still stored. */
  readonly #kept: SavedWindow[] = [];
  #nextOrder = 0;

  constructor(storage: WindowStorage) {
    this.#storage = storage;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** The windows of the last launch, in the order in which they opened. */
  load(): SavedWindow[] {
    const windows = this.#storage.load().sort((a, b) => a.order - b.order);
    this.#nextOrder = Math.max(this.#nextOrder, (windows.at(-1)?.order ?? 0) + 1);
    return windows;
  }

  get(id: WindowId | undefined): SavedWindow | undefined {
    return id === undefined ? undefined : this.#entries.get(id)?.saved;
  }

  /** Starts to keep a new window. It takes over the checkpoint of one with its key that was closed without being asked. */
  add(id: WindowId, fields: Omit<SavedWindow, 'id' | 'order'>, needsPayload: boolean): void {
    const kept = this.#kept.findIndex(({ scene, key }) => scene === fields.scene && key === fields.key);
    const [earlier] = kept < 0 ? [] : this.#kept.splice(kept, 1);
    if (earlier) {
      this.adopt(id, earlier);
      return this.#apply(id, diff(earlier, { ...earlier, ...fields, order: this.#nextOrder++ }));
    }
    const saved = { ...fields, id: crypto.randomUUID(), order: this.#nextOrder++ };
    this.#entries.set(id, { saved, needsPayload });
    if (!needsPayload) this.#storage.save(saved, []);
  }

  /** Goes on keeping a window from the last launch. */
  adopt(id: WindowId, saved: SavedWindow): void {
    this.#entries.set(id, { saved, needsPayload: saved.checkpoint !== undefined });
  }

  update(id: WindowId, changes: Pick<Partial<SavedWindow>, 'key' | 'primary' | 'placement' | 'minimized'>): void {
    const saved = this.get(id);
    if (saved) this.#apply(id, diff(saved, { ...saved, ...changes }));
  }

  /** Applies a page's changes to its checkpoint. Throws, and changes nothing, if they do not fit. */
  checkpoint(id: WindowId, version: Checkpoint['version'], patches: readonly Patch[]): void {
    const inValue = patches.map((patch) => ({ ...patch, path: ['checkpoint', 'value', ...patch.path] }));
    const isNewVersion = this.get(id)?.checkpoint?.version !== version;
    this.#apply(id, isNewVersion ? [{ path: ['checkpoint'], value: { version } }, ...inValue] : inValue);
  }

  /** Stops keeping a window. */
  release(id: WindowId, fate: Fate): void {
    const saved = this.get(id);
    this.#entries.delete(id);
    if (saved?.key !== undefined && fate === 'keep') this.#kept.push(saved);
    if (saved && fate === 'forget') this.#storage.remove(saved.id);
    if (saved && fate === 'set-aside') this.#storage.setAside(saved.id);
  }

  #apply(id: WindowId, patches: readonly Patch[]): void {
    const entry = this.#entries.get(id);
    if (!entry || patches.length === 0) return;
    // The patches reach only the checkpoint's value, which may be anything, or come from a diff of two SavedWindows.
    entry.saved = applyPatches(entry.saved, patches) as SavedWindow;
    if (entry.saved.checkpoint || !entry.needsPayload) this.#storage.save(entry.saved, patches);
  }
}
