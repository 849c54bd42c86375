import { expect, test } from 'vitest';
import { MAX_MESSAGE_LENGTH } from '../../shared/embedded/parts.ts';
import { EmbedderLink, requireJson } from './embedder-link.ts';
import { embedderChannels, embedderClipboard } from './embedder-services.ts';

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
  for (const data of [resync, start.replace('1', '2'), start, resync, start, dispose]) receive(data);
  await started;
  const handled = [];
  link.serve(({ type }) => handled.push(type));
  expect(handled).toEqual(['resync', 'dispose']);
  expect(sent.map(({ message }) => message)).toEqual(
    ['must be `start`', 'version', 'already'].map((text) => expect.stringContaining(text)),
  );
});

test('a stream gets its items until it is cancelled', async () => {
  const { link, sent, receive } = await open();
  const [items, stop] = [[], new AbortController()];
  const emit = (item) => items.push(item) === 2 && stop.abort();
  const stream = embedderChannels({ channels: { ticks: {} } }, link).ticks(5, { signal: stop.signal, emit });
  const tick = (value) => receive(JSON.stringify({ type: 'item', id: 1, value }));
  ['a', 'b', 'c'].forEach(tick);
  await expect(stream).rejects.toThrow('Cancelled');
  expect(items).toEqual(['a', 'b']);
  expect(sent).toMatchObject([
    { method: 'channel:ticks', input: 5 },
    { type: 'cancel' },
    { type: 'refused', of: 'item' },
  ]);
});

test('an image travels as Base64, and an answer that is no PNG file fails its read', async () => {
  const { link, sent, answer } = await open();
  const { services } = embedderClipboard(link, () => undefined);
  const image = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
  const read = () => services['clipboard.readImage'](undefined, {});
  const calls = Promise.allSettled([services['clipboard.write']({ image }, {}), read(), read(), read()]);
  [null, 'iVBORw0KGgo=', null, 'AAAA'].forEach((value, index) => answer(index + 1, value));
  const [, ...reads] = await calls;
  expect(sent[0].input).toEqual({ image: 'iVBORw0KGgo=' });
  expect(reads.map(({ value, reason }) => reason?.message ?? value)).toEqual([
    image,
    undefined,
    expect.stringContaining('Not a PNG'),
  ]);
});

test('an input that JSON would change is refused', async () => {
  const { link, sent } = await open();
  await expect(link.request('channel:a', { seen: new Map() }, {})).rejects.toThrow('"seen" is not');
  expect(sent).toEqual([]);
});

test.each([[[1, undefined]], [{ draw() {} }], [{ kind: Symbol() }]])(
  'so is %j, of which JSON would drop a part',
  (value) => {
    expect(() => requireJson(value)).toThrow('only JSON');
    requireJson(Object.assign(Object.create(null), { absent: undefined }));
  },
);

test.each(
  [
    ['response', '"result":{"status":"failure","error":{"code":"locked","message":""}}', 'invalid'],
    ['item', '"values":[]', 'invalid'],
    ['response', `"result":{"status":"success","value":"${'x'.repeat(MAX_MESSAGE_LENGTH)}"}`, 'too-large'],
  ].map(([type, rest, code]) => ({ type, rest, code })),
)('a $type that is $code fails its request, which does not wait on', async ({ type, rest, code }) => {
  const { link, sent, receive } = await open();
  const request = link.request('channel:a', 1, {});
  await Promise.resolve();
  receive(`{"type":"${type}","id":1,${rest}}`);
  await expect(request).rejects.toThrow("The embedder's answer was refused.");
  expect(sent.slice(1)).toMatchObject([
    { type: 'refused', of: type, id: 1, code },
    { type: 'cancel', id: 1 },
  ]);
});

test('a malformed action is refused under its id, and ends no request that has the same', async () => {
  const { link, sent, receive, answer } = await open();
  const request = link.request('channel:a', 1, {});
  await Promise.resolve();
  receive('{"type":"action","id":1,"node":"save","action":{"type":"press"}}');
  answer(1, 'a');
  expect([await request, sent[1]]).toMatchObject(['a', { type: 'refused', of: 'action', id: 1 }]);
});

test('an app that has not been started can be disposed', async () => {
  const { sent, receive } = await open({ starts: false });
  for (const data of ['{"type":"dispose"}', '{"type":"start","version":1}']) receive(data);
  await Promise.resolve();
  expect(sent).toMatchObject([{ type: 'disposed' }, { type: 'refused', code: 'no-window' }]);
});

test('a transport that throws fails a request, and is otherwise only logged', async () => {
  const logged = [];
  const send = () => {
    throw new Error('The shell has gone.');
  };
  const link = new EmbedderLink({ send, listen() {} }, (line) => logged.push(line));
  await expect(link.open()).rejects.toThrow('has gone');
  await expect(link.request('channel:a', 1, {})).rejects.toThrow('has gone');
  link.send({ type: 'platform-views', views: [] });
  link.dispose();
  expect(logged).toEqual(['platform-views', 'disposed'].map((type) => expect.stringContaining(type)));
});
