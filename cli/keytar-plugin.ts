import { existsSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ownFile } from './own-file.ts';

/** Casement's own code always names the service. */
const OWN_FOLDERS = ['../main/', '../shared/'].map(ownFile);

/** The folder, in keytar and in a build, that has a folder for each platform and architecture. */
export const KEYTAR_BINARIES = 'prebuilds';

/**
 * Puts keytar's binary for this platform where its bundled loader looks, if the app's contract or main code says
 * `secrets`. Reading the code, and not running it, errs towards one file too many.
 */
export function keytarBinary(): Plugin {
  const fileName = `${KEYTAR_BINARIES}/${process.platform}-${process.arch}/keytar.node`;
  return {
    name: 'casement:keytar',
    // Vite otherwise drops the assets of a build for Node.
    config: () => ({ build: { ssrEmitAssets: true } }),
    generateBundle() {
      const isUsed = [...this.getModuleIds()]
        .filter((id) => !OWN_FOLDERS.some((folder) => normalizePath(id).startsWith(folder)))
        .some((id) => /["'`.]secrets\b|[{,]\s*secrets\s*[,:}]/.test(this.getModuleInfo(id)?.code ?? ''));
      if (!isUsed) return;
      const binary = new URL(fileName, import.meta.resolve('keytar/package.json'));
      if (existsSync(binary)) this.emitFile({ type: 'asset', fileName, source: readFileSync(binary) });
      else this.warn(`keytar has no ${fileName}, so secrets will be unavailable.`);
    },
  };
}

/** If a build has keytar's binary, adds those for other machines. Each package then takes the one that it needs. */
export async function addOtherKeytarBinaries(outDir: string): Promise<void> {
  const folder = join(outDir, KEYTAR_BINARIES);
  if (!existsSync(folder)) return;
  await cp(new URL(KEYTAR_BINARIES, import.meta.resolve('keytar/package.json')), folder, { recursive: true });
}
