import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session } from 'electron';
import { BUNDLE } from '../../shared/bundle.ts';

/**
 * The one page that every window loads. Electron takes new schemes only until it is ready. If the app's code is loaded
 * later than that, the same handler answers for a host under `.invalid`, which never reaches the network.
 */
export const PAGE_URL = new URL(BUNDLE.page, app.isReady() ? 'https://app.casement.invalid' : 'casement://app');

const SCHEME = PAGE_URL.protocol.slice(0, -1);

if (!app.isReady()) {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Yoga is WebAssembly, which it fetches from a `data:` URL. `wasm-unsafe-eval` does not allow `eval` of scripts. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  'connect-src data:',
  "style-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** Serves the app's pages and nothing else, and turns off what Chromium would otherwise grant or fetch by itself. */
export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // On Linux the spellchecker downloads a dictionary for each language that it has.
  defaultSession.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([]);
  protocol.handle(SCHEME, ({ url }) => serve(new URL(url)));
}

async function serve({ host, pathname }: URL): Promise<Response> {
  // The URL parser has resolved every `..`, and the path is not decoded, so it cannot leave the folder.
  const path = join(app.getAppPath(), BUNDLE.pages, pathname);
  const body = host === PAGE_URL.host ? await readFile(path).catch(() => undefined) : undefined;
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    },
  });
}
