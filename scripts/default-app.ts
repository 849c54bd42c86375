// Runs inside the Electron from the npm registry, which lacks the app behind `electron [-r module] <app>`.
// It must stay an ES module: Electron holds `ready` back until the entry module's top-level awaits have settled.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app } from 'electron';

declare global {
  namespace Electron {
    /** Undocumented, but what Electron's own default app calls. */
    interface App {
      setAppPath(path: string): void;
      setVersion(version: string): void;
    }
  }
}

const require = createRequire(join(process.cwd(), 'index.js'));

/** Everything after the app's path belongs to the app. */
function parseCommandLine(): { modules: string[]; target?: string } {
  const modules: string[] = [];
  const rest = process.argv.slice(1).values();
  for (const argument of rest) {
    if (argument === '-r' || argument === '--require') modules.push(rest.next().value ?? '');
    else if (!argument.startsWith('-')) return { modules, target: resolve(argument) };
  }
  return { modules };
}

async function load(target: string): Promise<void> {
  Object.defineProperty(process, 'defaultApp', { value: true, enumerable: true });
  const entry = require.resolve(target);
  const manifestFile = join(target, 'package.json');
  if (existsSync(manifestFile)) {
    const manifest = JSON.parse(readFileSync(manifestFile, 'utf8')) as Partial<Record<string, string>>;
    app.setName(manifest.productName ?? manifest.name ?? app.name);
    if (manifest.version) app.setVersion(manifest.version);
    app.setAppPath(target);
  } else {
    app.setAppPath(dirname(entry));
  }
  await import(pathToFileURL(entry).href);
}

try {
  const { modules, target } = parseCommandLine();
  for (const name of modules) require(name);
  if (target) {
    await load(target);
  } else {
    const wantsVersion = process.argv.includes('--version') || process.argv.includes('-v');
    console.log(wantsVersion ? `v${process.versions.electron}` : 'Usage: electron [-r module] <app>');
    process.exit(wantsVersion ? 0 : 1);
  }
} catch (error) {
  console.error(error);
  process.exit(1);
}
