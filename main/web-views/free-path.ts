import { closeSync, openSync } from 'node:fs';
import { join, parse } from 'node:path';
import { codeOf } from '../services/files/explain.ts';

/**
 * This path, or else the first of `name (1).ext` and so on that is free. A server chooses a download's name, which must not
 * replace a file of the user's. The name is taken with an empty file, so that two downloads at once get one each.
 */
export function takeFreePath(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 0; ; copy++) {
    const candidate = copy === 0 ? path : join(dir, `${name} (${copy})${ext}`);
    try {
      closeSync(openSync(candidate, 'wx'));
      return candidate;
    } catch (error) {
      // Chromium makes a missing folder, and reports any other fault as the download's.
      if (codeOf(error) !== 'EEXIST') return candidate;
    }
  }
}
