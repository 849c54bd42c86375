import { expect, test } from 'vitest';
import { richClipboard } from './clipboard-adapter.ts';

test('an asynchronous clipboard gets all forms in one item, and gives each back', async () => {
  let items = [];
  const itemOf = (forms) => ({ types: Object.keys(forms), getType: async (type) => new Blob([forms[type]]) });
  const clipboard = richClipboard({ read: async () => items, write: async (next) => void (items = next) }, itemOf);
  await clipboard.write({ text: 'a', html: '<b>a</b>', image: { toPNG: () => Buffer.from([1, 2]) } });
  expect(items.map(({ types }) => types)).toEqual([['text/plain', 'text/html', 'image/png']]);
  expect([await clipboard.readHtml(), await clipboard.readImage()]).toEqual(['<b>a</b>', new Uint8Array([1, 2])]);
  await clipboard.write({ text: 'a' });
  expect([await clipboard.readHtml(), await clipboard.readImage()]).toEqual([undefined, undefined]);
});
