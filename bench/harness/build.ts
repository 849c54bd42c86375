import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { buildApp } from '../../cli/build-app.ts';
import { ROOT } from '../../scripts/root.ts';
import { BENCH, PEERS_APP, RECORDS_APP, WORKBENCH_APP } from './folders.ts';
import { solidPlugin } from './solid-plugin.ts';

/** Makes production builds of Casement's contenders and the peers, in folders that no other command writes to. */
export async function prepareApps(): Promise<void> {
  installPeers();
  await buildApp({
    root: join(ROOT, 'examples', 'workbench'),
    outDir: WORKBENCH_APP,
    manifest: { name: 'workbench', productName: 'Workbench', version: '0.0.0' },
  });
  await buildApp({
    root: join(BENCH, 'records'),
    outDir: RECORDS_APP,
    manifest: { name: 'records', productName: 'Records', version: '0.0.0' },
  });
  await buildPeers();
}

function installPeers(): void {
  const lock = readFileSync(join(BENCH, 'package-lock.json'), 'utf8');
  const installed = join(BENCH, 'node_modules', '.installed-lock.json');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === lock) return;
  console.error('Installing the peers in bench/node_modules…');
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: BENCH, stdio: ['ignore', 'ignore', 'inherit'] });
  writeFileSync(installed, lock);
}

/** One Electron app, with a page for each HTML file in `peers/`. */
async function buildPeers(): Promise<void> {
  const root = join(BENCH, 'peers');
  const shared: InlineConfig = { root, configFile: false, envDir: false, publicDir: false, logLevel: 'error' };
  const pages = readdirSync(root).filter((name) => name.endsWith('.html'));
  await build({
    ...shared,
    base: './',
    plugins: [solidPlugin],
    build: {
      outDir: PEERS_APP,
      emptyOutDir: true,
      target: 'chrome130',
      reportCompressedSize: false,
      rolldownOptions: { input: pages.map((name) => join(root, name)) },
    },
  });
  await build({
    ...shared,
    build: {
      ssr: true,
      outDir: PEERS_APP,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(BENCH, 'harness', 'peer-main.ts'),
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: 'main.cjs' },
      },
    },
  });
  writeFileSync(join(PEERS_APP, 'package.json'), JSON.stringify({ name: 'peers', main: 'main.cjs' }));
}
