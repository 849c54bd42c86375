import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { app, net, protocol, type Session, session } from 'electron';
import type { Scene } from '../../shared/app.ts';
import { BUNDLE } from '../../shared/bundle.ts';
import { hostLabelOf, originsOf } from '../../shared/origins.ts';
import { denyPermissions } from '../default-guards.ts';
import { fileResponse } from './file-response.ts';

/**
 * The one page that every window loads. Electron takes new schemes only until it is ready. If the app's code is loaded
 * later than that, the same handler answers for a host under `.invalid`, which never reaches the network.
 */
export const PAGE_URL = new URL(BUNDLE.page, app.isReady() ? 'https://app.casement.invalid' : 'casement://app');

const SCHEME = PAGE_URL.protocol.slice(0, -1);

if (!app.isReady()) {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, stream: true, codeCache: true } },
  ]);
}

// The user agent holds the app's name. With a header that is not ASCII, `protocol.handle` throws and no page loads.
app.userAgentFallback = app.userAgentFallback.replaceAll(/[^ -~]+/g, encodeURIComponent);

/**
 * What the pages of each host may connect to. A scene with origins has a host of its own. A page can neither leave its
 * host nor start a worker from another, so its workers are served with the same policy, and no other window is.
 */
const originsByHost = new Map<string, readonly string[]>([[PAGE_URL.host, []]]);

/** Gives each scene the origins that it declares. Throws if one is not an origin. */
export function allowOrigins(scenes: readonly Scene[]): void {
  for (const scene of scenes) originsByHost.set(pageUrlOf(scene).host, originsOf(scene));
}

/** Where a window of this scene loads the page from. */
export function pageUrlOf(scene: Scene): URL {
  if (!scene.origins?.length) return PAGE_URL;
  return new URL(`${PAGE_URL.protocol}//${hostLabelOf(scene)}.${PAGE_URL.host}${PAGE_URL.pathname}`);
}

/** Yoga is WebAssembly, which it fetches from a `data:` URL. `wasm-unsafe-eval` does not allow `eval` of scripts. */
function contentSecurityPolicy(origins: readonly string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    ['connect-src data:', ...origins].join(' '),
    "style-src 'self'",
    "font-src 'self'",
    'img-src blob:',
    "media-src 'self' blob:",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    // Without `allow-modals`, `window.print` does nothing.
    'sandbox allow-scripts allow-same-origin',
  ].join('; ');
}

/** Serves the app's pages and nothing else, and turns off what Chromium would otherwise grant or fetch by itself. */
export function lockDownSession(): void {
  const { defaultSession } = session;
  // This session may be older than `denyByDefault`, in an app that is loaded late.
  denyPermissions(defaultSession);
  defaultSession.on('will-download', (event) => event.preventDefault());
  stopSpellChecker(defaultSession);
  protocol.handle(SCHEME, serve);
}

/** On Linux the spellchecker downloads a dictionary for each language that it has. */
export function stopSpellChecker(own: Session): void {
  own.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') own.setSpellCheckerLanguages([]);
}

/** The file behind a URL of the app's pages. The URL parser has resolved every `..`, and nothing is decoded that could make one. */
export function pathOfPage({ protocol: scheme, host, pathname }: URL): string | undefined {
  const isOurs = scheme === PAGE_URL.protocol && originsByHost.has(host) && !pathname.includes('\\');
  const decoded = pathname.replaceAll(/(?:%(?:20|[89a-f][\da-f]))+/gi, (run) => unescape(run));
  return isOurs ? join(app.getAppPath(), BUNDLE.pages, decoded) : undefined;
}

async function serve(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const { host, origin } = url;
  const origins = originsByHost.get(host);
  // Where the pages are served over https, this handler also gets their requests to the origins that they may reach.
  if (!origins && [...originsByHost.values()].flat().includes(origin)) {
    return net.fetch(request, { bypassCustomProtocolHandlers: true });
  }
  const path = pathOfPage(url) ?? '';
  const body = path ? await readFile(path).catch(() => null) : null;
  return fileResponse(request, path, body, contentSecurityPolicy(origins ?? []));
}
