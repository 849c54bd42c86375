import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { SessionHost } from '../testing/session/session-host.ts';
import { serveLines } from './json-lines.ts';

test('reads requests that were saved with a byte order mark and CRLF', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  input.end('\uFEFF{"id":1,"method":"close"}\r\n');
  await serveLines(new SessionHost('.'), input, output);
  expect(JSON.parse(output.read())).toMatchObject({ id: 1, result: { text: 'The session is closed.' } });
});
