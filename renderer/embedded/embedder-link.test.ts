import { expect, test } from 'vitest';
import { EmbedderLink } from './embedder-link.ts';
import { MAX_MESSAGE_LENGTH } from '../../shared/embedded/parts.ts';

async function open({ starts = true } = {}) {
  const sent: unknown[] = [];
  let receive = (_data: unknown) => {};
  const link = new EmbedderLink(
    { send: (text) => sent.push(JSON.parse(text)), listen: (to) => (receive = to) },
    () => {},
  );
  const started = link.open();
  if (starts) receive('{"type":"start","version":1}');
  const answer = (id: number, value: unknown) =>
    receive(JSON.stringify({ type: 'response', id, result: { status: 'success', value } }));
  if (starts) await started;
  sent.length = 0;
  return { link, started, sent, receive, answer };
}

test('requests go out in order, and each takes one answer', async () => {
  const { link, sent, answer } = await open();
  const both = Promise.all([link.request('channel:a', 1, {}), link.request('channel:b', 2, {})]);
  await Promise.resolve();
  answer(2, 'b');
  answer(2, 'again');
  answer(1, 'a');
  expect(await both).toEqual(['a', 'b']);
  expect(sent).toMatchObject([
    { type: 'request', id: 1, method: 'channel:a' },
    { type: 'request', id: 2, method: 'channel:b' },
    { type: 'refused', id: 2, code: 'not-found' },
  ]);
});

test('disposal cancels a pending request, and its late answer is refused', async () => {
  const { link, sent, answer } = await open();
  const request = link.request('clipboard.readText', undefined, {});
  link.dispose();
  answer(1, 'late');
  await expect(request).rejects.toThrow('Cancelled');
  expect(sent).toMatchObject([
    { type: 'request' },
    { type: 'cancel', id: 1 },
    { type: 'disposed' },
    { type: 'refused' },
  ]);
});

test('a malformed or oversized message is refused without being quoted', async () => {
  const { sent, receive } = await open();
  for (const data of [{}, 'hunter2', '{"type":"edit"}', ' '.repeat(MAX_MESSAGE_LENGTH + 1)]) receive(data);
  await Promise.resolve();
  expect(sent).toMatchObject(['invalid', 'invalid', 'invalid', 'too-large'].map((code) => ({ type: 'refused', code })));
  expect(JSON.stringify(sent)).not.toContain('hunter2');
});

test('nothing is taken before `start`, and commands that come while the app starts keep their order', async () => {
  const { link, started, sent, receive } = await open({ starts: false });
  const [start, resync, dispose] = ['"start","version":1', '"resync"', '"dispose"'].map((rest) => `{"type":${rest}}`);
  for (const data of [dispose, start.replace('1', '2'), start, resync, start, dispose]) receive(data);
  await started;
  const handled = [];
  link.serve(({ type }) => handled.push(type));
  expect(handled).toEqual(['resync', 'dispose']);
  expect(sent.map(({ message }) => message)).toEqual(
    ['must be `start`', 'version', 'already'].map((text) => expect.stringContaining(text)),
  );
});

test('an input that JSON would change is refused', async () => {
  const { link, sent } = await open();
  await expect(link.request('channel:a', { seen: new Map() }, {})).rejects.toThrow('"seen" is not');
  expect(sent).toEqual([]);
});
