import { existsSync } from 'node:fs';
import { savedSettings, type SettingsFile } from '../../shared/host/settings-store.ts';
import { StoredFile } from '../storage/stored-file.ts';

/** Settings in a StoredFile. A failure reaches whoever made the change. */
export function settingsFile(path: string, log: (line: string) => void): SettingsFile {
  let isLeftAlone = false;
  const file = new StoredFile({ path, version: 1, schema: savedSettings, log });
  return {
    read() {
      const saved = file.read();
      // A corrupt file has been moved away by now.
      isLeftAlone = !saved && existsSync(path);
      return saved;
    },
    async write(saved) {
      if (isLeftAlone) throw new Error('the settings file cannot be read, or a newer version of the app wrote it.');
      file.write(saved);
      await file.confirm();
    },
    setAside: () => file.setAside(),
  };
}
