import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../cli/app-manifest.ts';
import { buildApp } from '../cli/build-app.ts';
import { buildWeb } from '../cli/build-web.ts';
import manifest from '../package.json' with { type: 'json' };
import { DEVELOPMENT_BUILD } from '../shared/automation/protocol.ts';
import { ROOT } from './root.ts';

function appsIn(folder: string): string[] {
  const entries = existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

export const EXAMPLES: readonly string[] = appsIn('examples');

/** Small apps that exist only to be tested. */
export const TEST_APPS: readonly string[] = appsIn('e2e/apps');

/** Builds an example into `dist/examples/<name>`, and returns that folder. */
export async function buildExample(name: string): Promise<string> {
  return build(name, folderOfExample(name), 'dist/examples');
}

export function buildTestApp(name: string): Promise<string> {
  return build(name, 'e2e/apps', 'dist/e2e');
}

/** Builds an example or a test app for development, into `.casement/` in its own folder. */
export function buildForDevelopment(name: string): Promise<string> {
  const from = TEST_APPS.includes(name) ? 'e2e/apps' : folderOfExample(name);
  return build(name, from, undefined);
}

/** The examples that are also built as static sites. */
export const SITES: readonly string[] = ['gallery', 'todomvc'];

/** Builds an example into `dist/web/<name>`, or a test app into `dist/e2e-web/<name>`, with any embedded page in `embedded/`, and returns that folder. */
export async function buildSite(name: string): Promise<string> {
  const [from, to] = TEST_APPS.includes(name) ? ['e2e/apps', 'dist/e2e-web'] : [folderOfExample(name), 'dist/web'];
  const outDir = join(ROOT, to, name);
  const root = join(ROOT, from, name);
  await buildWeb({ root, outDir });
  if (existsSync(join(root, 'embedded.ts'))) await buildWeb({ root, outDir: join(outDir, 'embedded'), embedded: true });
  return outDir;
}

/** The folder that holds an example. Throws if there is none of that name. */
export function folderOfExample(name: string): string {
  if (!EXAMPLES.includes(name)) throw new Error(`There is no example "${name}". There are: ${EXAMPLES.join(', ')}.`);
  return 'examples';
}

async function build(name: string, from: string, to: string | undefined): Promise<string> {
  const root = join(ROOT, from, name);
  const outDir = to === undefined ? join(root, DEVELOPMENT_BUILD) : join(ROOT, to, name);
  const { productName } = readManifest(root);
  const { version, license } = manifest;
  const about = { description: `${productName}, a Casement example`, author: 'The Casement authors', license };
  await buildApp({ root, outDir, development: to === undefined, manifest: { name, productName, version, ...about } });
  return outDir;
}
