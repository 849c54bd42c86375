import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { BUNDLED_ORIGIN } from '../../shared/web-messages.ts';
import { contentTypeOf } from '../windows/content-types.ts';

/** A bundled page uses only what is bundled, and only its like can frame it. */
const POLICY = "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; frame-ancestors 'self'";

/** Answers a request for a file of the app's `web` folder. */
export async function serveBundled(folder: string, url: string): Promise<Response> {
  const named = join(folder, unescape(new URL(url).pathname));
  const path = named.endsWith(sep) ? join(named, 'index.html') : named;
  const isInside = url.startsWith(`${BUNDLED_ORIGIN}/`) && path.startsWith(folder + sep);
  const body = isInside ? await readFile(path).catch(() => null) : null;
  if (!body) return Response.error();
  return new Response(body, {
    headers: {
      'content-type': contentTypeOf(path),
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    },
  });
}
