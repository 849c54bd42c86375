import { existsSync } from 'node:fs';
import { savedSettings, type SettingsFile } from '../../shared/host/settings-store.ts';
import { flushStoredFiles, StoredFile } from '../storage/stored-file.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full.',
  EDQUOT: 'the disk is full.',
  EROFS: 'the disk is read-only.',
  EACCES: 'the app may not write to its profile.',
  EPERM: 'the app may not write to its profile.',
};

/** Settings in a StoredFile, which only logs its failures. Here they also reach whoever made the change. */
export function settingsFile(path: string, log: (line: string) => void): SettingsFile {
  let lastProblem: { readonly line: string } | undefined;
  let isLeftAlone = false;
  const file = new StoredFile({
    path,
    version: 1,
    schema: savedSettings,
    log(line) {
      lastProblem = { line };
      log(line);
    },
  });
  return {
    read() {
      const saved = file.read();
      // A corrupt file has been moved away by now.
      isLeftAlone = !saved && existsSync(path);
      return saved;
    },
    async write(saved) {
      if (isLeftAlone) throw new Error('the settings file cannot be read, or a newer version of the app wrote it.');
      const before = lastProblem;
      file.write(saved);
      await flushStoredFiles();
      if (lastProblem === before) return;
      const cause = Object.entries(CAUSES).find(([code]) => lastProblem?.line.includes(`${code}:`));
      throw new Error(cause?.[1] ?? 'the settings file could not be written. The details are in the log.');
    },
    setAside: () => file.setAside(),
  };
}
