import type { EmbedderTransport } from '../../embedded/embedder-link.ts';
import { isOrigin } from '../../../shared/origins.ts';

/** Messages to and from the page that frames this one, if its origin is one of these. Any other gets and does nothing. */
export function parentTransport(origins: readonly string[]): EmbedderTransport {
  const wrong = origins.find((origin) => !isOrigin(origin) || !origin.startsWith('http'));
  if (wrong !== undefined || origins.length === 0) {
    const fault = wrong === undefined ? 'is empty' : `lists "${wrong}"`;
    throw new Error(`\`parentOrigins\` ${fault}. Give exact origins, such as "https://portal.example.com".`);
  }
  if (parent === window) throw new Error('It runs only in a frame of the page that embeds it.');
  // A browser writes an origin without its scheme's default port.
  const allowed = new Set(origins.map((origin) => new URL(origin).origin));
  /** Until the parent has spoken there is no telling which it is, and the browser drops what is not addressed to it. */
  let targets: Iterable<string> = allowed;
  return {
    send(text) {
      for (const origin of targets) parent.postMessage(text, origin);
    },
    listen(receive) {
      addEventListener('message', ({ source, origin, data }) => {
        if (source !== parent || !allowed.has(origin)) return;
        targets = [origin];
        receive(data);
      });
    },
  };
}
