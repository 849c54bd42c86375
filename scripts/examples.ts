import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp } from '../cli/build-app.ts';
import manifest from '../package.json' with { type: 'json' };
import { ROOT } from './root.ts';

export const EXAMPLES: readonly string[] = readdirSync(join(ROOT, 'examples'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** Builds an example into `dist/examples/<name>`, and returns that folder. */
export async function buildExample(name: string): Promise<string> {
  if (!EXAMPLES.includes(name)) throw new Error(`There is no example "${name}". There are: ${EXAMPLES.join(', ')}.`);
  const outDir = join(ROOT, 'dist', 'examples', name);
  const productName = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  const { version, license } = manifest;
  const about = { description: `${productName}, a Casement example`, author: 'The Casement authors', license };
  await buildApp({ root: join(ROOT, 'examples', name), outDir, manifest: { name, productName, version, ...about } });
  return outDir;
}
