import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { create } from 'tar';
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

/**
 * Packs what `npm pack` would, in a fraction of its time, and leaves out the scripts: npm would ask the app to approve
 * `prepare`, which a tarball never needs.
 */
function packSelf(): Buffer {
  if (IS_CHECKOUT) compile();
  const scratch = mkdtempSync(join(tmpdir(), 'casement-pack-'));
  try {
    const [file, json] = [join(scratch, TARBALL), join(scratch, 'package.json')];
    writeFileSync(json, JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    const paths = [...manifest.files.filter((path) => !path.startsWith('!')), 'README.md', 'LICENSE'];
    create(
      {
        file,
        cwd: PACKAGE_ROOT,
        sync: true,
        gzip: true,
        portable: true,
        // npm skips hard links, and pnpm's store can make two files of a package one.
        linkCache: new NoLinks(),
        filter: (path) => !manifest.files.includes(`!${path}`),
        onWriteEntry: (entry) =>
          (entry.path = `package/${resolve(entry.absolute) === json ? 'package.json' : entry.path}`),
      },
      [json, ...paths],
    );
    return readFileSync(file);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

class NoLinks extends Map<`${number}:${number}`, string> {
  override set(): this {
    return this;
  }
}

function compile(): void {
  console.log('Compiling Casement…');
  // Windows finds npm only through a shell.
  const { status, stdout, stderr } = spawnSync('npm run prepare', { cwd: PACKAGE_ROOT, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`Casement could not be compiled. Fix this in ${PACKAGE_ROOT}:\n${stdout}${stderr}`);
}
