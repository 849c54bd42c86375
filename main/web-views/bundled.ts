import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { BUNDLED_ORIGIN } from '../../shared/web-messages.ts';
import { fileResponse } from '../windows/file-response.ts';

/** A bundled page uses only what is bundled, and only its like can frame it. */
const POLICY = "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; frame-ancestors 'self'";

/** Answers a request for a file of the app's `web` folder. */
export async function serveBundled(folder: string, request: Request): Promise<Response> {
  const { url } = request;
  const named = join(folder, unescape(new URL(url).pathname));
  const path = named.endsWith(sep) ? join(named, 'index.html') : named;
  const isInside = url.startsWith(`${BUNDLED_ORIGIN}/`) && path.startsWith(folder + sep);
  const body = isInside ? await readFile(path).catch(() => null) : null;
  return body ? fileResponse(request, path, body, POLICY) : Response.error();
}
