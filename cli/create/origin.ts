import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { IS_CHECKOUT } from '../own-file.ts';
import { manifest, PACKAGE_ROOT } from '../own-package.ts';

/** How an app can get a Casement: by a version or URL that npm fetches, or from a tarball that the app keeps. */
export type Origin = { readonly spec: string } | { readonly tarball: Buffer };

/** The file name that npm gives Casement's tarball. */
export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

interface Lock {
  readonly packages?: Readonly<Record<string, { readonly resolved?: string }>>;
}

/** Where this very Casement can be had. */
export function ownOrigin(): Origin {
  const spec = recordedSpec(PACKAGE_ROOT);
  return spec === undefined ? { tarball: packSelf() } : { spec };
}

/** The version or URL from which npm installed the Casement in this folder, if another app can rely on it. */
export function recordedSpec(folder: string): string | undefined {
  const [project, key] = [resolve(folder, '../..'), `node_modules/${manifest.name}`];
  const lock = join(project, 'node_modules', '.package-lock.json');
  if (resolve(folder) !== join(project, key) || !existsSync(lock)) return undefined;
  const entry = (JSON.parse(readFileSync(lock, 'utf8')) as Lock).packages?.[key];
  // A local tarball is on one machine only, and the next `npm pack` overwrites it.
  if (!entry || entry.resolved?.startsWith('file:')) return undefined;
  const { resolved } = entry;
  if (resolved === undefined || resolved.endsWith(`/-/${TARBALL}`)) return manifest.version;
  // A URL's password or token must not reach a file that gets committed.
  return /^(git\+)?https?:\/\/[^/]*@|\?/.test(resolved) ? undefined : resolved;
}

/** Packs a copy that has no scripts. An installed package cannot run its `prepare`, and npm would ask to approve it. */
function packSelf(): Buffer {
  console.log('Packing Casement…');
  if (IS_CHECKOUT) npm('run prepare', PACKAGE_ROOT);
  const copy = mkdtempSync(join(tmpdir(), 'casement-pack-'));
  try {
    for (const path of [...manifest.files.filter((each) => !each.startsWith('!')), 'README.md', 'LICENSE'])
      cpSync(join(PACKAGE_ROOT, path), join(copy, path), { recursive: true });
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    npm('pack --pack-destination=.', copy);
    return readFileSync(join(copy, TARBALL));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function npm(line: string, cwd: string): void {
  // Windows finds npm only through a shell.
  const { status, stdout, stderr } = spawnSync(`npm ${line} --loglevel=error`, { cwd, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`Casement could not be packed. Fix what "npm ${line}" says:\n${stdout}${stderr}`);
}
