import type { RecentFile } from '../shared/files.ts';
import type { WindowStorage } from '../shared/host/platform.ts';
import type { SavedSettings, SettingsFile } from '../shared/host/settings-store.ts';
import type { SavedWindow } from '../shared/saved-window.ts';
import type { Placement } from '../shared/windows.ts';
import { MemoryFiles } from './memory-files.ts';

/** A profile in memory. Give one to two headless apps in turn to test a restart. */
export class MemoryStorage implements WindowStorage {
  /** As JSON, which is all that survives on a disk. */
  readonly windows = new Map<string, string>();
  readonly setAsideWindows: string[] = [];
  /** The files `settings` and `theme`, as JSON. */
  readonly settings = new Map<string, string>();
  /** What the app has written to files, and the grants that it holds. */
  readonly files = new MemoryFiles();
  recentFiles: readonly RecentFile[] = [];
  readonly #placements = new Map<string, Placement>();

  load(): SavedWindow[] {
    return [...this.windows.values()].map((json) => JSON.parse(json) as SavedWindow);
  }

  save(window: SavedWindow): void {
    this.windows.set(window.id, JSON.stringify(window));
  }

  remove(id: string): void {
    this.windows.delete(id);
  }

  setAside(id: string): void {
    const json = this.windows.get(id);
    if (json !== undefined) this.setAsideWindows.push(json);
    this.remove(id);
  }

  settingsFile(name: string): SettingsFile {
    const { settings } = this;
    return {
      read: () => (JSON.parse(settings.get(name) ?? 'null') as SavedSettings | null) ?? undefined,
      write: async (saved) => void settings.set(name, JSON.stringify(saved)),
      setAside() {
        settings.set(`${name}.unused`, settings.get(name) ?? 'null');
        settings.delete(name);
      },
    };
  }

  placementOf(scene: string): Placement | undefined {
    return this.#placements.get(scene);
  }

  savePlacement(scene: string, placement: Placement): void {
    this.#placements.set(scene, placement);
  }
}
