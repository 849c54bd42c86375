import { existsSync, readFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ownFile } from './own-file.ts';

/** Casement's own code always names the service. */
const OWN_FOLDERS = ['../main/', '../shared/'].map(ownFile);

/** The folder, in keytar and in a build, that has a folder for each platform and architecture. */
const BINARIES = 'prebuilds';

/**
 * Puts keytar's binary for this platform where its bundled loader looks, if the app's contract or main code says
 * `secrets`. Reading the code, and not running it, errs towards one file too many.
 */
export function keytarBinary(): Plugin {
  return {
    name: 'casement:keytar',
    // Vite otherwise drops the assets of a build for Node.
    config: () => ({ build: { ssrEmitAssets: true } }),
    generateBundle() {
      const isUsed = [...this.getModuleIds()]
        .filter((id) => !OWN_FOLDERS.some((folder) => normalizePath(id).startsWith(folder)))
        .some((id) => /["'`.]secrets\b|[{,]\s*secrets\s*[,:}]/.test(this.getModuleInfo(id)?.code ?? ''));
      if (!isUsed) return;
      const { fileName, source } = binaryFor(`${process.platform}-${process.arch}`);
      if (existsSync(source)) this.emitFile({ type: 'asset', fileName, source: readFileSync(source) });
      else this.warn(`keytar has no ${fileName}, so secrets will be unavailable.`);
    },
  };
}

/** If a build has keytar's binary, replaces it with the one for another machine, such as `darwin-arm64`. */
export async function retargetKeytar(outDir: string, machine: string): Promise<void> {
  if (!existsSync(join(outDir, BINARIES))) return;
  const { fileName, source } = binaryFor(machine);
  if (!existsSync(source)) throw new Error(`The app uses secrets, and keytar has no binary for ${machine}.`);
  await rm(join(outDir, BINARIES), { recursive: true });
  await cp(source, join(outDir, fileName));
}

function binaryFor(machine: string): { fileName: string; source: URL } {
  const fileName = `${BINARIES}/${machine}/keytar.node`;
  return { fileName, source: new URL(fileName, import.meta.resolve('keytar/package.json')) };
}
