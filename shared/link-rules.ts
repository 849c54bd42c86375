import { ServiceError } from './errors.ts';

const ALWAYS_ALLOWED = ['http', 'https', 'mailto'];

/** The URL in normal form, if the app may open it. No error quotes it: a URL can hold a token, and errors get logged. */
export function allowedUrl(text: string, listed: readonly string[] = []): string {
  if (!URL.canParse(text)) throw new ServiceError('invalid', 'The link is not an absolute URL.');
  const { protocol, href } = new URL(text);
  const scheme = protocol.slice(0, -1);
  // A path on Windows parses as a URL, with its drive for a scheme.
  if (scheme === 'file' || scheme.length === 1) throw new ServiceError('denied', 'A link may not name a file.');
  if (![...ALWAYS_ALLOWED, ...listed].some((each) => each.toLowerCase() === scheme)) {
    throw new ServiceError('denied', `The app may not open "${scheme}:" links. Add it to desktop.linkSchemes.`);
  }
  // The parser leaves these in an opaque path, where they could end an argument on the handler's command line.
  return href.replaceAll(/[ "]/g, encodeURIComponent);
}
