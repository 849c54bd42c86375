import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp } from '../cli/build-app.ts';
import manifest from '../package.json' with { type: 'json' };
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
  if (!EXAMPLES.includes(name)) throw new Error(`There is no example "${name}". There are: ${EXAMPLES.join(', ')}.`);
  return build(name, 'examples', 'dist/examples');
}

export function buildTestApp(name: string): Promise<string> {
  return build(name, 'e2e/apps', 'dist/e2e');
}

async function build(name: string, from: string, to: string): Promise<string> {
  const outDir = join(ROOT, to, name);
  const productName = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  const { version, license } = manifest;
  const about = { description: `${productName}, a Casement example`, author: 'The Casement authors', license };
  await buildApp({ root: join(ROOT, from, name), outDir, manifest: { name, productName, version, ...about } });
  return outDir;
}
