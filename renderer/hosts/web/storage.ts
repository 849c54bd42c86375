import * as z from 'zod/mini';
import { messageOf, ServiceError } from '../../../shared/errors.ts';
import { savedSettings } from '../../../shared/host/settings-store.ts';
import { savedWindow } from '../../../shared/saved-window.ts';
import type { Schema } from '../../../shared/validate.ts';
import type { PageStorage } from '../page-host.ts';

export type StorageArea = 'localStorage' | 'sessionStorage';

type Log = (line: string) => void;

/** One value in web storage. Even naming a storage throws where the browser blocks it. */
class Slot<Value> {
  constructor(
    readonly area: StorageArea,
    readonly key: string,
    readonly schema: Schema<Value>,
    readonly log: Log,
  ) {}

  read(): Value | undefined {
    const json = this.#quietly('read', (storage) => storage.getItem(this.key));
    if (json == null) return undefined;
    try {
      return z.parse(this.schema, JSON.parse(json));
    } catch {
      this.log(`"${this.key}" is damaged, and is set aside.`);
      this.setAside();
      return undefined;
    }
  }

  write(value: Value): void {
    const json = JSON.stringify(value);
    try {
      window[this.area].setItem(this.key, json);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      throw new ServiceError('not-saved', `The browser's storage for this site is ${isFull ? 'full' : 'blocked'}.`);
    }
  }

  remove(): void {
    this.#quietly('removed', (storage) => storage.removeItem(this.key));
  }

  /** The copy goes where it outlasts the tab. If there is no room for it, the original stays. */
  setAside(): void {
    this.#quietly('set aside', (storage) => {
      const json = storage.getItem(this.key);
      if (json !== null) localStorage.setItem(`${this.key}.unused-${Date.now()}`, json);
      storage.removeItem(this.key);
    });
  }

  #quietly<Result>(verb: string, work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(window[this.area]);
    } catch (error) {
      this.log(`"${this.key}" could not be ${verb}: ${messageOf(error)}`);
      return undefined;
    }
  }
}

/** Settings are shared by the site's tabs. In `sessionStorage` a checkpoint is its tab's own, so that no tab overwrites another's work. */
export function webStorage(prefix: string, checkpointIn: StorageArea, log: Log): PageStorage {
  // The frames of a tab share its storage.
  const frame = window.parent === window ? '' : window.name || location.search;
  const tab = new Slot(checkpointIn, `${prefix}window${frame && `:${frame}`}`, savedWindow, log);
  let stored = tab.read();
  return {
    windows: {
      load: () => (stored ? [stored] : []),
      save(saved, patches) {
        // With no checkpoint there is nothing to bring back. Only a checkpoint's call can tell the user of a failure.
        if (!patches.some(({ path }) => path[0] === 'checkpoint')) return;
        // One that this version of the app could not use may be all that is left of someone's work.
        if (stored && stored.id !== saved.id) tab.setAside();
        stored = saved;
        tab.write(saved);
      },
      remove: (id) => (id === stored?.id ? tab.remove() : undefined),
      setAside: (id) => (id === stored?.id ? tab.setAside() : undefined),
    },
    settingsFile(name) {
      const slot = new Slot('localStorage', prefix + name, savedSettings, log);
      return { read: () => slot.read(), write: async (saved) => slot.write(saved), setAside: () => slot.setAside() };
    },
  };
}
