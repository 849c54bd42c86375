import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { WindowStorage } from '../../shared/host/platform.ts';
import { isSameJson, type Patch } from '../../shared/patch.ts';
import { type SavedWindow, savedWindow } from '../../shared/saved-window.ts';
import { type Placement, placement } from '../../shared/windows.ts';
import type { Grants } from '../services/grants.ts';
import { StoredFile } from './stored-file.ts';

/** A window, with the path of each grant that its checkpoint holds. */
const windowFile = z.extend(savedWindow, { grants: z.record(z.string(), z.string()) });
type WindowFile = z.infer<typeof windowFile>;

const placements = z.record(z.string(), placement);
type Placements = z.infer<typeof placements>;

/** Keeps each window in `windows/<id>.json` in the profile, and each scene's placement in `placements.json`. */
export class WindowFiles implements WindowStorage {
  readonly #folder: string;
  readonly #grants: Grants;
  readonly #log: (line: string) => void;
  /** A window has `grants` once it has been saved in this launch. */
  readonly #windows = new Map<string, { readonly file: StoredFile<WindowFile>; grants?: WindowFile['grants'] }>();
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
    const grants = this.#grants.pathsIn(window.checkpoint);
    // Only a snapshot takes a path that is no longer held off the disk.
    const canAppend = isSameJson(entry.grants, grants);
    entry.grants = grants;
    entry.file.write({ ...window, grants }, canAppend ? patches : undefined);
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

  #entry(id: string): { readonly file: StoredFile<WindowFile>; grants?: WindowFile['grants'] } {
    const path = join(this.#folder, `${id}.json`);
    const entry = this.#windows.get(id) ?? {
      file: new StoredFile({ path, version: 1, schema: windowFile, log: this.#log }),
    };
    this.#windows.set(id, entry);
    return entry;
  }

  #listIds(): string[] {
    try {
      const names = readdirSync(this.#folder);
      // What a write that was cut short left behind. It would outlive the window whose state it holds.
      for (const name of names) if (/\.json\.tmp-\w+$/.test(name)) rmSync(join(this.#folder, name), { force: true });
      return names.flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? []);
    } catch {
      // There is no folder before the first window has been saved, and the app must start whatever is wrong with it.
      return [];
    }
  }
}
