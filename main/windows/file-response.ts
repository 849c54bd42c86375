import { contentTypeOf } from './content-types.ts';

/** Answers with a built file under a Content Security Policy. Audio and video ask for a range of it when they seek. */
export function fileResponse(
  request: Request,
  path: string,
  body: Buffer<ArrayBuffer> | null,
  policy: string,
): Response {
  const headers = {
    'content-type': contentTypeOf(path),
    'content-security-policy': policy,
    'x-content-type-options': 'nosniff',
    'x-dns-prefetch-control': 'off',
  };
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get('range') ?? '') ?? [];
  if (!body || first === undefined) return new Response(body, { status: body ? 200 : 404, headers });
  const part = body.subarray(Number(first), last ? Number(last) + 1 : undefined);
  if (part.length === 0) return new Response(null, { status: 416, headers });
  const range = `bytes ${first}-${Number(first) + part.length - 1}/${body.length}`;
  return new Response(part, {
    status: 206,
    headers: { ...headers, 'content-range': range, 'content-length': String(part.length) },
  });
}
