import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { originsOf } from '../shared/origins.ts';
import { loadApp } from '../testing/session/load-app.ts';
import { pageBuild } from './build-app.ts';
import { ownFile } from './own-file.ts';

interface WebBuild {
  /** The folder with the app's `window.ts`. If it has a `web.ts` too, the page runs that instead. */
  readonly root: string;
  /** Emptied, and then filled with a site that any static server can serve from any path. */
  readonly outDir: string;
  /** The page runs the folder's `embedded.ts`. */
  readonly embedded?: boolean;
}

/** Bundles an app's primary scene as a static site. */
export async function buildWeb({ root, outDir, embedded }: WebBuild): Promise<void> {
  const script = join(root, embedded ? 'embedded.ts' : existsSync(join(root, 'web.ts')) ? 'web.ts' : 'window.ts');
  if (embedded && !existsSync(script))
    throw new Error(`${root} has no embedded.ts. Add one that calls runEmbedded, to name who may embed the app.`);
  const { app, unload } = await loadApp(root);
  await unload();
  const scene = app.scenes[app.primary];
  if (!scene) throw new Error(`The app has no scene "${app.primary}", which it names as its primary one.`);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(originsOf(scene))}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${scene.title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>`,
    // Or the browser would ask the root of the site for one.
    '<link rel="icon" href="data:,">',
  ];
  const page = pageBuild({ root, outDir, scripts: [script], base: './', head });
  await rm(outDir, { recursive: true, force: true });
  await build({ ...page, plugins: [webHost(), page.plugins] });
}

function contentSecurityPolicy(origins: readonly string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    ["connect-src 'self' data:", ...origins].join(' '),
    "style-src 'self'",
    "font-src 'self'",
    'img-src blob: data:',
    "media-src 'self' blob:",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts the web host where `runScenes` would connect to Electron, so that `window.ts` needs no change. */
function webHost(): Plugin {
  const replaced = ownFile('../renderer/hosts/run-scenes.ts');
  const host = JSON.stringify(ownFile('../renderer/hosts/web/run-web.ts'));
  return {
    name: 'casement:web-host',
    enforce: 'pre',
    load: (id) => (id === replaced ? `export { runWeb as runScenes } from ${host};` : undefined),
  };
}
