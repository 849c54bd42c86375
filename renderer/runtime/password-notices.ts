import { LIMITS } from '../../shared/limits.ts';
import { type Envelope, NO_CALL, type Port } from '../../shared/protocol.ts';
import type { Passwords } from './passwords.ts';

/** The first is masked already, and no code of the app's gets the second in main. */
const UNWATCHED: ReadonlySet<string> = new Set(['page.log', 'page.checkpoint']);

/**
 * A page's port, which tells the host of each password in a call just before that call, so that the host can keep it out
 * of its log. A password that no call holds stays in the page.
 */
export function withPasswordNotices(port: Port, known: () => Passwords | undefined): Port {
  return {
    post(batch) {
      const passwords = known();
      // What is not an array belongs to a lane of a development build.
      if (passwords?.longest && Array.isArray(batch)) notify(port, batch, passwords);
      port.post(batch);
    },
    listen: (receive) => port.listen(receive),
    close: () => port.close(),
  };
}

function notify(port: Port, batch: readonly Envelope[], passwords: Passwords): void {
  const texts: string[] = [];
  for (const envelope of batch)
    if (envelope.kind === 'call' && !UNWATCHED.has(envelope.method)) collect(envelope.input, texts);
  if (texts.length === 0) return;
  for (const password of passwords.quotedIn(texts.join('\0'))) {
    const input = password.slice(0, LIMITS.secretLength);
    port.post([{ kind: 'call', id: NO_CALL, method: 'page.keepFromLog', input }]);
  }
}

/** The input has been measured, so it has no cycle. A PIN may have become a number, but a small one is only an id or a count. */
function collect(value: unknown, texts: string[]): void {
  if (typeof value === 'string' || (typeof value === 'number' && value >= 1000)) texts.push(String(value));
  else if (value instanceof Map || value instanceof Set) for (const item of value) collect(item, texts);
  else if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
    for (const item of Object.values(value)) collect(item, texts);
}
