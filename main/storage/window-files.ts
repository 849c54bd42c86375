import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { WindowStorage } from '../../shared/host/platform.ts';
import { isSameJson, type Patch } from '../../shared/patch.ts';
import { type SavedWindow, savedWindow } from '../../shared/saved-window.ts';
import { sharedEnds } from '../../shared/shared-ends.ts';
import { type Placement, placement } from '../../shared/windows.ts';
import type { Grants } from '../services/grants.ts';
import { removeUnfinished, StoredFile } from './stored-file.ts';

/** A window, with the path of each grant that its checkpoint holds. */
const windowFile = z.extend(savedWindow, { grants: z.record(z.string(), z.string()) });
type WindowFile = z.infer<typeof windowFile>;

interface Entry {
  readonly file: StoredFile<WindowFile>;
  /** What was last saved in this launch. */
  last?: WindowFile;
}

const placements = z.record(z.string(), placement);
type Placements = z.infer<typeof placements>;

/** Keeps each window in `windows/<id>.json` in the profile, and each scene's placement in `placements.json`. */
export class WindowFiles implements WindowStorage {
  readonly #folder: string;
  readonly #grants: Grants;
  readonly #log: (line: string) => void;
  readonly #windows = new Map<string, Entry>();
  readonly #placementFile: StoredFile<Placements>;
  #placements: Placements | undefined;

  constructor(profile: string, grants: Grants, log: (line: string) => void) {
    this.#folder = join(profile, 'windows');
    this.#grants = grants;
    this.#log = log;
    this.#placementFile = new StoredFile({
      path: join(profile, 'placements.json'),
      version: 1,
      schema: placements,
      log,
    });
  }

  load(): SavedWindow[] {
    return this.#listIds().flatMap((id) => {
      const stored = this.#entry(id).file.read();
      if (!stored) return [];
      const { grants, ...saved } = stored;
      for (const [grant, path] of Object.entries(grants)) this.#grants.restore(grant, path);
      return [{ ...saved, id }];
    });
  }

  save(window: SavedWindow, patches: readonly Patch[]): void {
    const entry = this.#entry(window.id);
    const { last } = entry;
    // Searching all of a long text for grants would cost main more than everything else that typing in it does.
    const isSame = last && isSameJson(this.#grants.pathsIn(unshared(last.checkpoint, window.checkpoint)), {});
    const grants = isSame ? last.grants : this.#grants.pathsIn(window.checkpoint);
    entry.last = { ...window, grants };
    // Only a snapshot takes a path that is no longer held off the disk.
    entry.file.write(entry.last, isSameJson(last?.grants, grants) ? patches : undefined);
  }

  async confirm(id: string): Promise<void> {
    await this.#windows.get(id)?.file.confirm();
  }

  remove(id: string): void {
    this.#windows.get(id)?.file.remove();
    this.#windows.delete(id);
  }

  setAside(id: string): void {
    this.#windows.get(id)?.file.setAside();
    this.#windows.delete(id);
  }

  placementOf(scene: string): Placement | undefined {
    this.#placements ??= this.#placementFile.read() ?? {};
    return Object.hasOwn(this.#placements, scene) ? this.#placements[scene] : undefined;
  }

  savePlacement(scene: string, next: Placement): void {
    if (isSameJson(this.placementOf(scene), next)) return;
    this.#placements = { ...this.#placements, [scene]: next };
    this.#placementFile.write(this.#placements);
  }

  #entry(id: string): Entry {
    const path = join(this.#folder, `${id}.json`);
    const entry = this.#windows.get(id) ?? {
      file: new StoredFile({ path, version: 1, schema: windowFile, log: this.#log }),
    };
    this.#windows.set(id, entry);
    return entry;
  }

  #listIds(): string[] {
    // Half a write would outlive the window whose state it holds.
    removeUnfinished(this.#folder);
    try {
      return readdirSync(this.#folder).flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? []);
    } catch {
      // There is no folder before the first window has been saved, and the app must start whatever is wrong with it.
      return [];
    }
  }
}

/** The keys and values that only one of two versions of some JSON has. */
function unshared(before: unknown, after: unknown): unknown[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length === after.length)
      return before.flatMap((item, index) => (item === after[index] ? [] : unshared(item, after[index])));
    const { head, tail } = sharedEnds(before.length, after.length, (i, j) => before[i] === after[j], 1);
    return [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  }
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return [before, after];
  return Object.keys({ ...before, ...after }).flatMap((key) => [
    Object.hasOwn(before, key) === Object.hasOwn(after, key) ? undefined : key,
    unshared(Reflect.get(before, key), Reflect.get(after, key)),
  ]);
}
